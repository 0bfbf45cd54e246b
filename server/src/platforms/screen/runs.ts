import { columnsOf } from "../../questions/width";
import type { Control, Key, Line, Run, Style } from "../dialog";
import { graphemes } from "./text";

export const BOLD: Style = { bold: true };
export const DIM: Style = { dim: true };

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

/** Puts pieces side by side, and starts a new line with one that does not fit. */
export function packed(pieces: readonly Line[], between: Run, columns: number): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces) {
    const longer = [...(lines.at(-1) ?? []), between, ...piece];
    if (lines.length > 0 && widthOf(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

/** Paints what has no background of its own. */
export function onBackground(line: Line, background: Style["background"]): Line {
  return background ? line.map((each) => ({ ...each, style: { background, ...each.style } })) : line;
}

/** Makes all of these lines one thing to click on. */
export function controlled(control: Control, lines: readonly Line[]): Line[] {
  return lines.map((line) => line.map((each) => ({ ...each, control })));
}

export function button(text: Run, id: string, name: string, ...keys: Key[]): Run {
  return { ...text, control: { id, role: "button", name, keys } };
}

export function tabControl(index: number, name: string, checked: boolean, keys: Key[], answered = false): Control {
  return { id: `tab-${index}`, role: "tab", name, description: answered ? "Answered" : undefined, checked, keys };
}

/** A key's name and what it does. With a key to press, it can be clicked. */
export function keyHint(name: string, action: string, key?: Key): Line {
  const line = [run(name, BOLD), run(` ${action}`)];
  return key ? line.map((each) => button(each, `hint-${key}`, action.replace(/^to /, ""), key)) : line;
}

/** Parts runs that still hold line ends. Each agent has its own way to `clean` the text between them. */
export function splitLines(runs: Line, lineEnd: RegExp, clean = (text: string) => text): Line[] {
  const lines: Run[][] = [[]];
  for (const each of runs) {
    each.text.split(lineEnd).forEach((text, index) => {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push({ ...each, text: clean(text) });
    });
  }
  return lines;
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

/**
 * Wraps a line in an agent's own way, and keeps each character's style and control. Gives at least one line.
 * The breaker may drop spaces between rows, and changes nothing else.
 */
export function wrap(line: Line, columns: number, breaker: (text: string, columns: number) => string[]): Line[] {
  const text = textOf(line);
  let offset = 0;
  const lines = breaker(text, Math.max(1, columns)).map((row) => {
    const start = Math.max(offset, text.indexOf(row, offset));
    offset = start + row.length;
    return slice(line, start, offset);
  });
  return lines.length > 0 ? lines : [[]];
}

/** A terminal shows as spaces the columns that an agent gave an emoji, and that it did not need. */
export function withFillers(line: Line, spareIn = spareAfterSelector): Line {
  return line.flatMap((each) => {
    const characters = graphemes(each.text);
    if (!characters.some(spareIn)) return each;
    return characters.flatMap((text) => [
      { ...each, text },
      { ...each, ...gap(spareIn(text)), filler: true },
    ]);
  });
}

/** Most agents give an emoji such as ⚠️ two cells, where a terminal draws it in one. */
function spareAfterSelector(character: string): number {
  return character.includes("\uFE0F") && !/^\p{Emoji_Presentation}/u.test(character) ? 1 : 0;
}
