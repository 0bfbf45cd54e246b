import type { Control, Line } from "../dialog";
import { button, controlled, DIM, mark, run } from "../screen/runs";
import { steps } from "../screen/text-input";
import { paragraph, spaced } from "../text/paragraph";
import type { CardPage, State } from "./dialog";

export function draw({ pages, at }: State, columns: number): Line[] {
  const page = pages[at];
  if (!page) return [];
  const { text, multi, labels } = page;
  const place = pages.length > 1 && `question ${at + 1} of ${pages.length}`;
  const hints = [labels.length > 0 && "↑/↓ move", multi && "space tick", "enter confirm", at > 0 && "shift+tab back"];
  const name = at + 1 < pages.length ? "Next" : "Submit";
  return spaced([
    paragraph([], [run("claude.ai · not verified: a plain drawing, not the agent's own screen", DIM)], columns),
    [
      ...(place ? paragraph([], [run(place, DIM)], columns) : []),
      ...text.split("\n").flatMap((line) => paragraph([], [run(line, { bold: true })], columns)),
    ],
    [...labels.flatMap((label, row) => drawOption(page, label, row, columns)), ...drawBox(page, columns)],
    [[button(run(`[ ${name} ]`), "confirm", name, "Enter")]],
    paragraph([], [run([...hints, "esc dismiss"].filter(Boolean).join(" · "), DIM)], columns),
  ]);
}

function drawOption(page: CardPage, label: string, row: number, columns: number): Line[] {
  const { text: group, multi, focus, ticked } = page;
  const checked = ticked.includes(row);
  const control: Control = {
    id: `option-${row}`,
    role: multi ? "checkbox" : "radio",
    name: label,
    group,
    checked,
    focused: focus === row,
    keys: [...steps(focus, row, "Up", "Down"), multi ? "Space" : "Enter"],
  };
  const box = multi ? `[${checked ? "x" : " "}] ` : `(${checked ? "•" : " "}) `;
  const title = [run(label, { bold: focus === row })];
  return controlled(control, paragraph([pointer(page, row), mark(box)], title, columns));
}

function drawBox(page: CardPage, columns: number): Line[] {
  const { text: group, labels, focus, input } = page;
  const row = labels.length;
  const name = row > 0 ? "Type another answer" : "Type your answer";
  const keys = steps(focus, row, "Up", "Down");
  const control: Control = {
    id: "typed",
    role: "textbox",
    name,
    group,
    focused: focus === row,
    value: input.text,
    keys,
  };
  return controlled(control, paragraph([pointer(page, row)], [input.text ? run(input.text) : run(name, DIM)], columns));
}

function pointer({ focus }: CardPage, row: number) {
  return mark(focus === row ? "> " : "  ");
}
