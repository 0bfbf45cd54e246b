import type { Control, Key, Line, Screen, Style } from "../dialog";
import { BOLD, controlled, DIM, gap, hang, keyHint, mark, run } from "../screen/runs";
import { safe } from "../screen/text";
import { steps } from "../screen/text-input";
import type { FormField } from "./form";
import { adjustable, type State, typedValue } from "./state";
import { drawTabs } from "./tabs";
import { breakInput, paragraph, snugParagraph } from "./wrap";

const FOCUS: Style = { bold: true, color: "cyan" };
const CHOSEN: Style = { color: "cyan" };
const TICKED: Style = { color: "green" };
const INPUT_ROWS = 4;

export function draw(state: State, columns: number): Screen {
  const { message, fields, tab } = state;
  const field = fields[tab];
  const width = Math.max(1, columns - 2);
  const sections = [
    [...paragraph([run("Copilot needs information.", BOLD)], width), ...paragraph([run(message)], width)],
    ...(fields.length > 1 ? [drawTabs(state, width)] : []),
    ...(field ? [(field.choices.length > 0 ? drawChoices : drawInput)(state, field, width)] : []),
    paragraph(hintLine(state), width),
  ];
  const body = sections.flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));
  const rule = [mark("─".repeat(Math.max(1, columns)))];
  return [rule, ...body.map((line) => [gap(1), ...line]), rule];
}

function drawChoices(state: State, field: FormField, width: number): Line[] {
  const { title, description = "", choices } = field;
  const multi = field.kind === "multi";
  const held = new Set(state.values[state.tab]);
  const chosen = choices.findIndex(({ value }) => value !== "" && held.has(value));
  const rows = choices.flatMap(({ title: name, value }, row) => {
    const focused = row === state.row;
    const checked = multi ? held.has(value) : row === chosen;
    const keys: Key[] = [...steps(state.row, row, "Up", "Down"), multi ? "Space" : "Enter"];
    const role = multi ? "checkbox" : "radio";
    const control: Control = { id: `row-${row}`, role, name, group: groupOf(state, field), checked, focused, keys };
    const style = focused ? FOCUS : checked ? (multi ? TICKED : CHOSEN) : undefined;
    return controlled(control, snugParagraph([...rowLead(multi, focused, checked, style), run(name, style)], width));
  });
  return [
    ...paragraph(title ? [run(`${title}:`, BOLD)] : [], width),
    ...snugParagraph([run(description)], width),
    ...rows,
    ...drawOther(state, field, width),
  ];
}

/** What is typed here goes to Copilot's own prompt, below the dialog. */
function drawOther(state: State, field: FormField, width: number): Line[] {
  const row = field.choices.length;
  const focused = state.row === row;
  const typed = typedValue(field, state.values[state.tab]);
  const resting = typed === undefined ? "Other (type your answer)" : `Other: ${typed}`;
  const multi = field.kind === "multi";
  const style = focused ? FOCUS : typed !== undefined ? (multi ? TICKED : CHOSEN) : undefined;
  const start = rowLead(multi, focused, typed !== undefined, style);
  const text = [run(focused ? "Other (type your answer below)" : resting, style)];
  const control: Control = {
    id: "other",
    role: "textbox",
    name: "Other (type your answer)",
    group: groupOf(state, field),
    focused,
    value: state.input.text,
    keys: steps(state.row, row, "Up", "Down"),
  };
  return controlled(control, hang(start, paragraph(text, Math.max(1, width - (multi ? 4 : 2)))));
}

function rowLead(multi: boolean, focused: boolean, checked: boolean, style?: Style): Line {
  if (!multi) return [mark(focused ? "❯ " : checked ? "✓ " : "  ", style)];
  return [mark(focused ? "❯ " : "  ", style), checked ? mark("✓ ", { ...style, ...TICKED }) : mark("• ", style)];
}

function drawInput({ input }: State, { title, description = "" }: FormField, width: number): Line[] {
  const room = Math.max(1, width - 3);
  const rows = breakInput(safe(input.text), room);
  let passed = 0;
  const cursorRow = rows.findIndex((row) => (passed += row.length) > input.cursor);
  const top = Math.max(0, cursorRow + 1 - INPUT_ROWS);
  const shown = rows.slice(top, top + INPUT_ROWS).map((row) => [run(row)]);
  const value = input.text;
  const control: Control = { id: "input", role: "textbox", name: title, description, focused: true, value, keys: [] };
  const rule = [mark("─".repeat(width), DIM)];
  return [
    ...snugParagraph([run(title, BOLD)], width),
    ...paragraph([run(description)], width),
    rule,
    ...controlled(control, hang([mark("❯ ")], shown)),
    rule,
  ];
}

function groupOf({ fields, message }: State, { title, description }: FormField): string {
  return description || (fields.length === 1 && message) || title;
}

function hintLine({ fields, tab, input }: State): Line {
  const field = fields[tab];
  const shown = [
    field?.choices.length && keyHint("↑/↓", "select"),
    field && adjustable(field, input) && keyHint("↑/↓", "adjust"),
    field?.kind === "multi" && keyHint("space", "toggle"),
    keyHint("enter", "accept", "Enter"),
    tab < fields.length - 1 && keyHint("tab", "next", "Tab"),
    tab > 0 && keyHint("shift+tab", "prev", "BTab"),
    keyHint("ctrl+d", "decline", "C-d"),
    keyHint("esc", "cancel", "Escape"),
  ].flatMap((each) => (each ? [each] : []));
  return shown.flatMap((each, index) => (index > 0 ? [mark(" · "), ...each] : each));
}
