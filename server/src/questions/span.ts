/** A stretch of a document, in UTF-16 offsets. The end is excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Puts `text` in place of a span. */
export interface Edit extends Span {
  readonly text: string;
}

/** Both ends count, so that a cursor just after a word is still on it. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function overlap(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** A span without the space at its ends. */
export function trimmed(text: string, { start, end }: Span): Span {
  const source = text.slice(start, end);
  const from = end - source.trimStart().length;
  return { start: from, end: Math.max(from, start + source.trimEnd().length) };
}

/** Where a match stands, in words that begin at `offset`. */
export function spanOf(match: RegExpExecArray, offset: number): Span {
  return { start: offset + match.index, end: offset + match.index + match[0].length };
}

/** Edits must not overlap. Those that start at one offset apply in the order given. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of [...edits].sort((a, b) => a.start - b.start)) {
    if (edit.start < copied) throw new Error(`Two edits overlap at offset ${edit.start}.`);
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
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

/** The index of the last item that starts at or before an offset, or -1. */
export function lastBefore<T>(items: readonly T[], offset: number, startOf: (item: T) => number): number {
  return firstWhere(items, (item) => startOf(item) > offset) - 1;
}

/** The last item that starts at or before an offset. Looking up index -1 instead would take V8 several times as long. */
export function itemAt<T>(items: readonly T[], offset: number, startOf: (item: T) => number): T | undefined {
  const index = lastBefore(items, offset, startOf);
  return index < 0 ? undefined : items[index];
}

/** Sorts what has a span into the order written. */
export function byPlace(a: { readonly span: Span }, b: { readonly span: Span }): number {
  return a.span.start - b.span.start || a.span.end - b.span.end;
}
