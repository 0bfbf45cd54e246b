import type { Edit } from "../../questions/span";
import type { Fence, QuestionDocument, WrittenSet } from "../../questions/written";
import { indentAt, isBlank, joinLines, textBefore } from "../../write/layout";
import { continuationOf } from "../continuation";

/**
 * Puts Markdown in place of a set, as paragraphs of their own. Whatever shared its lines or its fence stays, before
 * and after. Nothing where the set stands in a table or a heading, which cannot be broken into lines.
 */
export function replaceSet(document: QuestionDocument, set: WrittenSet, added: readonly string[]): Edit[] {
  const edit = set.fence ? inFence(document, set, set.fence, added) : inProse(document, set, added);
  return edit ? [edit] : [];
}

const ASSIGNMENT = /^(?:(?:const|let|var) +)?(?:[\w$.]+ *= *)?(?:await +)?$/;

/** The code that takes a set's result, such as `answer =`. It goes with the set, since alone it would mean nothing. */
export function assignmentOf(document: QuestionDocument, set: WrittenSet): string | undefined {
  const before = textBefore(document, set.span.start).replace(/^[\s>]+/, "");
  return !set.block && before.length < 200 && ASSIGNMENT.test(before) ? before : undefined;
}

function inProse(document: QuestionDocument, set: WrittenSet, added: readonly string[]): Edit | undefined {
  const { lines, text } = document;
  const [first, last] = [lines.lineAt(set.span.start), lines.lineAt(set.span.end)];
  const lead = textBefore(document, set.span.start);
  const prefix = continuationOf(lead);
  let before = assignmentOf(document, set) === undefined ? lead.slice(prefix.length) : "";
  let after = text.slice(set.span.end, lines.end(last));
  if (/^(?:\||#{1,6}\s)/.test(before)) return undefined;
  // The marks of a code span or of emphasis around the set go with it.
  while (/[`*]$/.test(before) && after.startsWith(before.slice(-1)))
    [before, after] = [before.slice(0, -1), after.slice(1)];
  after = after.replace(/^[\s.,;]+/, "");

  const above = before.trim() ? [before.trimEnd(), ""] : [];
  const isCrowded = last + 1 < lines.count && !isBlank(lines.content(last + 1));
  const below = after ? ["", after] : isCrowded ? [""] : [];
  const start = set.span.start - lead.length + prefix.length;
  const isFirstInItem = !isBlank(lead.slice(0, prefix.length));
  const needsGap = above.length === 0 && !isFirstInItem && first > 0 && !isBlank(lines.content(first - 1));
  const written = joinLines(document, start, prefix, [...above, ...added, ...below]);
  if (!needsGap) return { start, end: lines.end(last), text: written };
  return {
    start: lines.start(first),
    end: lines.end(last),
    text: prefix.trimEnd() + lines.lineEndAt(start) + prefix + written,
  };
}

function inFence(document: QuestionDocument, set: WrittenSet, fence: Fence, added: readonly string[]): Edit {
  const { lines, text } = document;
  const prefix = indentAt(document, fence.span.start);
  const opening = text.slice(fence.span.start, lines.end(lines.lineAt(fence.span.start)));
  const closing = /^(?:`+|~+)/.exec(opening)?.[0] ?? "```";
  const [first, last] = [lines.lineAt(set.span.start), lines.lineAt(set.span.end)];
  const lead = textBefore(document, set.span.start);
  const ownsStart = continuationOf(lead).length === lead.length || assignmentOf(document, set) !== undefined;
  const rest = text.slice(set.span.end, lines.end(last)).replace(/^[\s;,]+/, "");

  let previous = first - 1;
  while (lines.start(previous) >= fence.content.start && isBlank(lines.content(previous))) previous--;
  let next = last + 1;
  while (lines.start(next) < fence.content.end && isBlank(lines.content(next))) next++;
  const codeBefore = !ownsStart || lines.start(previous) >= fence.content.start;
  const codeAfter = rest !== "" || lines.start(next) < fence.content.end;

  const start = !codeBefore ? fence.span.start : ownsStart ? lines.end(previous) : set.span.start;
  const end = !codeAfter ? Math.max(fence.span.end, set.span.end) : lines.end(rest ? last : next - 1);
  const above = codeBefore ? ["", closing, ""] : [];
  const below = codeAfter ? ["", opening, ...(rest ? [rest] : [])] : [];
  return { start, end, text: joinLines(document, start, prefix, [...above, ...added, ...below]) };
}
