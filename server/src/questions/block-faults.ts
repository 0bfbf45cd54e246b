import type { Edit, Span } from "./span";
import type { Scalar } from "./syntax";

export interface Fault {
  readonly cause: Cause;
  readonly span: Span;
  /** The character or word to name in the message. */
  readonly detail?: string;
  /** The value as it was meant, where writing it in quotes mends the fault. */
  readonly scalar?: Scalar;
  /** The edits that make the text say what was read. */
  readonly repair?: readonly Edit[];
}

export type Cause =
  // The comment around the YAML.
  | "near-marker"
  | "wrong-marker"
  | "unclosed"
  | "near-closer"
  | "early-close"
  | "shown-as-code"
  | "left-container"
  // The lines.
  | "tab"
  | "odd-space"
  | "indent"
  | "misplaced"
  | "no-dash"
  | "merged-items"
  | "extra-dash"
  | "no-key"
  | "wrapper"
  | "bullet"
  | "no-space"
  | "no-colon"
  | "stray-line"
  | "unindented-text"
  | "joined-fields"
  | "fence"
  | "conflict"
  // The values.
  | "colon"
  | "inner-key"
  | "leading-mark"
  | "open-quote"
  | "curly-quote"
  | "inner-quote"
  | "after-quote"
  | "comma"
  | "escape"
  | "brackets"
  | "hash"
  | "dropped-word"
  | "cutting-comma"
  | "path-escape";

/** The causes whose repair may re-indent other lines too. The first that a block has takes the blame for those. */
export const INDENT_CAUSES: readonly Cause[] = ["tab", "odd-space", "bullet", "no-dash", "indent", "misplaced"];
