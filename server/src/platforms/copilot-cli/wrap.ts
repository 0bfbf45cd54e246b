import wrapAnsi from "wrap-ansi";
import { columnsOf } from "../../questions/width";
import type { Line } from "../dialog";
import { olderLineBreaks } from "../screen/line-breaks";
import { splitLines, textOf, wrap } from "../screen/runs";
import { fit, graphemes, safe } from "../screen/text";

/** Tabs and a terminal's escape sequences, which Copilot leaves out. */
// eslint-disable-next-line no-control-regex
const UNSEEN = /\t|\x1b\[[\d;]{0,64}[a-z]/gi;

/**
 * Copilot sizes a text by breaking it at spaces alone, and then paints it by Unicode's rules. So a text may leave
 * a line empty, or lose its last. Until it is painted, a run may hold line ends and control characters.
 */
export function paragraph(text: Line, columns: number): Line[] {
  return paintText(text, columns, measure(text, columns).height);
}

/** A text in a row is painted no wider than it was measured. */
export function snugParagraph(text: Line, columns: number): Line[] {
  const { width, height } = measure(text, columns);
  return paintText(text, width, height);
}

export function measure(text: Line, columns: number): { width: number; height: number } {
  if (!textOf(text)) return { width: 0, height: 0 };
  const rows = cleanLines(text)
    .map(textOf)
    .flatMap((row) =>
      columns < 1 || columnsOf(row) <= columns ? row : wrapAnsi(row, columns, { hard: true, trim: false }).split("\n"),
    );
  return { width: rows.reduce((most, row) => Math.max(most, columnsOf(row)), 0), height: rows.length };
}

export function paintText(text: Line, columns: number, height: number): Line[] {
  const lines = cleanLines(text).flatMap((line) => wrap(line, columns, breakText));
  return Array.from({ length: height }, (_, row) => lines[row] ?? []);
}

/** What is typed breaks after a space among a row's last 20 characters. The cursor needs a column at its end. */
export function breakInput(text: string, columns: number): string[] {
  const rows: string[] = [];
  let rest = `${text} `;
  while (rest) {
    const near = rest.slice(0, columns * 16);
    const full = fit(near, columns) || (graphemes(near)[0] ?? near);
    const space = full.length < rest.length ? full.lastIndexOf(" ") : -1;
    const row = space >= Math.max(0, full.length - 20) ? full.slice(0, space + 1) : full;
    rows.push(row);
    rest = rest.slice(row.length);
  }
  return rows;
}

function cleanLines(text: Line): Line[] {
  return splitLines(text, /\r?\n/, (piece) => safe(piece.replace(UNSEEN, "")));
}

/** No space is dropped: one that overflows starts the next row. A word wider than a row is cut where it stands. */
function breakText(text: string, columns: number): string[] {
  if (columnsOf(text) <= columns) return [text];
  const breaks = new Set(olderLineBreaks(text));
  const rows: string[] = [];
  let start = 0;
  let offset = 0;
  let used = 0;
  let lastBreak = 0;
  for (const word of text.match(/ |[^ ]+/g) ?? []) {
    const cutInPlace = word === " " || (columnsOf(word) > columns && !breaksNeatly(word, columns));
    for (const each of graphemes(word)) {
      if (breaks.has(offset)) lastBreak = offset;
      const width = columnsOf(each);
      if (used + width > columns && offset > start) {
        const end = cutInPlace || lastBreak <= start ? offset : lastBreak;
        rows.push(text.slice(start, end));
        used = columnsOf(text.slice(end, offset));
        start = end;
      }
      used += width;
      offset += each.length;
    }
  }
  return [...rows, text.slice(start)];
}

/** Chinese and Japanese have no spaces, so their long runs keep Unicode's breaks, unless that wastes rows. */
function breaksNeatly(word: string, columns: number): boolean {
  if (!graphemes(word).some((each) => columnsOf(each) > 1 && !/\p{Extended_Pictographic}/u.test(each))) return false;
  let rows = 1;
  let used = 0;
  let start = 0;
  for (const end of olderLineBreaks(word)) {
    const width = columnsOf(word.slice(start, end));
    if (used > 0 && used + width > columns) [rows, used] = [rows + 1, 0];
    rows += Math.max(0, Math.ceil(width / columns) - 1);
    used += width > columns ? width % columns || columns : width;
    start = end;
  }
  return rows <= Math.ceil(columnsOf(word) / columns) + 1;
}
