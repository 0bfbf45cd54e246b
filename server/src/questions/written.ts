import type { Fault } from "./block-faults";
import type { Host } from "./host";
import type { Lines } from "./lines";
import type { Option, Question, QuestionSet, WrittenCall } from "./model";
import { firstWhere, itemAt, type Span } from "./span";
import type { Node, Scalar } from "./syntax";

/** A file's questions, with where each part of them stands. */
export interface QuestionDocument {
  readonly host: Host;
  /** The Markdown, in which every span counts. To change the file, pass edits through `fileEdits`. */
  readonly text: string;
  readonly lines: Lines;
  /** In the order written. They never overlap. */
  readonly sets: readonly WrittenSet[];
  readonly layout: Layout;
  /** Each order where no question could be read whole, and the first thing left unread below one that has others. */
  readonly unread: readonly UnreadOrder[];
  /** Where reading stopped at one of the stated limits. */
  readonly overruns: readonly Overrun[];
  /** Blocks that are only begun. No rule sees them, since they may yet be someone else's comments. */
  readonly drafts: readonly BlockDraft[];
}

export interface UnreadOrder extends Span {
  /** Part of a written question was read. Otherwise the model may well be meant to make the question up. */
  readonly isWritten: boolean;
}

/** A well-formed opener over an empty body, a half-typed first key, or fields that anyone might write. */
export interface BlockDraft {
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
  /** Every comment outside code and front matter: HTML's, blocks included, and in MDX its own. */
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

/** A set of questions in one of the forms that authors write. A test of `form`, `block` or `dialect` tells which. */
export type WrittenSet = Only<BlockSet> | Only<CallSet> | Only<WidgetSet> | Only<ProseSet>;

/** A form, with the parts of the other forms known to be absent. */
type Only<Set> = Set & { readonly [Part in Exclude<AnyPart, keyof Set>]?: undefined };
type AnyPart = keyof BlockSet | keyof CallSet | keyof WidgetSet | keyof ProseSet;

interface PlacedSet {
  /** A block from `<!--` to `-->`; a call from its name to its last bracket. */
  readonly span: Span;
  /** The word that names it: `query`, the tool's name, `QUESTIONS`, a list's first key. */
  readonly marker: Span;
  /** What begins each of its later lines, such as `> ` in a quote or the indent of a list item. */
  readonly prefix: string;
  readonly questions: readonly WrittenQuestion[];
  /** The list that holds the questions or fields. */
  readonly questionsNode?: Node;
}

/** A `<!-- query -->` or `<!-- gather -->` comment. */
export interface BlockSet extends PlacedSet, Pick<QuestionSet, "prompt" | "fallback" | "when" | "mustAnswer"> {
  readonly form: "query" | "gather";
  readonly block: BlockSyntax;
  /** Its body. */
  readonly node?: Node;
}

/** A tool's arguments, with or without a call around them. */
export interface CallSet extends PlacedSet, Code, Pick<QuestionSet, "prompt"> {
  readonly form: "call";
  readonly call: WrittenCall;
  /** The same object for as long as its text stays the same, wherever it moves: a key for caches. */
  readonly identity: object;
}

/** A `QUESTIONS = […]` array. */
export interface WidgetSet extends PlacedSet, Code {
  readonly form: "widget";
}

/** A keyed list or a menu, which a model turns into a call. */
export interface ProseSet extends PlacedSet {
  readonly form: "list" | "menu";
  /** The tool that it is written for, where the file says. */
  readonly call?: WrittenCall;
  /** The tool's name that leads into it. */
  readonly lead?: Span;
  /** On the first of several lists that are to be asked in one call: how many questions they hold. */
  readonly callSize?: number;
  /** The fence that holds it. */
  readonly fence?: Fence;
}

interface Code {
  /** A call's arguments or a widget's array. */
  readonly node: Node;
  readonly dialect: Dialect;
  /** The fence that holds it. */
  readonly fence?: Fence;
}

export type Dialect = "js" | "python" | "json";

export interface BlockSyntax {
  /** From the marker's end to `-->`, or to the last field's end where there is none. Container prefixes are included. */
  readonly body: Span;
  readonly closed: boolean;
  /** Inside a list item or a block quote. */
  readonly nested: boolean;
  /** Some of the YAML could not be read, or a template steers it, so a field that seems to be missing may be there. */
  readonly partial: boolean;
  /** What the reader had to mend in order to go on, one for each cause. */
  readonly faults: readonly Fault[];
  /** The same object for as long as a closed block's text stays the same, wherever it moves: a key for caches. */
  readonly identity?: object;
}

export interface WrittenQuestion extends Question {
  readonly span: Span;
  readonly node?: Node;
  readonly textNode?: Scalar;
  readonly headerNode?: Scalar;
  readonly keyNode?: Scalar;
  readonly optionsNode?: Node;
  readonly options: readonly WrittenOption[];
  /** Where the words of a list's or menu's question stand. A menu's are in the prose before it. */
  readonly textSpan?: Span;
  /** Only in a list or a menu. */
  readonly arrangement?: Arrangement;
  readonly caveat?: Caveat;
}

/** Options stand one under another, in a sentence, or where none can be moved alone: in a table, tags or among prose. */
export type Arrangement = "lines" | "inline" | "fixed";

/** Why the options as read may not be the options as asked, and the words that show it. */
export interface Caveat {
  /**
   * - `half-read`: some options could not be read.
   * - `template`: it shows a format, which the model fills in.
   * - `conditional`: some options are not always offered.
   * - `unsure`: it has the shape of options, but may be a list of something else.
   */
  readonly kind: "half-read" | "template" | "conditional" | "unsure";
  readonly span: Span;
}

export interface WrittenOption extends Option {
  /** The whole option, without its dash, letter or comma. */
  readonly span: Span;
  readonly node?: Node;
  readonly labelNode?: Scalar;
  readonly descriptionNode?: Scalar;
  /** A menu's `A`, `B`…, which the prose may refer to. */
  readonly letter?: string;
  /** Its `A)`, `[A]`, `Option 1:` or list number. */
  readonly markSpan?: Span;
}

/** The set without its place in the file, fit to send as JSON. */
export function plainSet({ form, prompt, fallback, when, mustAnswer, call, questions }: QuestionSet): QuestionSet {
  return { form, prompt, fallback, when, mustAnswer, call, questions: questions.map(bareQuestion) };
}

function bareQuestion(question: Question): Question {
  const { kind, text, header, key, defaults, example, required, openEnded, yesNo, listedOnly } = question;
  const { defaultText, when, optionsFrom } = question;
  const options = question.options.map(({ label, description }) => ({ label, description }));
  return {
    kind,
    text,
    header,
    key,
    options,
    defaults,
    example,
    required,
    openEnded,
    yesNo,
    listedOnly,
    defaultText,
    when,
    optionsFrom,
  };
}

/** The sets that touch a span, found without a walk through the file. */
export function setsIn({ sets }: Pick<QuestionDocument, "sets">, span: Span): readonly WrittenSet[] {
  const first = firstWhere(sets, (set) => set.span.end >= span.start);
  const beyond = firstWhere(sets, (set) => set.span.start > span.end);
  return sets.slice(first, beyond);
}

/** Where two sets meet, the cursor belongs to the one that begins there. */
export function setAt(document: QuestionDocument, offset: number): WrittenSet | undefined {
  return setsIn(document, { start: offset, end: offset }).at(-1);
}

export function fenceAt({ fences }: Layout, offset: number): Fence | undefined {
  const fence = itemAt(fences, offset, (each) => each.span.start);
  return fence && offset <= fence.span.end ? fence : undefined;
}
