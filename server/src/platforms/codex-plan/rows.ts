import { cellsOf, highlighted } from "../codex/cells";
import { DIM } from "../codex/theme";
import { wrapText } from "../codex/wrap";
import type { Control, Line } from "../dialog";
import { controlled, gap, hang, mark, run, textOf } from "../screen/runs";
import type { PlanOption } from "./call";

export interface Row extends PlanOption {
  readonly control: Control;
}

/** Labels and descriptions in two columns. The labels get what they need, up to seven tenths of the width. */
export function drawRows(rows: readonly Row[], columns: number): Line[] {
  const leads = rows.map(({ control }, row) => `${control.checked ? "›" : " "} ${row + 1}. `);
  const widest = rows.reduce((most, { label }, row) => Math.max(most, cellsOf(leads[row] + label)), 0);
  const split = Math.max(1, Math.min(widest + 2, Math.floor((columns * 7) / 10)));
  return rows.flatMap(({ label, description, control }, row) => {
    const labels = drawLabel(leads[row] ?? "", label, Math.max(1, split - 2));
    const descriptions = linesOf(description).flatMap((text) =>
      wrapText([run(text, DIM)], Math.max(1, columns - split)),
    );
    const lines = Array.from({ length: Math.max(labels.length, descriptions.length) }, (_, line): Line => {
      const [left = [], right] = [labels[line], descriptions[line]];
      return right ? [...left, gap(Math.max(2, split - cellsOf(textOf(left)))), ...right] : left;
    });
    return controlled(control, control.checked ? highlighted(lines, columns) : lines);
  });
}

/** The number wraps along with the label, so a long first word leaves it alone on its line. */
function drawLabel(lead: string, label: string, columns: number): Line[] {
  const indent = Math.min(lead.length, columns - 1);
  const [first = "", ...rest] = linesOf(label);
  const numbered = [mark(lead.slice(0, 2)), run(lead.slice(2) + first)];
  const [top = [], ...below] = wrapText(numbered, columns, columns - indent);
  return [top, ...hang([gap(indent)], [...below, ...rest.flatMap((text) => wrapText([run(text)], columns - indent))])];
}

/** A last line end starts no line. */
function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}
