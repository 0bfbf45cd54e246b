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
    const { parser } = this;
    const before = parser.tip;
    // A letter starts nothing, so it can only go on with a paragraph.
    if (before.type === "paragraph" && /^[A-Za-z]/.test(line)) {
      this.column = this.margin = 0;
      this.began = parser.indented = false;
      this.work++;
      return "text";
    }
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
