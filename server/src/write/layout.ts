import { applyEdits, type Edit, type Span } from "../questions/span";
import type { Node } from "../questions/syntax";
import type { Fence, QuestionDocument, WrittenQuestion, WrittenSet } from "../questions/written";

/** One question, where it is written. */
export interface QuestionSite {
  readonly document: QuestionDocument;
  readonly set: WrittenSet;
  readonly question: WrittenQuestion;
}

export function insertAt(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

export function insertLines(document: QuestionDocument, at: number, prefix: string, lines: readonly string[]): Edit {
  return insertAt(at, joinLines(document, at, prefix, lines));
}

/** Lines as one text that starts where the cursor stands: each later line gets the prefix and the file's line end. */
export function joinLines(document: QuestionDocument, at: number, prefix: string, lines: readonly string[]): string {
  const lineEnd = document.lines.lineEndAt(at);
  return lines
    .map((line, index) => (index === 0 ? line : lineEnd + (line ? prefix + line : prefix.trimEnd())))
    .join("");
}

/** The prefix that brings a new line to the column of `offset`, inside the same quotes and list items. */
export function indentAt(document: QuestionDocument, offset: number): string {
  return textBefore(document, offset).replace(/[^>\t]/g, " ");
}

/** What stands on a line before `offset`, but for a byte-order mark. */
export function textBefore({ text, lines }: QuestionDocument, offset: number): string {
  return text.slice(lines.start(lines.lineAt(offset)), offset).replace(/^\uFEFF/, "");
}

/** What stands on a line from `offset` on. */
export function textAfter({ text, lines }: QuestionDocument, offset: number): string {
  return text.slice(offset, lines.end(lines.lineAt(offset)));
}

/** The line is there, and is not blank. */
export function hasWords({ lines }: QuestionDocument, line: number): boolean {
  return line >= 0 && line < lines.count && !isBlank(lines.content(line));
}

/** Nothing but space and quote marks. */
export function isBlank(text: string): boolean {
  return !/[^\s>]/.test(text);
}

/** The lines that open and close a fence like this one. */
export function marksOfFence(document: QuestionDocument, { span }: Fence): { opener: string; closer: string } {
  const opener = textAfter(document, span.start);
  return { opener, closer: /^(?:`+|~+)/.exec(opener)?.[0] ?? "```" };
}

/** Puts lines below a set, or below its fence, with a blank line on each side. */
export function insertBelow(document: QuestionDocument, set: WrittenSet, added: readonly string[]): Edit {
  const { lines, text } = document;
  const { span } = set.fence ?? set;
  const line = lines.lineAt(Math.max(span.start, span.end - 1));
  // Whatever shares the last line, such as the start of another comment, must stay whole.
  const isShared = !set.fence && set.block !== undefined && text.slice(span.end, lines.end(line)).trim() !== "";
  const at = isShared ? span.end : lines.end(line);
  const after = isShared ? ["", " "] : hasWords(document, line + 1) ? [""] : [];
  const prefix = set.fence ? indentAt(document, span.start) : set.prefix;
  return insertLines(document, at, prefix, ["", "", ...added, ...after]);
}

export function writtenSpan(document: QuestionDocument, node: Node): Span {
  return { start: node.span.start, end: endOf(document, node) };
}

/** The offset after a node's last character, without the blank lines that YAML counts as part of it. */
export function endOf(document: QuestionDocument, node: Node): number {
  if (node.kind === "list" || node.kind === "mapping") {
    const last = node.kind === "list" ? node.items.at(-1) : node.entries.at(-1)?.value;
    if (!node.flow && last && last.span.start >= node.span.start) return endOf(document, last);
  }
  const { text, lines } = document;
  let { end } = node.span;
  let line = lines.lineAt(end);
  while (lines.start(line) > node.span.start && isBlank(text.slice(lines.start(line), end))) end = lines.end(--line);
  return Math.max(node.span.start, end);
}

/** Where a set's own text ends on the line of `offset`: at the line's end, or before a `-->` there. */
export function lineEndIn({ text, lines }: QuestionDocument, set: WrittenSet, offset: number): number {
  const end = lines.end(lines.lineAt(offset));
  const limit = set.block?.closed ? set.span.end - "-->".length : end;
  return limit >= end ? end : offset + text.slice(offset, limit).trimEnd().length;
}

/** A stretch of the document as it would be after edits inside it. A copy keeps the author's style and comments. */
export function editedCopy({ text }: QuestionDocument, { start, end }: Span, edits: readonly Edit[]): string {
  const shifted = edits.map((edit) => ({ start: edit.start - start, end: edit.end - start, text: edit.text }));
  return applyEdits(text.slice(start, end), shifted);
}

/** What later lines need in order to stay in the quotes and list items that a line begins with. */
export function continuationOf(line: string): string {
  const marks = /[ \t>]+|(?:[-*+]|\d{1,9}[.)])[ \t]/y;
  let length = 0;
  while (marks.test(line)) length = marks.lastIndex;
  return line.slice(0, length).replace(/[^\t>]/g, " ");
}
