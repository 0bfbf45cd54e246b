import { Parser } from "commonmark";

/** What CommonMark makes of one line. */
export type LineKind =
  "text" | "html" | "indented" | "heading" | "underline" | "fence-open" | "fenced" | "fence-close" | "other";

/** The parts of commonmark's parser and nodes that its typings leave out. The specification's examples pin them. */
interface BlockParser {
  readonly doc: BlockNode;
  tip: BlockNode;
  offset: number;
  indented: boolean;
  blockStarts: readonly (() => number)[];
  addLine(): void;
  incorporateLine(line: string): void;
  finalize(node: BlockNode, line: number): void;
}

interface BlockNode {
  readonly type: string;
  readonly parent: BlockNode | null;
  readonly prev: BlockNode | null;
  readonly lastChild: BlockNode | null;
  readonly _isFenced: boolean;
  readonly _htmlBlockType?: number;
  _string_content: string;
  unlink(): void;
}

/** A line's start settles its kind, and some of commonmark's patterns are quadratic in a line's length. */
const LOOKED_AT = 160;

const HTML_COMMENT = 2;

/** Lines whose start can open no block, or only the one named. */
const PROSE = /^(?:[^\s#`~*+_=<>\d-]|\*\*?[^\s*]|`[^`])/;
const ITEM = new RegExp(`^(?:[-*]|\\d\\d?\\.) (?=${PROSE.source.slice(1)})`);
const HEADING = /^#{1,6} /;
const FENCE = /^`{3,9}(?=[^`]*$)/;
const CLOSING_FENCE = /^ {0,3}(`+)[ \t]*$/;

/** What is open at the margin that the parser has not been told of. A `gap` is a blank line in a list item. */
type Unseen = "nothing" | "paragraph" | "item" | "gap" | "fence";

/** commonmark's block parser, fed a line at a time so that the caller can step over blocks and code. */
export class Structure {
  private readonly parser = new Parser() as unknown as BlockParser;
  /** Where the last line's own text starts, after the marks of its quotes and list items. */
  column = 0;
  /** The same before any indent of its own, where it is indented deeply. */
  margin = 0;
  /** The last line began a paragraph or other leaf, and did not continue one. */
  began = false;
  /** The lines so far, each counted with all that it stands in. */
  work = 0;
  /** Absent while the parser is up to date. */
  private unseen?: Unseen = "nothing";
  /** The bullet, number or backticks that opened it. */
  private marks = "";

  constructor() {
    this.parser.tip = this.parser.doc;
    // The text itself is never needed, only that there is some.
    this.parser.addLine = () => {
      this.parser.tip._string_content = "x";
      this.column = this.parser.offset;
    };
    // The first thing tried on a line's own text is whether it starts a quote; the last try is past all containers.
    this.parser.blockStarts = [() => ((this.margin = this.parser.offset), 0), ...this.parser.blockStarts];
  }

  add(line: string): LineKind {
    return this.addPlain(line) ?? this.parse(line);
  }

  /** Most lines are prose, blanks, headings, fences and items at the margin, and the parser need not see those. */
  private addPlain(line: string): LineKind | undefined {
    const { unseen } = this;
    if (unseen === "fence") {
      const closes = (CLOSING_FENCE.exec(line)?.[1]?.length ?? 0) >= this.marks.length;
      return closes ? this.restart("nothing", "fence-close") : this.passed("fenced", 0, false, 2);
    }
    const { tip } = this.parser;
    const isTop = !this.nested;
    if (isTop && (tip._isFenced || tip.type === "html_block")) return undefined;
    const inParagraph = unseen === "paragraph" || unseen === "item" || tip.type === "paragraph";

    if (line === "") {
      if (unseen === "item" || unseen === "gap") return this.restart("gap", "other", this.marks);
      return isTop && tip.type !== "code_block" ? this.restart("nothing", "other") : undefined;
    }
    if (PROSE.test(line)) return inParagraph ? this.passed("text", 0, false, 1) : this.restart("paragraph", "text");
    if (HEADING.test(line)) return this.restart("nothing", "heading");
    // Right under a paragraph, a rule is an underline, and only the number 1 starts a list.
    const isFree = !(isTop && inParagraph);
    if (line === "---" && isFree) return this.restart("nothing", "other");
    const bullet = ITEM.exec(line)?.[0];
    if (bullet && (isFree || bullet.length === 2 || bullet === "1. ")) return this.restart("item", "text", bullet);
    const backticks = FENCE.exec(line)?.[0];
    return backticks ? this.restart("fence", "fence-open", backticks) : undefined;
  }

  /** A line that starts a block at the margin closes all that was open, so the parser can forget it. */
  private restart(unseen: Unseen, kind: LineKind, marks = ""): LineKind {
    const { parser } = this;
    if (!this.unseen) parser.doc.lastChild?.unlink();
    parser.tip = parser.doc;
    this.unseen = unseen;
    this.marks = marks;
    const work = (kind === "other" ? 1 : 2) + (this.nested ? 2 : 0);
    return this.passed(kind, kind === "text" ? marks.length : -1, true, work);
  }

  private passed(kind: LineKind, column: number, began: boolean, work: number): LineKind {
    this.column = column;
    this.began = began;
    this.margin = 0;
    this.parser.indented = false;
    this.work += work;
    return kind;
  }

  /** Any line, by the parser. */
  parse(line: string): LineKind {
    const { parser } = this;
    if (this.unseen && this.unseen !== "nothing") parser.incorporateLine(`${this.marks}x`);
    if (this.unseen === "gap") parser.incorporateLine("");
    this.unseen = undefined;
    const before = parser.tip;
    this.column = -1;
    parser.incorporateLine(line.length > LOOKED_AT ? shortened(line) : line);
    const { tip } = parser;
    const hasText = this.column >= 0;
    this.began = tip !== before;
    // Finished nodes are dropped, so that the tree never grows.
    tip.lastChild?.prev?.unlink();
    for (let node: BlockNode | null = tip; node; node = node.parent, this.work++) node.prev?.unlink();

    if (tip._isFenced) return this.began ? "fence-open" : "fenced";
    if (tip.type === "paragraph") return "text";
    if (tip.type === "code_block") return "indented";
    if (tip.type === "heading") return tip._string_content === "x" && isUnderline(line) ? "underline" : "heading";
    if (hasText) return "html";
    return before._isFenced && tip === before.parent && /[`~]/.test(line) ? "fence-close" : "other";
  }

  /** The caller has stepped over a comment, so its end will not be seen here. */
  endComment(): void {
    if (this.parser.tip._htmlBlockType === HTML_COMMENT) this.parser.finalize(this.parser.tip, 0);
  }

  /** The last line is indented by 4 columns or more within its container. */
  get deeplyIndented(): boolean {
    return this.parser.indented;
  }

  /** Inside a list item or a block quote. */
  get nested(): boolean {
    if (this.unseen) return this.unseen === "item" || this.unseen === "gap";
    const { tip } = this.parser;
    return tip.type === "item" || tip.type === "block_quote" || (tip.parent?.type ?? "document") !== "document";
  }
}

function isUnderline(line: string): boolean {
  return !line.includes("#");
}

/** Keeps what the rest of the line can still decide: that it is not blank, and that a backtick spoils a fence. */
function shortened(line: string): string {
  return line.slice(0, LOOKED_AT) + (line.includes("`", LOOKED_AT) ? "`" : line.slice(LOOKED_AT).trimEnd().slice(-1));
}
