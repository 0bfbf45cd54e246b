import type { Line, Run, Style } from "../dialog";
import type { FlexItem } from "../screen/flex";
import { splitLines, wrap } from "../screen/runs";
import { fillRows, safe } from "../screen/text";

export const GREEN: Style = { color: "#D7FFD7" };
export const FOCUS_BACKGROUND = "#005F00";
export const SECONDARY: Style = { color: "#AFAFAF" };
export const WARNING: Style = { color: "#FFFFAF" };
export const CODE_STYLE: Style = { color: "#D7AFFF" };
export const LINK_STYLE: Style = { color: "#87AFFF" };

/** Text as Gemini CLI lays it out. Here alone, a run may still hold line ends, tabs and control characters. */
export function paragraph(line: Line, columns: number): Line[] {
  const lines = splitLines(line, /\r?\n/, (text) => safe(text.replaceAll("\t", "    "), ""));
  return lines.flatMap((each) => wrap(each, columns, breakAtSpaces));
}

export function textItem(text: Run): FlexItem {
  return { draw: (columns) => paragraph([text], columns) };
}

/** A word that does not fit starts a new row, and is split only when it is wider than a whole one. */
function breakAtSpaces(text: string, columns: number): string[] {
  const indent = text.search(/[^ ]|$/);
  return fillRows(text, columns, (word, _, offset) => (word === " " && offset > indent ? "dropped" : "moves"));
}
