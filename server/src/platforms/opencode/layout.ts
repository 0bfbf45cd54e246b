import { columnsOf } from "../../questions/width";
import type { Line, Style } from "../dialog";
import { floor, roundedOutward, sum } from "../screen/flex";
import { gap, onBackground, splitLines, textOf, wrap } from "../screen/runs";
import { graphemes, safe } from "../screen/text";

/** A text's lines at a width. A tab takes two columns, and other control characters take none. */
export function paragraph(text: Line, columns: number): Line[] {
  const lines = splitLines(text, /\r\n?|\n/, (piece) => safe(piece.replaceAll("\t", "  "), ""));
  return lines.flatMap((line) => wrap(line, columns, breakRows));
}

/** Spaces are kept, so a row ends only where the space after its last word fits too. */
function breakRows(text: string, columns: number): string[] {
  const characters = graphemes(text);
  const rows: string[] = [];
  // Once a word has been too long for a row, every later row is cut at its edge too.
  let byWord = true;
  for (let start = 0; start < characters.length;) {
    let end = start + 1;
    for (let used = opencodeCells(characters[start]); end < characters.length; end++) {
      used += opencodeCells(characters[end]);
      if (used > columns) break;
    }
    const row = characters.slice(start, end);
    const last = row.map((each, index) => mayBreak(each, characters[start + index + 1])).lastIndexOf(true);
    byWord &&= last >= 0;
    const kept = byWord && end < characters.length ? row.slice(0, last + 1) : row;
    rows.push(kept.join(""));
    start += kept.length;
  }
  return rows;
}

const BREAKS_AFTER = /[-/\\.,;:!?()[\]{}\p{Zs}‐、。，：！？]/u;
const BREAKS_ANYWHERE = /[\p{sc=Han}\p{sc=Hangul}\u3040-\u30FF]/u;

/** A row may end after a space or most punctuation, and between a Latin word and a Chinese, Japanese or Korean one. */
function mayBreak(before: string, after = ""): boolean {
  return (
    BREAKS_AFTER.test(before) ||
    (BREAKS_ANYWHERE.test(before) && /\w/.test(after)) ||
    (/\w/.test(before) && BREAKS_ANYWHERE.test(after))
  );
}

/** Symbols that OpenCode takes for wide, though a terminal does not. */
const TAKEN_FOR_WIDE = /[‼⁉☢☣⚛⛑❣❤\u{1F549}-\u{1F5FA}]/u;

/** The columns that OpenCode gives a character. It counts each part of a joined emoji, and no selector. */
function opencodeCells(character = ""): number {
  if (/^[ -~]$/.test(character)) return 1;
  return sum(emojiParts(character).map((part) => (TAKEN_FOR_WIDE.test(part) ? 2 : columnsOf(part))));
}

function emojiParts(character: string): string[] {
  return character.replace(/\uFE0F|\u20E3/g, "").split("\u200D");
}

function cellsIn(line: Line): number {
  return sum(graphemes(textOf(line)).map(opencodeCells));
}

/** The columns that OpenCode gives a character beyond those that a terminal needs. */
export function spareCells(character: string): number {
  return opencodeCells(character) - columnsOf(emojiParts(character)[0] ?? "");
}

/** One text of a row. */
export interface BoxedText {
  readonly text: Line;
  /** The padding of the box that holds it. A bare text has none. */
  readonly box?: { readonly left: number; readonly right: number; readonly background?: Style["background"] };
}

/** Lays texts side by side. When they do not fit, each gives up width in proportion to its own, and wraps. */
export function sideBySide(items: readonly BoxedText[], spacing: number, columns: number): Line[] {
  const widths = sharedWidths(items, spacing * (items.length - 1), columns);
  let left = 0;
  const placed = items.map((item, index) => {
    const width = widths[index] ?? 0;
    const cell = place(item, left, width);
    left += width + spacing;
    return cell;
  });
  const height = Math.max(...placed.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    placed.reduce<Line>((line, cell) => [...line, gap(cell.start - cellsIn(line)), ...boxRow(cell, row)], []),
  );
}

function paddingOf({ box }: BoxedText): number {
  return box ? box.left + box.right : 0;
}

/** Each item's width, which need not be whole. None goes below its padding, and the others then give up more. */
function sharedWidths(items: readonly BoxedText[], spacing: number, columns: number): number[] {
  const sizes = items.map((item) => {
    const least = paddingOf(item);
    const lines = paragraph(item.text, columns - least);
    return { least, wanted: least + lines.reduce((widest, line) => Math.max(widest, cellsIn(line)), 1) };
  });
  const room = columns - spacing;
  const even = room / sum(sizes.map(({ wanted }) => wanted));
  const stuck = sizes.filter(({ least, wanted }) => wanted * even < least);
  const others = sizes.filter((size) => !stuck.includes(size));
  const scale = (room - sum(stuck.map(({ least }) => least))) / (sum(others.map(({ wanted }) => wanted)) || 1);
  return sizes.map(({ least, wanted }) => Math.max(least, wanted * Math.min(1, scale)));
}

interface PlacedBox extends BoxedText {
  readonly start: number;
  readonly columns: number;
  readonly lines: readonly Line[];
}

/** A box is rounded to the nearest columns, and its text outward. The height is settled first, at the narrower width. */
function place(item: BoxedText, left: number, width: number): PlacedBox {
  const inner = width - paddingOf(item);
  const lines = paragraph(item.text, roundedOutward(left, inner));
  const height = paragraph(item.text, floor(inner) || textOf(item.text).length * 2).length;
  return {
    ...item,
    start: floor(item.box ? left + 0.5 : left),
    columns: floor(left + width + 0.5) - floor(left + 0.5),
    lines: Array.from({ length: height }, (_, row) => lines[row] ?? []),
  };
}

function boxRow({ text, box, columns, lines }: PlacedBox, row: number): Line {
  const line = lines[row] ?? [];
  if (!box) return line;
  const padded = [gap(box.left), ...line, gap(columns - box.left - cellsIn(line))];
  return onBackground(padded, box.background).map((each) => ({ ...each, control: text[0]?.control }));
}
