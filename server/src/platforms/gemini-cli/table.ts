import { columnsOf } from "../../questions/width";
import type { Line } from "../dialog";
import { sum, widest } from "../screen/flex";
import { gap, mark, textOf, widthOf } from "../screen/runs";
import { inlineRuns } from "./inline-markdown";
import { LINK_STYLE, paragraph, SECONDARY } from "./text";

/** A Markdown table in a box. One that has no body is not drawn at all. */
export function tableLines(source: readonly string[], columns: number): Line[] {
  const [head = [], ...body] = source.filter((text) => !isRule(text)).map(tableCells);
  if (body.length === 0) return [];
  const rows = [head, ...body].map((cells, row) =>
    head.map((_, column) => inlineRuns(cells[column] ?? "", row === 0 ? { ...LINK_STYLE, bold: true } : {})),
  );
  const byColumn = head.map((_, column) => rows.map((cells) => cells[column] ?? []));
  const allowed = share(byColumn, Math.max(0, columns - 3 * head.length - 3));
  const wrapped = rows.map((cells) => cells.map((cell, column) => paragraph(cell, allowed[column] ?? 1)));
  const widths = head.map((_, column) => widest(wrapped.flatMap((cells) => cells[column] ?? [])));

  const rule = ([left, middle, right]: string): Line => [
    mark(left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right, SECONDARY),
  ];
  const [top = [], ...rest] = wrapped.map((cells) => tableRowLines(cells, widths));
  return [rule("┌┬┐"), ...top, rule("├┼┤"), ...rest.flat(), rule("└┴┘")];
}

export function startsTable(text: string, next = ""): boolean {
  return isRow(text) && isRule(next);
}

export function continuesTable(text = ""): boolean {
  return isRow(text) || isRule(text);
}

function isRow(text: string): boolean {
  return /^\|.+\|$/.test(text.trim());
}

function isRule(text: string): boolean {
  const cells = tableCells(text);
  return cells.length > 1 && cells.every((cell) => /^:?-+:?$/.test(cell));
}

function tableCells(text: string): string[] {
  return text
    .trim()
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.trim());
}

/** A column gets its longest word and a share of what is left. If the words do not fit, all but tiny columns shrink. */
function share(byColumn: readonly (readonly Line[])[], room: number): number[] {
  const needs = byColumn.map((cells) => ({
    least: cells.flatMap((cell) => textOf(cell).split(" ")).reduce((most, word) => Math.max(most, columnsOf(word)), 0),
    most: widest(cells),
  }));
  const words = sum(needs.map(({ least }) => least));
  if (words <= room) {
    const wanted = sum(needs.map(({ most }) => most)) - words || 1;
    return needs.map(({ least, most }) => least + Math.floor((room - words) * ((most - least) / wanted)));
  }
  const tiny = sum(needs.map(({ least, most }) => (most <= 5 ? least : 0)));
  const kept = tiny < room ? tiny : 0;
  return needs.map(({ least, most }) =>
    kept > 0 && most <= 5 ? least : Math.floor(least * ((room - kept) / (words - kept))),
  );
}

function tableRowLines(cells: readonly (readonly Line[])[], widths: readonly number[]): Line[] {
  const bar = mark("│", SECONDARY);
  const height = cells.reduce((most, lines) => Math.max(most, lines.length), 1);
  return Array.from({ length: height }, (_, row) => [
    bar,
    ...widths.flatMap((width, column) => {
      const line = cells[column]?.[row] ?? [];
      return [gap(1), ...line, gap(width + 1 - widthOf(line)), bar];
    }),
  ]);
}
