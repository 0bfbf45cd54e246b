import { columnsOf } from "../../questions/width";
import type { Line, Style } from "../dialog";
import { wrap } from "../screen/runs";
import { fillRows } from "../screen/text";

export const FOCUS: Style = { color: "#B1B9F9" };
export const QUIET: Style = { color: "#A8A8A8" };
export const TICK: Style = { color: "#4EBA65" };

/** One line of text as Claude Code lays it out. */
export function paragraph(line: Line, columns: number): Line[] {
  return wrap(line, columns, breakAtSpaces);
}

/**
 * A word wider than a row is split where it stands, unless a new row would save a break. The space after a full row
 * takes a column of the next one, but is not drawn. wrap-ansi has these rules too, but it splits an emoji.
 */
function breakAtSpaces(text: string, columns: number): string[] {
  const rows = fillRows(text, columns, (word, used) => {
    const width = columnsOf(word);
    const breaksFromHere = 1 + Math.floor((width - (columns - used) - 1) / columns);
    return width > columns && breaksFromHere <= Math.floor((width - 1) / columns) ? "stays" : "moves";
  });
  return rows.map((each, index) => (index > 0 ? each.replace(/^ /, "") : each).trimEnd());
}
