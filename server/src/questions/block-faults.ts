import type { Edit, Span } from "./span";

export interface Fault {
  readonly cause: Cause;
  readonly span: Span;
  /** The character or word to name in the message. */
  readonly detail?: string;
  /** The edits that make the text say what was read. */
  readonly repair?: readonly Edit[];
  /** The author may have meant something else, so fix-all leaves it. */
  readonly doubtful?: boolean;
  /** Other slips that would explain the text as well. */
  readonly rivals?: readonly Fault[];
}

/** A fault that a block's YAML may have. */
export interface Slip extends Fault {
  /** In the order of the text. */
  readonly repair: readonly Edit[];
  /** It is valid YAML that fits the fields, but says less than was typed. */
  readonly loses?: boolean;
  /** YAML refuses it, but it can be read in only one way, so it is not reported. */
  readonly tolerated?: boolean;
  /** The same habit may have spoilt the next lines too. */
  readonly spreads?: boolean;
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
  | "unreadable"
  // The values.
  | "colon"
  | "inner-key"
  | "leading-mark"
  | "open-quote"
  | "unopened-quote"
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
