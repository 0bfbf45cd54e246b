import type { CallOption } from "../call-building";
import { codexCells, highlighted } from "../codex/cells";
import { wrapText } from "../codex/wrap";
import type { Control, Key, Line } from "../dialog";
import { controlled, DIM, gap, hang, mark, run, textOf } from "../screen/runs";
import { steps } from "../screen/text-input";

/** A question's options, or the two ways on from a question that is left unanswered. */
interface OptionMenu {
  readonly id: string;
  readonly group: string;
  readonly rows: readonly CallOption[];
  readonly cursor: number | null;
  /** Keys go to a note, so a click only moves the cursor. */
  readonly writing?: boolean;
}

/** Labels and descriptions in two columns. The labels get what they need, up to seven tenths of the width. */
export function drawMenu({ id, group, rows, cursor, writing }: OptionMenu, columns: number): Line[] {
  const leads = rows.map((_, row) => `${row === cursor ? "›" : " "} ${row + 1}. `);
  const widest = rows.reduce((most, { label }, row) => Math.max(most, codexCells(leads[row] + label)), 0);
  const split = Math.max(1, Math.min(widest + 2, Math.floor((columns * 7) / 10)));
  return rows.flatMap(({ label, description }, row) => {
    const labels = drawLabel(leads[row] ?? "", label, Math.max(1, split - 2));
    const descriptions = textLines(description).flatMap((text) =>
      wrapText([run(text, DIM)], Math.max(1, columns - split)),
    );
    const lines = Array.from({ length: Math.max(labels.length, descriptions.length) }, (_, line): Line => {
      const [left = [], right] = [labels[line], descriptions[line]];
      return right ? [...left, gap(Math.max(2, split - codexCells(textOf(left)))), ...right] : left;
    });
    const moves: Key[] = cursor === null ? ["Down", ...steps(0, row, "Up", "Down")] : steps(cursor, row, "Up", "Down");
    const keys: Key[] = writing ? moves : [...moves, "Enter"];
    const [checked, focused] = [row === cursor, row === cursor && !writing];
    const control: Control = {
      id: `${id}-${row}`,
      role: "radio",
      name: label,
      description,
      group,
      checked,
      focused,
      keys,
    };
    return controlled(control, checked ? highlighted(lines, columns) : lines);
  });
}

/** The number wraps along with the label, so a long first word leaves it alone on its line. */
function drawLabel(lead: string, label: string, columns: number): Line[] {
  const indent = Math.min(lead.length, columns - 1);
  const [first = "", ...rest] = textLines(label);
  const numbered = [mark(lead.slice(0, 2)), run(lead.slice(2) + first)];
  const [top = [], ...below] = wrapText(numbered, columns, columns - indent);
  return [top, ...hang([gap(indent)], [...below, ...rest.flatMap((text) => wrapText([run(text)], columns - indent))])];
}

/** A last line end starts no line. */
function textLines(text: string): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}
