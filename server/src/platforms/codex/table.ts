import { Parser } from "commonmark";
import type { Line, Style } from "../dialog";
import { gap, mark, textOf } from "../screen/runs";
import { codexCells } from "./cells";
import { inlineLines } from "./inline";
import { wrapText } from "./wrap";

const NARROWEST = 3;
const COLUMN_GAP = 2;

/** The table that ends a paragraph, if any, and the lines before it. CommonMark has no tables, so it is read here. */
export function drawTable(
  source: readonly string[],
  columns: number,
  style: Style,
): { before: Line[]; lines: Line[] } | undefined {
  const isRule = (line: string) => line.includes("|") && tableCells(line).every((cell) => /^:?-+:?$/.test(cell));
  const at = source.findIndex((line, row) => row > 0 && isRule(line));
  const aligns = tableCells(source[at] ?? "");
  const head = source[at - 1] ?? "";
  if (at < 0 || tableCells(head).length !== aligns.length || aligns.length > columns) return undefined;

  const rows = [head, ...source.slice(at + 1)]
    .map(tableCells)
    .map((cells, row) =>
      aligns.map((_, column) => styledCell(cells[column] ?? "", row === 0 ? { ...style, bold: true } : style)),
    );
  const natural = aligns.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, codexCells(textOf(row[column] ?? []))), NARROWEST),
  );
  const widths = shrunk(natural, columns - 2 * aligns.length - COLUMN_GAP * (aligns.length - 1));
  const joined = (cells: readonly Line[]) =>
    cells.flatMap((cell, column) => (column > 0 ? [gap(COLUMN_GAP), ...cell] : cell));
  const rule = (stroke: string) => joined(widths.map((width) => [mark(stroke.repeat(width + 2), { dim: true })]));
  const lines = rows.flatMap((row, index) => {
    const cells = row.map((cell, column) => wrapText(cell, widths[column] ?? 1));
    const drawn = Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      joined(cells.map((cell, column) => padded(cell[line] ?? [], widths[column] ?? 1, aligns[column] ?? ""))),
    );
    return index === 0 ? [...drawn, rule("━")] : index > 1 ? [rule("─"), ...drawn] : drawn;
  });
  return { before: source.slice(0, at - 1).map((line) => styledCell(line, style)), lines };
}

function tableCells(line: string): string[] {
  const inner = line.trim().replace(/^\||(?<!\\)\|$/g, "");
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim());
}

/** The invisible first character keeps a cell such as `1.` or `#` from being read as a block. */
function styledCell(cell: string, style: Style): Line {
  const paragraph = new Parser().parse(`\u200B ${cell}`).firstChild;
  const [first, ...rest] = (paragraph && inlineLines(paragraph, style)[0]) ?? [];
  return first ? [{ ...first, text: first.text.slice(2) }, ...rest] : [];
}

/** The widest column gives way first. */
function shrunk(natural: readonly number[], room: number): number[] {
  const widths = natural.map((width) => Math.max(NARROWEST, Math.min(width, room)));
  for (let excess = widths.reduce((sum, width) => sum + width, -room); excess > 0; excess--) {
    const widest = Math.max(...widths);
    if (widest === NARROWEST) break;
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return widths;
}

function padded(line: Line, width: number, align: string): Line {
  const spare = width - codexCells(textOf(line));
  const left = !align.endsWith(":") ? 0 : align.startsWith(":") ? Math.floor(spare / 2) : spare;
  return [gap(1 + left), ...line, gap(1 + spare - left)];
}
