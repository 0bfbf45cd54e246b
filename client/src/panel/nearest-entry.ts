import type { Range } from "../../../server/src/lsp/protocol";

/** The index of the entry that holds a line, or else lies closest. Prose leads into a question, so a tie goes down. */
export function nearestEntry(entries: readonly { readonly range: Range }[], line: number): number {
  const index = entries.findIndex(({ range }) => range.end.line >= line);
  const [above, below] = [entries[index - 1], entries[index]];
  if (!below) return Math.max(entries.length - 1, 0);
  return above && line - above.range.end.line < below.range.start.line - line ? index - 1 : index;
}
