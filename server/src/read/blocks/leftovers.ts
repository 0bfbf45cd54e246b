import type { Fault } from "../../questions/block-faults";
import { type Row, endOfLine } from "./rows";

/** The mark that Git leaves in a failed merge. Both sides are then in the block, so nothing more can be said of it. */
export function mergeConflict(source: string): Fault | undefined {
  const before = source.search(/[\r\n]<{7}(?:\s|$)/);
  return before < 0 ? undefined : { cause: "conflict", span: { start: before + 1, end: before + 8 } };
}

/** Takes the rows of a code fence around the whole body out of `rows`, as when it was pasted from a chat. */
export function takeFence(source: string, rows: Row[], openerEnd: number): Fault | undefined {
  const lineOf = (row: Row) => source.slice(row.at, row.end);
  const first = rows.find((row) => row.at < row.end);
  const marks = first && /^(`{3,}|~{3,}) ?\w*$/.exec(lineOf(first))?.[1];
  const last = marks && rows.filter((row) => row.at < row.end).at(-1);
  if (!last || last === first || lineOf(last) !== marks) return undefined;
  const repair = [last, first].map((row) => {
    const index = rows.indexOf(row);
    rows.splice(index, 1);
    const start = rows[index - 1]?.lineEnd ?? endOfLine(source, openerEnd, source.length);
    return { start, end: row.lineEnd, text: "" };
  });
  return { cause: "fence", span: { start: first.at, end: first.end }, repair };
}
