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
