import type { Lines } from "../../questions/lines";
import type { Fence } from "../../questions/written";

export interface FenceOpening {
  readonly line: number;
  readonly start: number;
  readonly marks: string;
  readonly language: string;
}

const OPENING = /[ \t]*(?:(`{3,})(?!`)([^`\r\n]*)(?![^\r\n])|(~{3,})([^\r\n]*))/y;

/** Reads a fence's first line from `offset`, which is past the marks of its containers. */
export function fenceOpening(lines: Lines, line: number, offset: number): FenceOpening | undefined {
  OPENING.lastIndex = offset;
  const match = OPENING.exec(lines.text);
  if (!match) return undefined;
  const marks = match[1] ?? match[3] ?? "";
  const info = match[2] ?? match[4] ?? "";
  const language = /\S+/.exec(info)?.[0] ?? "";
  return { line, start: OPENING.lastIndex - info.length - marks.length, marks, language };
}

/** `last` is the closing fence's line or, where there is none, the last line of code. */
export function fenceOf(lines: Lines, { line, start, language }: FenceOpening, last: number, closed: boolean): Fence {
  const end = closed ? lines.start(last) + lines.content(last).trimEnd().length : lines.end(last);
  const first = Math.min(lines.start(line + 1), end);
  return { span: { start, end }, content: { start: first, end: closed ? lines.start(last) : end }, language };
}

/**
 * Fences that CommonMark does not see, because they stand directly under a tag or are indented within one. Their
 * authors and the agents take them for fences all the same, provided that they are closed.
 */
export class LooseFences {
  /** For each mark, the shortest run that is known to have no closing fence. */
  private readonly unclosed = new Map<string, number>();

  constructor(private readonly lines: Lines) {}

  closingLine({ line, marks }: FenceOpening): number | undefined {
    const { lines } = this;
    const mark = marks.charAt(0);
    if (marks.length >= (this.unclosed.get(mark) ?? MOST_MARKS)) return undefined;
    for (let at = lines.text.indexOf(marks, lines.start(line + 1)); at >= 0;) {
      const candidate = lines.lineAt(at);
      if (/^[ \t>]*(?:`+|~+)[ \t]*$/.test(lines.content(candidate))) return candidate;
      at = lines.text.indexOf(marks, lines.start(candidate + 1));
    }
    this.unclosed.set(mark, marks.length);
    return undefined;
  }
}

/** Each length that fails costs one search to the file's end, so their number is bounded. */
const MOST_MARKS = 12;
