import type { Lines } from "../../questions/lines";
import type { Span } from "../../questions/span";
import { CodeSpans, isEscaped } from "./code-spans";
import { Finder } from "./finder";
import type { LineFacts, LineKind } from "./structure";

/** A `<!--` outside fences, code spans and other comments. */
export interface Opening {
  readonly start: number;
  /** What its later lines must begin with to stay in its quotes and list items. */
  readonly prefix: string;
  readonly nested: boolean;
  /** With 4 columns or more of its own indent: as the start of `code`, or within a paragraph's `text`. */
  readonly indented?: "code" | "text";
  /** The container's share of the line, before the opener's own indent. */
  readonly margin: number;
}

/** Says where the comment ends if it is a block, which need not be at the first `-->`. */
export type Claim = (opening: Opening) => number | undefined;

/** A comment that starts its line would start HTML, were it not for its indent. */
const INDENTED: { readonly [kind in LineKind]?: Opening["indented"] } = { indented: "code", text: "text" };

/** Finds comments apart from the block parser, which sees none under a tag or within a paragraph. */
export class Comments {
  readonly spans: Span[] = [];
  private readonly openers: Finder;
  private readonly closers: Finder;
  private readonly mdxClosers: Finder;
  private readonly unquoted: Finder;
  private readonly codeSpans: CodeSpans;

  constructor(
    private readonly lines: Lines,
    isMdx: boolean,
    private readonly claim?: Claim,
  ) {
    this.openers = new Finder(lines.text, isMdx ? /<!--|\{ ?\/\*/g : "<!--");
    this.closers = new Finder(lines.text, "-->");
    this.mdxClosers = new Finder(lines.text, /\*\/ ?\}/g);
    this.unquoted = new Finder(lines.text, /(?:\r\n|\r(?!\n)|\n)(?![ \t]*>)/g);
    this.codeSpans = new CodeSpans(lines.text);
  }

  /** Takes the comments that start on a line, and gives the line on which the last of them ends. */
  scan(line: number, { kind, margin, depth }: LineFacts, paragraphStart: number): number {
    const { lines } = this;
    let start = this.openers.next(lines.start(line));
    if (start >= lines.end(line)) return line;

    const lineStart = lines.start(line) + (line === 0 && lines.text[0] === "\uFEFF" ? 1 : 0);
    const lead = lines.text.slice(lineStart, start);
    const own = lead.slice(margin);
    let first = own.trim() === "";
    const prefix = (lead.slice(0, margin) + (/^[ \t]*/.exec(own)?.[0] ?? "")).replace(/[^\s>]/g, " ");

    for (let last = line; ; first = false) {
      const from = Math.max(paragraphStart, this.spans.at(-1)?.end ?? 0);
      const example = !first && (kind === "indented" || isEscaped(lines.text, start));
      let end: number | undefined;
      if (!example && ((first && kind !== "text") || !this.codeSpans.covers(from, start))) {
        const opening = { start, prefix, nested: depth > 0, indented: first ? INDENTED[kind] : undefined, margin };
        end =
          lines.text[start] === "{"
            ? this.mdxEnd(start)
            : (this.claim?.(opening) ?? this.ordinaryEnd(start, prefix, first, kind));
      }
      if (end !== undefined) {
        this.spans.push({ start, end });
        if (end > lines.end(last)) last = lines.lineAt(end);
      }
      start = this.openers.next(end ?? start + 3);
      if (start >= lines.end(last)) return last;
    }
  }

  private mdxEnd(start: number): number | undefined {
    const closer = this.mdxClosers.next(start + 3);
    return closer < this.lines.text.length ? this.lines.text.indexOf("}", closer) + 1 : undefined;
  }

  /** One that starts a line runs on until it is closed; one within a paragraph is only text unless it closes there. */
  private ordinaryEnd(start: number, prefix: string, first: boolean, kind: LineKind): number | undefined {
    if (kind === "indented") return undefined;
    const { length } = this.lines.text;
    const closer = this.closers.next(start + 2);
    if (first && kind === "html")
      return Math.min(closer + 3, prefix.includes(">") ? this.unquoted.next(start) : length);
    return closer < this.codeSpans.paragraphEnd(start) ? closer + 3 : undefined;
  }
}
