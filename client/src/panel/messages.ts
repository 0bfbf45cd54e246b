/** What the extension and the preview's page say to each other. */
import type { FileQuestions, Range, ShownProblem } from "../../../server/src/lsp/protocol";

export type ToPage =
  | { readonly type: "file"; readonly name: string; readonly file: FileQuestions; readonly place: CursorPlace }
  | { readonly type: "select"; readonly place: CursorPlace }
  /** The author has gone to this problem of the selected entry. */
  | { readonly type: "fault"; readonly problem: ShownProblem }
  /** With a name, that file is gone or cannot be read. Without, none has been opened. */
  | { readonly type: "no-file"; readonly name?: string }
  /** What is on show may be out of date, until the next `file` or `no-file`. */
  | { readonly type: "stalled"; readonly reason: string };

/** Where the editor's cursor is: an index into the file's entries, and one into that entry's questions. */
export interface CursorPlace {
  readonly selected: number;
  readonly question: number;
}

export type ToHost =
  | { readonly type: "ready" }
  /** A pointer went down on the page. */
  | { readonly type: "pressed" }
  /** Puts the editor's cursor there. With `focus`, the keyboard goes there too. */
  | { readonly type: "reveal"; readonly range: Range; readonly focus: boolean }
  | { readonly type: "copy"; readonly text: string }
  | { readonly type: "insert"; readonly form: "query" | "gather" };

/** The part of the page's saved state that the extension reads after a reload. */
export interface SavedState {
  readonly uri?: string;
  readonly line?: number;
}
