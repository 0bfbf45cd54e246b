import type { ToolSchema } from "../../platforms/schema";
import type { Lines } from "../../questions/lines";
import { itemAt, lastBefore, type Span } from "../../questions/span";
import { type Fence, fenceAt, type Layout } from "../../questions/written";
import { LIMITS } from "../limits";
import { readLiteral, type Literal } from "../literal/literal";
import { Budget } from "./budget";
import { namesIn, type ToolName } from "./tools";

/** Patterns see this much of a line, so that a line of megabytes costs no more than any other. */
export const GLANCE = 2000;

/** A file's text and layout, with the look-ups that every reader needs. */
export class Page {
  readonly mentions: readonly ToolName[];
  /** The tools that the file names. */
  readonly tools: readonly ToolSchema[];
  readonly budget = new Budget();

  constructor(
    readonly text: string,
    readonly lines: Lines,
    readonly layout: Layout,
    readonly path = "",
  ) {
    this.mentions = namesIn(text);
    this.tools = [...new Set(this.mentions.flatMap(({ tools }) => tools))];
  }

  glance(line: number): string {
    const start = this.lines.start(line);
    return this.text.slice(start, Math.min(this.lines.end(line), start + GLANCE));
  }

  /** Reads the literal that starts a stretch, and pays for it. */
  literalAt(within: Span): Literal {
    const literal = readLiteral(this.text, within.start, Math.min(within.end, within.start + LIMITS.blockSize));
    this.budget.spendOnLiteral(literal.effort, within, this.text);
    return literal;
  }

  /** What some spans, which are in order, leave of the text. */
  gapsBetween(spans: readonly Span[]): Span[] {
    const starts = [0, ...spans.map(({ end }) => end)];
    return starts.map((start, index) => ({ start, end: spans[index]?.start ?? this.text.length }));
  }

  fenceAt(offset: number): Fence | undefined {
    return fenceAt(this.layout, offset);
  }

  /** In front matter or an HTML comment. */
  isHidden(offset: number): boolean {
    const { comments, frontMatter } = this.layout;
    const comment = itemAt(comments, offset, (each) => each.start);
    return offset < (comment?.end ?? 0) || offset < (frontMatter?.end ?? 0);
  }

  /** The index of the heading that an offset comes under, or -1. */
  headingAt(offset: number): number {
    return lastBefore(this.layout.headings, offset, (each) => each.span.start);
  }

  /** As far as something that starts at an offset can go: its fence's end, or the next fence, heading or comment. */
  limitAt(offset: number): number {
    const fence = this.fenceAt(offset);
    if (fence) return Math.max(offset, fence.content.end);
    const { fences, headings, comments } = this.layout;
    const nextFence = fences[lastBefore(fences, offset, (each) => each.span.start) + 1];
    const nextComment = comments[lastBefore(comments, offset, (each) => each.start) + 1];
    const next = [nextFence?.span, headings[this.headingAt(offset) + 1]?.span, nextComment];
    return Math.min(...next.map((span) => span?.start ?? this.text.length));
  }

  /** What keeps a new line in the same list item or quote as an offset, or as the fence that holds it. */
  prefixAt(offset: number): string {
    const line = this.lines.lineAt(this.fenceAt(offset)?.span.start ?? offset);
    const lead = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])(?= ))*/.exec(this.glance(line).replace(/^\ufeff/, ""))?.[0] ?? "";
    return lead.slice(0, offset - this.lines.start(line)).replace(/[^\t>]/g, " ");
  }
}
