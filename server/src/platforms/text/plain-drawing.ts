import type { Control, Key, Line } from "../dialog";
import { controlled, mark, run } from "../screen/runs";
import { steps } from "../screen/text-input";
import { paragraph, spaced } from "./paragraph";
import type { Page, PlainState } from "./plain-dialog";

const DIM = { dim: true };

export function drawPlain({ pages, at }: PlainState, agent: string, columns: number): Line[] {
  const page = pages[at];
  if (!page) return [];
  const { text, multi, options } = page.question;
  const place = pages.length > 1 && `question ${at + 1} of ${pages.length}`;
  const hints = [options.length > 0 && "↑/↓ move", multi && "space tick", "enter confirm", at > 0 && "shift+tab back"];
  const name = at + 1 < pages.length ? "Next" : "Submit";
  const button = controlled({ id: "confirm", role: "button", name, keys: ["Enter"] }, [[run(`[ ${name} ]`)]]);
  return spaced([
    paragraph([], [run(`${agent} · not verified: a plain drawing, not the agent's own screen`, DIM)], columns),
    [
      ...(place ? paragraph([], [run(place, DIM)], columns) : []),
      ...text.split("\n").flatMap((line) => paragraph([], [run(line, { bold: true })], columns)),
    ],
    [...options.flatMap((_, row) => drawOption(page, row, columns)), ...drawBox(page, columns)],
    button,
    paragraph([], [run([...hints, "esc dismiss"].filter(Boolean).join(" · "), DIM)], columns),
  ]);
}

function drawOption(page: Page, row: number, columns: number): Line[] {
  const { question, focus, ticked } = page;
  const { label = "" } = question.options[row] ?? {};
  const checked = ticked.includes(row);
  const control: Control = {
    id: `option-${row}`,
    role: question.multi ? "checkbox" : "radio",
    name: label,
    group: question.text,
    checked,
    focused: focus === row,
    keys: [...moveTo(page, row), question.multi ? "Space" : "Enter"],
  };
  const box = question.multi ? `[${checked ? "x" : " "}] ` : `(${checked ? "•" : " "}) `;
  const title = [run(label, { bold: focus === row })];
  return controlled(control, paragraph([pointer(page, row), mark(box)], title, columns));
}

function drawBox(page: Page, columns: number): Line[] {
  const { question, focus, input } = page;
  const row = question.options.length;
  const name = row > 0 ? "Type another answer" : "Type your answer";
  const control: Control = {
    id: "typed",
    role: "textbox",
    name,
    group: question.text,
    focused: focus === row,
    value: input.text,
    keys: moveTo(page, row),
  };
  return controlled(control, paragraph([pointer(page, row)], [input.text ? run(input.text) : run(name, DIM)], columns));
}

function pointer({ focus }: Page, row: number) {
  return mark(focus === row ? "> " : "  ");
}

function moveTo({ focus }: Page, row: number): Key[] {
  return steps(focus, row, "Up", "Down");
}
