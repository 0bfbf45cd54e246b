import type { Span } from "../../questions/span";
import type { Page } from "./page";
import {
  ABOUT_THE_TASK,
  BEYOND_THE_TOOL,
  LIST_MAY_CHANGE,
  MARKED_RIGHT,
  MARKED_WRONG,
  MENDED,
  MOVED_NOTE,
  SHORTENED,
  WAS_WRONG,
} from "./wording";

const CODE_COMMENT = /^[\s>]*(?:#|\/\/|\/\*|-- |<!--|[❌✅✗✓]|[A-Z][A-Za-z' ]{1,14}:\s*$)/;
const LOOK_BACK = 30;

/** The author shows this as what not to do: in a comment on it, in the lines that lead to it, or in its heading. */
export function isMarkedWrong(page: Page, span: Span, comments: readonly Span[] = []): boolean {
  const { text, lines } = page;
  const first = lines.lineAt(span.start);
  const remarks = [
    text.slice(Math.max(lines.start(first), span.start - 200), span.start),
    text.slice(span.end, Math.min(lines.end(lines.lineAt(span.end)), span.end + 200)),
    ...comments.map(({ start, end }) => text.slice(start, Math.min(end, start + 200))),
  ];
  if (remarks.some(saysWrong) || MENDED.test(remarks[0] ?? "")) return true;

  const fence = page.fenceAt(span.start);
  const top = fence ? lines.lineAt(fence.span.start) : first;
  // A colon would make it the head of the next example.
  const [below = ""] = wordsBelow(page, span);
  if (WAS_WRONG.test(below) && !/:\W*$/.test(below)) return true;

  const above: string[] = [];
  for (let line = first - 1; line > Math.max(top, first - LOOK_BACK); line--) {
    if (CODE_COMMENT.test(page.glance(line))) above.push(page.glance(line));
  }
  for (const line of proseAbove(page, top, 3)) above.push(page.glance(line));
  // The nearest verdict counts, so a right example may follow a wrong one.
  const wrong = above.findIndex(saysWrong);
  if (wrong >= 0) return !above.slice(0, wrong).some(saysRight);
  return isUnderWrongHeading(page, span.start, top) && !above.some(saysRight);
}

function isUnderWrongHeading(page: Page, offset: number, top: number): boolean {
  const own = page.headingAt(offset);
  const nearer: string[] = [];
  let level = Infinity;
  for (let index = own; index >= Math.max(0, own - 10); index--) {
    const heading = page.layout.headings[index];
    if (!heading || heading.level >= level) continue;
    level = heading.level;
    const words = heading.text.slice(0, 200);
    nearer.push(words);
    if (!saysWrong(words)) continue;
    const from = Math.max(page.lines.lineAt(heading.span.start), top - LOOK_BACK);
    for (let line = top - 1; line > from; line--) nearer.push(page.glance(line));
    return !nearer.some(saysRight);
  }
  return false;
}

function saysWrong(words: string): boolean {
  return (
    /[^\s>`]/.test(words) &&
    MARKED_WRONG.test(words) &&
    !MOVED_NOTE.test(words) &&
    !ABOUT_THE_TASK.test(words) &&
    !saysRight(words)
  );
}

function saysRight(words: string): boolean {
  return MARKED_RIGHT.test(words);
}

/** The prose just before or after says that the list is cut, added to or asked in parts at run time. */
export function mayChangeAtRunTime(page: Page, span: Span): boolean {
  const { lines } = page;
  const fence = page.fenceAt(span.start);
  const [first, last] = [lines.lineAt(span.start), lines.lineAt(span.end)];
  const [top, bottom] = fence ? [lines.lineAt(fence.span.start), lines.lineAt(fence.span.end)] : [first, last];
  const inCode = fence ? [first - 1, first - 2, last + 1].filter((line) => top < line && line < bottom) : [];
  const words = [...inCode, ...proseAbove(page, top, 4), ...proseBelow(page, bottom)].map((line) => page.glance(line));
  words.push(page.text.slice(Math.max(lines.start(first), span.start - 300), span.start));
  return words.some((each) => !MOVED_NOTE.test(each) && LIST_MAY_CHANGE.test(each));
}

/** The line that leads to a call, or a remark after it, says that it is not shown in full. */
export function isShortened(page: Page, span: Span): boolean {
  const { lines, text } = page;
  const top = lines.lineAt(page.fenceAt(span.start)?.span.start ?? span.start);
  const after = text.slice(span.end, Math.min(lines.end(lines.lineAt(span.end)), span.end + 200));
  return [after, ...proseAbove(page, top, 1).map((line) => page.glance(line))].some((words) => SHORTENED.test(words));
}

/** The lines that lead to a list say that it is not handed to the tool as it stands. */
export function isBeyondTheTool(page: Page, span: Span): boolean {
  const first = page.lines.lineAt(span.start);
  const top = page.lines.lineAt(page.fenceAt(span.start)?.span.start ?? span.start);
  return [first, ...proseAbove(page, top, 3)].some((line) => BEYOND_THE_TOOL.test(page.glance(line)));
}

/** Up to `most` lines with words above a line, nearest first, as far as a heading or a fence. */
export function proseAbove(page: Page, from: number, most: number): number[] {
  const found: number[] = [];
  for (let line = page.lineAbove(from); line >= 0 && found.length < most; line = page.lineAbove(line)) {
    if (page.fenceAt(page.lines.end(line))) break;
    found.push(line);
    if (/^\s*#/.test(page.glance(line))) break;
  }
  return found;
}

/** The first lines of the paragraph below a span, or below its fence. */
export function wordsBelow(page: Page, span: Span): string[] {
  const bottom = page.lines.lineAt((page.fenceAt(span.start)?.span ?? span).end);
  return proseBelow(page, bottom).map((line) => page.glance(line));
}

function proseBelow(page: Page, from: number): number[] {
  const found: number[] = [];
  let line = page.isBlank(from + 1) ? from + 2 : from + 1;
  while (found.length < 3 && !page.isBlank(line) && !/^[\s>]*(?:#|```|~~~)/.test(page.glance(line))) found.push(line++);
  return found;
}
