import type { Control, Key, Line } from "../dialog";
import { controlled, mark, run, slice, textOf, widthOf } from "../screen/runs";
import { BOLD, DIM } from "./theme";

/** A key's name and what it does. With a key to press, it can be clicked. */
export function hint(name: string, action: string, key?: Key, label = action.replace(/^to /, "")): Line {
  const line = [run(name, BOLD), run(` ${action}`)];
  const control: Control | undefined = key && { id: `hint-${key}`, role: "button", name: label, keys: [key] };
  return control ? controlled(control, [line]).flat() : line;
}

/** A footer breaks between hints, and cuts one that is wider than the row after a whole word. */
export function drawHints(hints: readonly (Line | false)[], separator: string, columns: number): Line[] {
  const lines: Line[] = [];
  for (const each of hints.filter((line) => line !== false)) {
    const longer = [...(lines.at(-1) ?? []), mark(separator, DIM), ...each];
    if (lines.length > 0 && widthOf(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(each);
  }
  return lines.map((line) => {
    if (widthOf(line) <= columns) return line;
    const space = textOf(line).lastIndexOf(" ", columns - 2);
    return [...slice(line, 0, space > 0 ? space : columns - 1), mark("…", DIM)];
  });
}
