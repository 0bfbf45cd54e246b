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
const BULLET = new RegExp(`^- ${PROSE.source.slice(1)}`);
const HEADING = /^#{1,6} /;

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
  /** A top-level paragraph is open that the parser has not been told of. */
  private unseenParagraph = false;
  /** The open paragraph began as a `BULLET`, so one more leaves the parser as it is. */
  private inBullet = false;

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

  /** Most lines are prose, blanks, headings and bullets at the margin, and the parser need not see those. */
  private addPlain(line: string): LineKind | undefined {
    const { tip, doc } = this.parser;
    const isProse = PROSE.test(line);
    if (isProse && (this.unseenParagraph || tip.type === "paragraph")) return this.passed("text", 0, false, 1);
    if (this.inBullet && BULLET.test(line)) return this.passed("text", 2, true, 4);
    if (tip !== doc) return undefined;
    const kind = isProse ? "text" : line === "" ? "other" : HEADING.test(line) ? "heading" : undefined;
    if (kind === undefined) return undefined;
    this.unseenParagraph = isProse;
    return this.passed(kind, isProse ? 0 : -1, true, kind === "other" ? 1 : 2);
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
    if (this.unseenParagraph) parser.incorporateLine("x");
    this.unseenParagraph = false;
    const before = parser.tip;
    this.column = -1;
    parser.incorporateLine(line.length > LOOKED_AT ? shortened(line) : line);
    const { tip } = parser;
    const hasText = this.column >= 0;
    this.began = tip !== before;
    this.inBullet = tip.type === "paragraph" && BULLET.test(line);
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
