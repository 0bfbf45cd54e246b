import type { Lines } from "../../questions/lines";
import type { Span } from "../../questions/span";
import type { Fence, Heading, Layout } from "../../questions/written";
import { LIMITS } from "../limits";
import { type Claim, Comments } from "./comments";
import { type FenceOpening, LooseFences, fenceOf, fenceOpening } from "./fences";
import { Finder } from "./finder";
import { type LineFacts, readLine } from "./structure";

/** The front matter, fences, headings and comments of a file. What is inside a comment is never read as Markdown. */
export function readLayout(lines: Lines, claim?: Claim, isMdx = false): Layout {
  const { text } = lines;
  const frontMatter = findFrontMatter(lines);
  const comments = new Comments(lines, isMdx, claim);
  const looseFences = new LooseFences(lines);
  const marks = new Finder(text, MAY_MATTER);
  const fences: Fence[] = [];
  const headings: Heading[] = [];
  let fence: FenceOpening | undefined;
  let facts: LineFacts | undefined;
  let work = 0;
  let paragraphStart = 0;
  let blank = false;
  let nextMarked = 0;

  for (let line = frontMatter ? lines.lineAt(frontMatter.end) + 1 : 0; line < lines.count; line++) {
    // Nothing but its own marks can end a fence that has no container.
    if (fence && facts?.depth === 0) {
      const closer = text.indexOf(fence.marks.slice(0, 3), lines.start(line));
      if (closer < 0) break;
      line = lines.lineAt(closer);
    } else if (line > nextMarked && !fence && !facts?.inHtml) {
      nextMarked = lines.lineAt(marks.next(lines.start(line) - 1) + 1);
      const fresh = freshStart(lines, line, nextMarked);
      if (fresh > line) [work, line, facts] = [work + fresh - line, fresh, undefined];
    }
    if (work + comments.spans.length > LIMITS.markdown) {
      return { frontMatter, fences, headings, comments: comments.spans, stoppedAt: lines.start(line) };
    }
    const start = line === 0 && text[0] === "\uFEFF" ? 1 : lines.start(line);
    const end = lines.end(line);
    const afterBlank: boolean = blank;
    blank = start === end;
    if (blank && afterBlank) continue;

    facts = readLine(text.slice(start, end), facts);
    const { kind } = facts;
    work += facts.depth + (kind === "other" ? 1 : 2);
    if (fence && kind !== "fenced") {
      const closed = kind === "fence-close";
      fences.push(fenceOf(lines, fence, closed ? line : line - 1, closed));
      fence = undefined;
    }
    if (kind === "fence-open") {
      fence = fenceOpening(lines, line, start + text.slice(start, end).search(/[`~]/));
      continue;
    }
    if (blank || kind === "fenced" || kind === "fence-close" || kind === "other") continue;
    if (kind === "underline") {
      headings.push(underlinedHeading(lines, paragraphStart, line));
      continue;
    }

    const own = start + facts.margin;
    if (facts.began || kind === "indented") paragraphStart = own;
    if (kind !== "text" || !facts.began) {
      const loose = fenceOpening(lines, line, own);
      const last = loose && looseFences.closingLine(loose);
      if (loose && last !== undefined) {
        fences.push(fenceOf(lines, loose, last, true));
        paragraphStart = lines.end(last);
        line = last;
        continue;
      }
    }
    // Under a tag CommonMark sees no heading either, but the author does.
    if (kind === "heading" || (kind === "html" && text[own] === "#")) {
      const heading = markedHeading(text, text.indexOf("#", start), end);
      if (heading) headings.push(heading);
    }
    line = comments.scan(line, facts, paragraphStart);
  }
  if (fence) fences.push(fenceOf(lines, fence, lines.count - 1, false));
  return { frontMatter, fences, headings, comments: comments.spans };
}

/** A comment, or the line end before a line that may be a heading, an underline, a fence or HTML. */
const MAY_MATTER = /[\r\n](?:[-+*>\d.) \t]*(?:[#<]|```|~~~)|[ \t>]*(?:-+|=+)[ \t]*$)|<!--|\{ ?\/\*/gm;

/**
 * The last of some unmarked lines that starts in the first column below a blank one. It closes every quote and list
 * item, so those above it need not be read.
 */
function freshStart(lines: Lines, first: number, last: number): number {
  const isFresh = (line: number) =>
    lines.start(line - 1) === lines.end(line - 1) && lines.text.charCodeAt(lines.start(line)) > 32;
  while (last > first && !isFresh(last)) last--;
  return last;
}

/** From the `---` on the first line to the one that closes it. TOML's `+++` counts too. */
function findFrontMatter(lines: Lines): Span | undefined {
  const mark = /^\uFEFF?(---|\+\+\+)[ \t]*[\r\n]/.exec(lines.text)?.[1];
  // A rule with a blank line and then no field under it starts an ordinary document.
  if (mark === undefined || (lines.content(1).trim() === "" && !/^[\w-]+ ?[:=]/.test(lines.content(2))))
    return undefined;
  for (let line = 1; line < lines.count; line++) {
    const start = lines.start(line);
    if (!lines.text.startsWith(mark, start)) continue;
    if (lines.content(line).trimEnd() === mark) return { start: lines.text.indexOf(mark), end: start + mark.length };
  }
  return undefined;
}

function markedHeading(text: string, start: number, lineEnd: number): Heading | undefined {
  const written = text.slice(start, lineEnd).trimEnd();
  const level = /^#{1,6}(?![^ \t])/.exec(written)?.[0].length;
  if (level === undefined) return undefined;
  let end = written.length;
  while (written[end - 1] === "#") end--;
  const title = written.slice(level, /\s/.test(written.charAt(end - 1)) || end === 0 ? end : undefined);
  return { span: { start, end: start + written.length }, level, text: title.trim() };
}

function underlinedHeading(lines: Lines, start: number, line: number): Heading {
  const underline = lines.content(line).trimEnd();
  return {
    span: { start, end: lines.start(line) + underline.length },
    level: underline.endsWith("=") ? 1 : 2,
    text: lines.text.slice(start, lines.end(line - 1)).trim(),
  };
}
