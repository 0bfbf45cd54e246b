import { columnsOf } from "../../questions/width";
import type { Line, Run } from "../dialog";
import { textOf, widthOf } from "./runs";
import { graphemes } from "./text";

/** One item of a row that shares out its width as a flexbox does. */
export interface FlexItem {
  /** Its lines at a width. */
  draw(columns: number): readonly Line[];
  /** A box starts at the nearest column and uses only whole ones. Bare text is rounded outward, so neighbours may overlap. */
  readonly box?: boolean;
  readonly maxColumns?: number;
  readonly rigid?: boolean;
}

/** Lays items side by side. When they do not fit, each gives up width in proportion to its own, and wraps. */
export function flexRow(items: readonly FlexItem[], columns: number): Line[] {
  const room = Math.max(1, columns);
  const bases = items.map((item) => widest(item.draw(Math.min(room, item.maxColumns ?? room))));
  const excess = Math.max(0, sum(bases) - room);
  const yielding = sum(bases.filter((_, index) => !items[index]?.rigid));

  const rows: Cell[][] = [];
  let left = 0;
  items.forEach((item, index) => {
    const basis = bases[index] ?? 0;
    const width = item.rigid || !excess || !basis ? basis : Math.max(0, basis - (excess * basis) / yielding);
    const start = floor(item.box ? left + 0.5 : left);
    // A box that still rounds to its limit is not measured again, so it keeps all of it.
    const inBox = Math.round(width) === item.maxColumns ? item.maxColumns : floor(width);
    const drawn = item.box && width >= 1 ? inBox : roundedOutward(left, width);
    left += width;
    // The height is settled before the widths are rounded, so a line may be left empty.
    const height = item.draw(width < 1 ? room : floor(width)).length;
    while (rows.length < height) rows.push([]);
    item.draw(Math.max(1, drawn)).forEach((line, row) => paintCells((rows[row] ??= []), start, line));
  });
  return rows.map(joinCells);
}

export function widest(lines: readonly Line[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

const NEARLY = 0.0001;

/** Down to a whole column, though not for the error of a division. */
export function floor(value: number): number {
  return Math.floor(value + NEARLY);
}

export function roundedOutward(left: number, width: number): number {
  const whole = Math.abs(width - Math.round(width)) < NEARLY;
  return (whole ? floor(left + width) : Math.ceil(left + width - NEARLY)) - floor(left);
}

/** The second column of a wide character holds no text. */
type Cell = { readonly text: string; readonly of: Run } | undefined;

function paintCells(cells: Cell[], start: number, line: Line): void {
  if (!textOf(line)) return;
  if (cells[start]?.text === "") cells[start - 1] = undefined;
  let column = start;
  for (const of of line) {
    for (const text of graphemes(of.text)) {
      const width = columnsOf(text);
      if (width > 0) cells[column] = { text, of };
      if (width > 1) cells[column + 1] = { text: "", of };
      column += width;
    }
  }
  if (cells[column]?.text === "") cells[column] = undefined;
}

function joinCells(cells: readonly Cell[]): Line {
  const runs: { text: string; of?: Run }[] = [];
  for (const cell of cells) {
    const last = runs.at(-1);
    if (last && last.of === cell?.of) last.text += cell?.text ?? " ";
    else runs.push({ text: cell?.text ?? " ", of: cell?.of });
  }
  return runs.map(({ text, of }) => ({ ...of, text }));
}
