import type { Edit, Span } from "../questions/span";
import type { List, Mapping } from "../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { hasWords, lineEndIn, textAfter, textBefore } from "./layout";
import { type Member, membersOf } from "./members";

/** Removes a list's item or a mapping's entry, with its comments and its comma. */
export function removeMember(
  document: QuestionDocument,
  set: WrittenSet,
  parent: List | Mapping,
  index: number,
): Edit[] {
  return removeRun(document, set, membersOf(document, set, parent), index, index + 1);
}

/** Removes the members from `from` up to, but without, `to`, and all that stands between them. */
export function removeRun(
  document: QuestionDocument,
  set: WrittenSet,
  members: readonly Member[],
  from: number,
  to: number,
): Edit[] {
  const [previous, first, last, next] = [members[from - 1], members[from], members[to - 1], members[to]];
  if (!first || !last || from >= to) return [];
  const cut = (start: number, end: number): Edit => ({ start, end, text: "" });
  const { lines } = document;
  if (first.lines && last.lines && (last.comma ?? 0) < last.lines.end) {
    const line = lines.lineAt(first.lines.start);
    const edit = cut(line > 0 ? lines.end(line - 1) : 0, last.lines.end);
    // JSON allows no comma after the last member.
    const comma = !next && last.comma === undefined ? previous?.comma : undefined;
    return comma !== undefined && comma < edit.start ? [cut(comma, comma + 1), edit] : [edit];
  }
  if (next) return [cut(first.mark, next.lines && !first.lines ? firstMark(document, next) : next.mark)];
  if (!previous) return [cut(first.mark, last.comma === undefined ? last.end : last.comma + 1)];
  const kept = lineEndIn(document, set, previous.end);
  const hasComment = kept < first.mark && /#|\/\/|--\s/.test(document.text.slice(previous.end, kept));
  if (!hasComment) return [cut(previous.end, last.end)];
  const comma = previous.comma !== undefined && previous.comma < kept ? [cut(previous.comma, previous.comma + 1)] : [];
  return [...comma, cut(first.mark, last.comma === undefined ? last.end : last.comma + 1)];
}

/** The start of the comments above a member, or of the member itself. */
function firstMark({ text }: QuestionDocument, { lines, mark }: Member): number {
  const start = lines?.start ?? mark;
  return start + text.slice(start, mark + 1).search(/[^\s>]/);
}

/** Words that stand alone take their lines with them, and a blank line too where two would be left. */
export function removeFromProse(document: QuestionDocument, span: Span, beside = /^[\s>]*$/): Edit {
  const { text, lines } = document;
  const { start, end } = span;
  if (!standsAlone(document, span, beside)) return { start, end: end + Number(text[end] === " "), text: "" };
  const [first, last] = [lines.lineAt(start), lines.lineAt(end)];
  const next = last + (hasWords(document, first - 1) || hasWords(document, last + 1) ? 1 : 2);
  return { start: start - textBefore(document, start).length, end: lines.start(next), text: "" };
}

/** Whether all else on a span's lines matches `beside`. */
export function standsAlone(document: QuestionDocument, { start, end }: Span, beside: RegExp): boolean {
  return beside.test(textBefore(document, start) + textAfter(document, end));
}
