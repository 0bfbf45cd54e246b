/** Questions as plain JSON: all that a preview or a prompt needs, and nothing of where they were written. */

export const PLATFORM_IDS = [
  "claude-code",
  "copilot-cli",
  "codex",
  "codex-plan",
  "gemini-cli",
  "opencode",
  "cursor",
  "windsurf",
  "copilot-chat",
  "claude-ai",
] as const;

export type PlatformId = (typeof PLATFORM_IDS)[number];

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export type Form = "query" | "gather" | "call" | "widget" | "list" | "menu";

/** One block, call, widget array, keyed list or menu. */
export interface QuestionSet {
  readonly form: Form;
  readonly questions: readonly Question[];
  /** A gather's opening line, or the message of Copilot's form. */
  readonly prompt?: string;
  readonly fallback?: string;
  /** A block's own condition. */
  readonly when?: When;
  /** A person must decide, so no default or fallback applies. */
  readonly mustAnswer?: boolean;
  /** The call as the author wrote it, when the form is `call`. */
  readonly call?: WrittenCall;
}

/** A sentence for the agent to judge, or tests of earlier answers that must all hold. */
export type When = string | readonly AnswerTest[];

/** It holds if the nearest answer above with this key is, or includes, any of the values. */
export interface AnswerTest {
  readonly key: string;
  readonly values: readonly string[];
}

export interface WrittenCall {
  /** The agent whose tool it names. Absent where that agent is not previewed, or the tool is another program's. */
  readonly platform?: PlatformId;
  readonly tool: string;
  /** The arguments, where they are all literal and in the tool's own shape. A sketch has none. */
  readonly input?: Json;
  /** The keys that the tool requires and the author left out. */
  readonly lacks?: readonly string[];
}

export interface Question {
  readonly kind: "choice" | "multi-choice" | "text";
  /** Empty where the author has not written it yet. */
  readonly text: string;
  /** Only a header that the author wrote. */
  readonly header?: string;
  /** A query's or a field's name, a widget's key, or the id in a call. */
  readonly key?: string;
  readonly options: readonly Option[];
  /** Indexes into `options`, from 0. Absent when there is no valid default; empty when the default is "none". */
  readonly defaults?: readonly number[];
  /** A field's default. */
  readonly defaultText?: string;
  /** A field's own condition, besides its gather's. */
  readonly when?: When;
  /** Where the agent finds options at run time. They come before `options`. */
  readonly optionsFrom?: string;
  readonly example?: string;
  readonly required: boolean;
  /** The options are only known at run time, so their count is not a fact. */
  readonly openEnded?: boolean;
  /** The author asks for a tool's own Yes and No, and wrote no options. */
  readonly yesNo?: boolean;
  /** The author turns off the row for a typed answer. */
  readonly listedOnly?: boolean;
}

export interface Option {
  readonly label: string;
  readonly description?: string;
}

export function isBlock(set: QuestionSet): boolean {
  return set.form === "query" || set.form === "gather";
}
