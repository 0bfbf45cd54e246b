import { type Edit, firstWhere, itemAt, type Span } from "../questions/span";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../questions/written";
import { editedCopy, type QuestionSite } from "./layout";

/** Whether the prose around a question goes by its options' numbers or letters, so that none may change its place. */
export function areMarksInUse({ document, set, question }: QuestionSite): boolean {
  const marks = marksOf(document, question);
  const names = marks.map(({ start, end }) => document.text.slice(start, end));
  const prose = proseAround(document, set, marks);
  // Options with no mark are still numbered for the user.
  const known = new Set(names.length > 0 ? names : question.options.map((_, index) => String(index + 1)));
  const mentions = [
    ...prose.matchAll(NAMED_MARK),
    ...(names.length > 0 ? prose.replace(NUMBERING, "").matchAll(ALONE) : []),
  ];
  return mentions.some(([, mark = ""]) => known.has(mark));
}

/** "Option 2" and "If 2:" can mean little else. */
const NAMED_MARK = /\b(?:(?:[Oo]ption|[Cc]hoice)s?|[Ii]f(?=\W+\w\w?\W*?(?:[:,→]| or )))[ *#"'`([]+(\d\d?|[A-Za-z])\b/g;

/** A mark that is a word of its own, in any language, and no part of a version, a range, a price or a path. */
const ALONE = /(?<![A-Za-z\d$'’.-])(\d\d?|[A-Za-z])(?![A-Za-z\d%'’-]|\.\w)/g;

/** The number of a heading, a step or a list's item is the document's own. */
const NUMBERING = /^[ \t>]*(?:#{1,6} [^\d\r\n]*\d+|\d+[.)])|\b(?:step|phase) \d+/gim;

/** After an option is removed, each one below it takes the mark of the one above. */
export function closeGap(document: QuestionDocument, question: WrittenQuestion, index: number): Edit[] {
  const marks = marksOf(document, question).slice(index);
  const names = marks.map(({ start, end }) => document.text.slice(start, end));
  return marks.slice(1).map((mark, above) => ({ ...mark, text: names[above] ?? "" }));
}

/** `2. ` for `1. `, and `B) ` for `A) `. A bullet stays as it is. */
export function nextMark(mark: string): string {
  return mark.replace(MARK_NAME, (name) =>
    /\d/.test(name) ? String(Number(name) + 1) : String.fromCharCode(name.charCodeAt(0) + 1),
  );
}

/** Where each option's number or letter stands, inside its mark. Empty unless they all have one. */
function marksOf({ text }: QuestionDocument, { options }: WrittenQuestion): Span[] {
  const marks = options.flatMap(({ markSpan }) => {
    const found = markSpan && MARK_NAME.exec(text.slice(markSpan.start, markSpan.end));
    return found ? [{ start: markSpan.start + found.index, end: markSpan.start + found.index + found[0].length }] : [];
  });
  return marks.length === options.length ? marks : [];
}

const MARK_NAME = /\d+|\b[a-z]\b/i;

/** From the heading or the set above to the next set, since the branches often have headings of their own. */
function proseAround(document: QuestionDocument, set: WrittenSet, marks: readonly Span[]): string {
  const { text, sets, layout } = document;
  const index = firstWhere(sets, ({ span }) => span.start >= set.span.start);
  const heading = itemAt(layout.headings, set.span.start - 1, ({ span }) => span.start);
  const start = Math.max(heading?.span.end ?? layout.frontMatter?.end ?? 0, sets[index - 1]?.span.end ?? 0);
  const end = sets[index + 1]?.span.start ?? text.length;
  const skipped = marks.length > 0 ? marks : [set.span];
  const blanks = skipped.map((span) => ({ ...span, text: " " }));
  return editedCopy(document, { start, end }, blanks);
}
