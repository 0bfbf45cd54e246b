import { Finder } from "./finder";

/** A blank line, or one that starts or underlines a heading, or starts a fence or a comment. */
const PARAGRAPH_END = /(?:\r\n|\r(?!\n)|\n)[ \t>]*(?:[\r\n]|#{1,6}[ \t]|```|~~~|<!--|---|===)/g;

/** Tells which places in running text are inside a code span. It must be asked in the order of the text. */
export class CodeSpans {
  private readonly ends: Finder;
  private readonly backticks: Finder;
  /** Where the last run of each length starts, in the text up to `indexed`. */
  private readonly lastRuns = new Map<number, number>();
  private indexed = 0;
  /** All before this is settled. */
  private settled = 0;
  private spanEnd = 0;

  constructor(private readonly text: string) {
    this.ends = new Finder(text, PARAGRAPH_END);
    this.backticks = new Finder(text, "`");
  }

  /** `from` is where the paragraph starts, or where its last comment ended. */
  covers(from: number, offset: number): boolean {
    if (from > this.settled) this.settled = this.spanEnd = from;
    while (this.settled <= offset) {
      const start = this.backticks.next(this.settled);
      if (start > offset) break;
      const end = this.runEnd(start);
      const length = end - start - (isEscaped(this.text, start) ? 1 : 0);
      const closed = length > 0 ? this.closingEnd(end, length, offset) : undefined;
      this.settled = closed ?? end;
      // An opener right after a backtick is an example even while its span is still being typed.
      this.spanEnd = closed ?? (length > 0 ? end + 1 : end);
    }
    return offset < this.spanEnd;
  }

  paragraphEnd(offset: number): number {
    return this.ends.next(offset);
  }

  private closingEnd(from: number, length: number, offset: number): number | undefined {
    this.index(from, this.paragraphEnd(offset));
    if ((this.lastRuns.get(length) ?? -1) < from) return undefined;
    for (let at = from; ;) {
      const start = this.backticks.next(at);
      at = this.runEnd(start);
      if (at - start === length) return at;
    }
  }

  private index(from: number, to: number): void {
    if (to <= this.indexed) return;
    for (let at = this.text.indexOf("`", Math.max(from, this.indexed)); at >= 0 && at < to;) {
      const end = this.runEnd(at);
      this.lastRuns.set(end - at, at);
      at = this.text.indexOf("`", end);
    }
    this.indexed = to;
  }

  private runEnd(start: number): number {
    let end = start;
    while (this.text[end] === "`") end++;
    return end;
  }
}

export function isEscaped(text: string, offset: number): boolean {
  let start = offset;
  while (text[start - 1] === "\\") start--;
  return (offset - start) % 2 === 1;
}
