import type { Key, Line } from "../dialog";
import { DIM, slice } from "../screen/runs";
import { edit, inserted, type TextInput, withCursor } from "../screen/text-input";
import { codexCells } from "./cells";
import { rowSpans } from "./wrap";

/** Codex's text box after a key. Unlike the other agents' fields, it takes more than one line. */
export function compose(input: TextInput, key: Key): TextInput {
  if (key === "C-j" || key === "S-Enter" || key === "M-Enter") return inserted(input, "\n");
  return edit(input, key) ?? input;
}

/** At most `height` rows, scrolled so that the cursor shows. */
export function drawComposer(input: TextInput, placeholder: string, columns: number, height: number): Line[] {
  if (!input.text) return [withCursor({ text: placeholder, cursor: 0 }, DIM)];
  const starts: number[] = [];
  let offset = 0;
  for (const line of input.text.split("\n")) {
    for (const [start] of rowSpans(line, columns)) starts.push(offset + start);
    offset += line.length + 1;
    // The cursor needs a column of its own after a full row.
    if (codexCells(input.text.slice(starts.at(-1), offset - 1)) >= columns) starts.push(offset - 1);
  }
  const top = Math.max(0, starts.filter((start) => start <= input.cursor).length - height);
  const whole = withCursor({ ...input, text: input.text.replaceAll("\n", " ") });
  return starts.slice(top, top + height).map((start, row) => slice(whole, start, starts[top + row + 1] ?? Infinity));
}
