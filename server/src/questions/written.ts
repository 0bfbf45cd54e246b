import type { Lines } from "./lines";
import type { Option, Question, QuestionSet } from "./model";
import type { Edit, Span } from "./span";
import type { Node, Scalar } from "./syntax";

/** A file's questions, with where each part of them stands. */
export interface QuestionDocument {
  readonly text: string;
  readonly lines: Lines;
  /** In the order written. They never overlap. */
  readonly sets: readonly WrittenSet[];
  readonly layout: Layout;
  /** Where reading stopped at one of the stated limits. */
  readonly overruns: readonly Overrun[];
  /** Blocks that are only begun. No rule sees them, since they may yet be someone else's comments. */
  readonly drafts: readonly Draft[];
}

/** A well-formed opener over an empty body, a half-typed first key, or fields that anyone might write. */
export interface Draft {
  readonly form: "query" | "gather";
  readonly span: Span;
  readonly marker: Span;
  readonly prefix: string;
  readonly block: Pick<BlockSyntax, "body" | "closed">;
}

/** The Markdown around the questions. Each list is in the order written. */
export interface Layout {
  readonly frontMatter?: Span;
  readonly fences: readonly Fence[];
  readonly headings: readonly Heading[];
  /** Every HTML comment outside code and front matter, blocks included. */
  readonly comments: readonly Span[];
  /** Where a limit ended the reading, if one did. */
  readonly stoppedAt?: number;
}

export interface Fence {
  /** From the opening fence's first mark to the closing fence's last. */
  readonly span: Span;
  /** The whole lines between the two, container prefixes included. */
  readonly content: Span;
  readonly language: string;
}

export interface Heading {
  readonly span: Span;
  readonly level: number;
  readonly text: string;
}

export interface Overrun {
  readonly span: Span;
  readonly message: string;
}

export interface WrittenSet extends QuestionSet {
  /** A block from `<!--` to `-->`; a call from its name to its last bracket. */
  readonly span: Span;
  /** The word that names it: `query`, the tool's name, `QUESTIONS`, a list's first key. */
  readonly marker: Span;
  /** What begins each of its later lines, such as `> ` in a quote or the indent of a list item. */
  readonly prefix: string;
  /** The fence that holds it. */
  readonly fence?: Fence;
  /** A block's body, a call's arguments or a widget's array. */
  readonly node?: Node;
  /** The list that holds the questions or fields. */
  readonly questionsNode?: Node;
  /** The language of a call or widget array. */
  readonly dialect?: "js" | "python" | "json";
  /** Only for a query or a gather. */
  readonly block?: BlockSyntax;
  readonly questions: readonly WrittenQuestion[];
}

export interface BlockSyntax {
  /**
   * From the marker's end to `-->`, container prefixes included. In an unclosed block it also takes in the blank
   * lines after the last field, where the author goes on typing, so it may end after the set's span.
   */
  readonly body: Span;
  readonly closed: boolean;
  /** Inside a list item or a block quote. */
  readonly nested: boolean;
  /** Some of the YAML could not be read, so a field that seems to be missing may be there. */
  readonly partial: boolean;
  /** What the reader had to mend in order to go on, one for each cause. */
  readonly faults: readonly Fault[];
  /** The same object for as long as a closed block's text stays the same, wherever it moves: a key for caches. */
  readonly identity?: object;
}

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

export interface WrittenQuestion extends Question {
  readonly span: Span;
  readonly node?: Node;
  readonly textNode?: Scalar;
  readonly headerNode?: Scalar;
  readonly keyNode?: Scalar;
  readonly optionsNode?: Node;
  readonly options: readonly WrittenOption[];
}

export interface WrittenOption extends Option {
  /** The whole option, without its dash, letter or comma. */
  readonly span: Span;
  readonly node?: Node;
  readonly labelNode?: Scalar;
  readonly descriptionNode?: Scalar;
  /** A menu's `A`, `B`…, which the prose may refer to. */
  readonly letter?: string;
}

/** The set without its place in the file, fit to send as JSON. */
export function plainSet({ form, prompt, fallback, call, questions }: QuestionSet): QuestionSet {
  return { form, prompt, fallback, call, questions: questions.map(plainQuestion) };
}

function plainQuestion(question: Question): Question {
  const { kind, text, header, key, defaults, example, required, openEnded } = question;
  const options = question.options.map(({ label, description }) => ({ label, description }));
  return { kind, text, header, key, options, defaults, example, required, openEnded };
}
