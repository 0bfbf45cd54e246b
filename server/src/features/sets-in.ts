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

/** The first index from which `holds` is true to the end of the list; its length when there is none. */
export function firstWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}
