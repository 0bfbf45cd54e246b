/** The requests that this server adds to LSP. The client imports this file, so it holds only names and types. */
import type { Position } from "../questions/lines";
import type { PlatformId, QuestionSet } from "../questions/model";

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** `{ uri }` to `FileQuestions`, or null for a file that cannot be read. */
export const QUESTIONS_REQUEST = "skillQuestions/questions";

export interface FileQuestions {
  readonly uri: string;
  /** The version of the open document that was read. Null for a file on disk. */
  readonly version: number | null;
  /** The target agents for this file. */
  readonly platforms: readonly PlatformId[];
  readonly entries: readonly QuestionEntry[];
  /** Problems of the file as a whole, such as a limit that it passes. */
  readonly problems: readonly ShownProblem[];
}

export interface QuestionEntry {
  readonly set: QuestionSet;
  readonly range: Range;
  /** One for each of the set's questions. */
  readonly questions: readonly { readonly range: Range; readonly options: readonly Range[] }[];
  readonly problems: readonly ShownProblem[];
}

export interface ShownProblem {
  readonly rule: string;
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
  readonly range: Range;
}
