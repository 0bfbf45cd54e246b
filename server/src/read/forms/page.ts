import type { ToolSchema } from "../../platforms/schema";
import type { Lines } from "../../questions/lines";
import { lastBefore } from "../../questions/search";
import type { Span } from "../../questions/span";
import type { Fence, Layout } from "../../questions/written";
import { Budget } from "./budget";
import { namesIn, type ToolName } from "./tools";
import { isDenied, TEST_CODE } from "./wording";

/** A place where the text names a question tool. */
export interface Mention extends ToolName {
  readonly line: number;
  /** As in "ask in plain text, not with AskUserQuestion". */
  readonly denied: boolean;
}

/** Cues are looked for in this much of a line, so that a line of megabytes costs no more than any other. */
const GLANCE = 600;
/** How many lines a mention of the tool reaches, down and up, in a long section. */
const REACH = { down: 60, up: 12 };

/** A `-->` inside a line does not count, since an example may be showing that very fault. */
const COMMENT_MARK = /<!--|-->(?=[ \t]*$)/gm;

/** A line that only grants the tool, as in front matter that something above has pushed out of its place. */
const GRANT = /^[\s>*]*(?:(?:(?:dis)?allowed-?)?tools\W{0,2}:|- `?\w+`?\s*$)/i;

/** A file's text and layout, with the look-ups that every reader needs. */
export class Page {
  readonly mentions: readonly Mention[];
  /** The tools that the file names. */
  readonly tools: readonly ToolSchema[];
  readonly budget = new Budget();
  /** Those that can introduce a menu or a call's arguments. */
  private readonly leads: readonly Mention[];
  private readonly commentMarks = new Map<Fence, RegExpExecArray[]>();
  private readonly testCode = new Map<Fence, boolean>();

  constructor(
    readonly text: string,
    readonly lines: Lines,
    readonly layout: Layout,
  ) {
    this.mentions = namesIn(text).map(({ tools, start, end }) => {
      const denied = isDenied(text.slice(Math.max(0, start - 40), start), text.slice(end, end + 40));
      return { tools, start, end, line: lines.lineAt(start), denied };
    });
    this.leads = this.mentions.filter(({ start, line }) => !this.isHidden(start) && !GRANT.test(this.glance(line)));
    this.tools = [...new Set(this.mentions.flatMap(({ tools }) => tools))];
  }

  /** The stretches that a mention of the tool can reach, in order and apart. */
  private reaches(): Span[] {
    const spans: { start: number; end: number }[] = [];
    for (const { line, start: at } of this.leads) {
      const section = this.headingAt(at);
      const [heading, next] = [this.layout.headings[section], this.layout.headings[section + 1]];
      const start = Math.max(this.lines.start(Math.max(0, line - REACH.up)), heading?.span.start ?? 0);
      const end = Math.min(this.lines.start(line + REACH.down + 1), next?.span.start ?? Infinity);
      const last = spans.at(-1);
      if (last && start <= last.end) last.end = end;
      else spans.push({ start, end });
    }
    return spans;
  }

  /** Where a pattern matches within reach of a mention. */
  *cues(pattern: RegExp): Iterable<number> {
    for (const { start, end } of this.reaches()) {
      for (const { index } of this.text.slice(start, end).matchAll(pattern)) {
        if (this.budget.overrun) return;
        yield start + index;
      }
    }
  }

  isTestCode(offset: number): boolean {
    const fence = this.fenceAt(offset);
    if (!fence) return false;
    const known = this.testCode.get(fence) ?? TEST_CODE.test(this.text.slice(fence.content.start, fence.content.end));
    this.testCode.set(fence, known);
    return known;
  }

  /** In a comment inside a fence, which is how a block is shown as an example. */
  isShownComment(offset: number): boolean {
    const fence = this.fenceAt(offset);
    if (!fence) return false;
    const { start, end } = fence.content;
    const marks = this.commentMarks.get(fence) ?? [...this.text.slice(start, end).matchAll(COMMENT_MARK)];
    this.commentMarks.set(fence, marks);
    return marks[lastBefore(marks, offset - start, ({ index }) => index)]?.[0] === "<!--";
  }

  glance(line: number): string {
    const start = this.lines.start(line);
    return line < 0 ? "" : this.text.slice(start, Math.min(this.lines.end(line), start + GLANCE));
  }

  isBlank(line: number): boolean {
    return /^[\s>]*$/.test(this.glance(line));
  }

  /** The nearest line above with anything on it, or -1. */
  lineAbove(line: number): number {
    for (let above = line - 1; above >= Math.max(0, line - 4); above--) if (!this.isBlank(above)) return above;
    return -1;
  }

  fenceAt(offset: number): Fence | undefined {
    const { fences } = this.layout;
    const fence = fences[lastBefore(fences, offset, (each) => each.span.start)];
    return fence && offset <= fence.span.end ? fence : undefined;
  }

  /** In front matter or an HTML comment. */
  isHidden(offset: number): boolean {
    const { comments, frontMatter } = this.layout;
    const comment = comments[lastBefore(comments, offset, (each) => each.start)];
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

  /** The last mention before an offset, or else the first in the file. */
  mentionFor(offset: number): Mention | undefined {
    return this.mentions[
      Math.max(
        0,
        lastBefore(this.mentions, offset, (each) => each.start),
      )
    ];
  }

  /** The mention that governs an offset in its own section. It may be one that says not to use the tool. */
  mentionInSection(offset: number): Mention | undefined {
    const index = lastBefore(this.leads, offset, (each) => each.start);
    const line = this.lines.lineAt(offset);
    return [this.leads[index], this.leads[index + 1]].find(
      (each) =>
        each &&
        line - each.line <= REACH.down &&
        each.line - line <= REACH.up &&
        this.headingAt(each.start) === this.headingAt(offset),
    );
  }

  /** What keeps a new line in the same list item or quote as an offset, or as the fence that holds it. */
  prefixAt(offset: number): string {
    const line = this.lines.lineAt(this.fenceAt(offset)?.span.start ?? offset);
    const lead = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])(?= ))*/.exec(this.glance(line).replace(/^\ufeff/, ""))?.[0] ?? "";
    return lead.slice(0, offset - this.lines.start(line)).replace(/[^\t>]/g, " ");
  }
}
