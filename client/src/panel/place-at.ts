import type { QuestionEntry, Range, ShownProblem } from "../../../server/src/lsp/protocol";
import type { CursorPlace } from "./messages";

/** The entry that holds a line, or else lies closest, and the question in it that the line belongs to. */
export function cursorPlace(entries: readonly QuestionEntry[], line: number): CursorPlace {
  const selected = nearestEntry(entries, line);
  const entry = entries[selected];
  const begun =
    entry && line <= entry.range.end.line ? entry.questions.filter(({ range }) => range.start.line <= line) : [];
  return { selected, question: Math.max(begun.length - 1, 0) };
}

/** The problem that a jump to this range has opened. One with the very same range comes before one that only starts there. */
export function problemAt(entry: QuestionEntry | undefined, { start, end }: Range): ShownProblem | undefined {
  const same = (a: Range["start"], b: Range["start"]) => a.line === b.line && a.character === b.character;
  const starting = entry?.problems.filter(({ range }) => same(range.start, start));
  return starting?.find(({ range }) => same(range.end, end)) ?? starting?.[0];
}

/** Prose leads into a question, so a tie goes down. */
function nearestEntry(entries: readonly QuestionEntry[], line: number): number {
  const index = entries.findIndex(({ range }) => range.end.line >= line);
  const [above, below] = [entries[index - 1], entries[index]];
  if (!below) return Math.max(entries.length - 1, 0);
  return above && line - above.range.end.line < below.range.start.line - line ? index - 1 : index;
}
