import type { Json, PlatformId, QuestionSet } from "../questions/model";
import type { Hook } from "./hook";
import type { Loading } from "./loading";
import type { ToolSchema } from "./schema";

export const MODES = ["dialog", "text", "unattended"] as const;

export type Mode = (typeof MODES)[number];

/** What is known of one agent. Its dialog is kept apart, so that checking a file never loads a screen. */
export interface Platform {
  readonly id: PlatformId;
  readonly name: string;
  /** The release that was run, and when. Absent for an agent that is known only from documents. */
  readonly verified?: { readonly version: string; readonly date: string };
  /** Absent where it has not been seen to load a skill. */
  readonly loading?: Loading;
  readonly hook?: Hook;
  readonly modes: readonly Mode[];
  /** The mode that the convention asks for. */
  readonly prescribed: { readonly query: Mode; readonly gather: Mode };
  /** When it runs with nobody to ask, as one sentence. */
  readonly unattended?: string;
  /** Unattended, it still prints a query. */
  readonly printsUnattended?: boolean;
  /** What the model is told in the user's place, where the agent answers unattended. */
  readonly unattendedResult?: string;
  /** What a terminal agent puts before its own message, and how far it indents a list. */
  readonly message?: { readonly bullet: string; readonly listIndent: number };
  readonly tool?: Tool;
  /** A tool that has never been recorded: its calls are read, but neither drawn nor held to a limit. */
  readonly unrecordedTool?: ToolSchema;
}

export interface Tool extends ToolSchema {
  /** The call's shape and how a block maps onto it, in a line each, for the agent guide. */
  readonly recipe: {
    readonly query: string;
    readonly gather: string;
    /** How to wait for the answer, where the tool does not. */
    readonly waiting?: string;
  };
  /** How the agent would ask these questions: every question once, in order. */
  parts(set: QuestionSet): readonly Part[];
  /** The error that the model gets back, when the tool refuses this input. */
  rejection(input: Json): string | undefined;
  /** What this agent drops or changes in these questions, a sentence each. */
  losses(set: QuestionSet): readonly string[];
  /** The pieces of a question that its dialog takes for HTML, and leaves out. */
  droppedHtml?(question: string): readonly string[];
}

export interface Call {
  readonly tool: string;
  readonly input: Json;
}

/** Some of a set's questions, asked in one call, or as text where the tool cannot ask them. */
export type Part =
  | { readonly kind: "call"; readonly call: Call; readonly asked: readonly CallQuestion[] }
  | { readonly kind: "text"; readonly question: number; readonly reason: string };

/** Ties one question of a call back to the set. */
export interface CallQuestion {
  /** An index into the set's questions. */
  readonly question: number;
  /** What each of the call's options stands for: an option's index, or a row made up for a text field. */
  readonly rows: readonly (number | "example" | "default" | "defaults" | "skip")[];
}
