import { columnsOf } from "../../questions/width";
import type { Control, Line, Run, Style } from "../dialog";

export function run(text: string, style?: Style): Run {
  return style ? { text, style } : { text };
}

/** A box line, pointer or tick, which a screen reader skips. */
export function mark(text: string, style?: Style): Run {
  return { ...run(text, style), decoration: true };
}

export function gap(columns: number): Run {
  return { text: " ".repeat(Math.max(0, columns)) };
}

export function textOf(line: Line): string {
  return line.map(({ text }) => text).join("");
}

export function widthOf(line: Line): number {
  return columnsOf(textOf(line));
}

/** Puts `lead` before the first line, and as much space before each of the others. */
export function hang(lead: Line, lines: readonly Line[]): Line[] {
  const indent = gap(widthOf(lead));
  return lines.map((line, index) => (index === 0 ? [...lead, ...line] : [indent, ...line]));
}

/** Makes all of these lines one thing to click on. */
export function controlled(control: Control, lines: readonly Line[]): Line[] {
  return lines.map((line) => line.map((each) => ({ ...each, control })));
}

/** The part of a line between two offsets into its text. */
export function slice(line: Line, start: number, end: number): Line {
  const runs: Run[] = [];
  let offset = 0;
  for (const each of line) {
    if (offset >= end) break;
    const text = each.text.slice(Math.max(0, start - offset), end - offset);
    if (text) runs.push({ ...each, text });
    offset += each.text.length;
  }
  return runs;
}
