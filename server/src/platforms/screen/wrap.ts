import type { Line } from "../dialog";
import { slice, textOf } from "./runs";

/** Breaks plain text into rows. It may drop spaces between rows, and changes nothing else. */
export type Breaker = (text: string, columns: number) => readonly string[];

/** Wraps a line in an agent's own way, and keeps each character's style and control. Gives at least one line. */
export function wrap(line: Line, columns: number, breaker: Breaker): Line[] {
  const text = textOf(line);
  let offset = 0;
  const lines = breaker(text, Math.max(1, columns)).map((row) => {
    const start = Math.max(offset, text.indexOf(row, offset));
    offset = start + row.length;
    return slice(line, start, offset);
  });
  return lines.length > 0 ? lines : [[]];
}
