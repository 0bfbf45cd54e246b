import { firstWhere } from "../questions/search";
import type { Span } from "../questions/span";
import type { QuestionDocument, WrittenSet } from "../questions/written";

/** The sets that touch a span, found without a walk through the file. */
export function setsIn({ sets }: QuestionDocument, span: Span): readonly WrittenSet[] {
  const first = firstWhere(sets, (set) => set.span.end >= span.start);
  const beyond = firstWhere(sets, (set) => set.span.start > span.end);
  return sets.slice(first, beyond);
}

/** Where two sets meet, the cursor belongs to the one that begins there. */
export function setAt(document: QuestionDocument, offset: number): WrittenSet | undefined {
  return setsIn(document, { start: offset, end: offset }).at(-1);
}
