import wrapAnsi from "wrap-ansi";
import { printable } from "../../questions/printable";
import { columnsOf } from "../../questions/width";
import type { Line } from "../dialog";
import { hang, widthOf, wrap } from "../screen/runs";

/** Runs wrapped at words and hung after a lead. An author's control characters are made visible. */
export function paragraph(lead: Line, runs: Line, columns: number): Line[] {
  // wrap-ansi composes accents, and its rows must be found again in this text.
  const visible = runs.map((each) => ({ ...each, text: printable(each.text).normalize() }));
  return hang(lead, wrap(visible, columns - widthOf(lead), atWords));
}

/** Groups of lines with an empty line between each two. */
export function spaced(groups: readonly (readonly Line[])[]): Line[] {
  return groups.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
}

function atWords(text: string, columns: number): string[] {
  // It measures the whole row after each word, which is quadratic where a pipe sets no width.
  if (columns === Infinity) return [text];
  if (!/^ | $| {2}/.test(text) && columnsOf(text) <= columns) return [text];
  return wrapAnsi(text, columns, { hard: true }).split("\n");
}
