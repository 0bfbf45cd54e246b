import type { Control, Key, Line } from "../dialog";
import { flexRow, type FlexItem } from "../screen/flex";
import { button, controlled, gap, hang, mark, onBackground, run, widthOf } from "../screen/runs";
import { fit, safe } from "../screen/text";
import { steps, withCursor, type TextInput } from "../screen/text-input";
import { inlineRuns } from "./inline-markdown";
import { SCHEMA, VISIBLE_ROWS } from "./schema";
import { type ShownQuestion, type RowId, rowIds, type State } from "./state";
import { FOCUS_BACKGROUND, GREEN, paragraph, SECONDARY, textItem } from "./text";

/** The text field, or the rows that are in view between their scroll arrows. */
export function answerLines(state: State, question: ShownQuestion, columns: number): Line[] {
  if (question.kind === "text") {
    const input = fieldItem(state.input, question.placeholder || "Enter your response", true, columns - 3);
    const lines = flexRow([textItem(mark("> ", GREEN)), input], columns);
    return [...controlled(controlOf(state, question, 0), lines), []];
  }
  const rows = rowIds(question);
  const { firstRow } = state;
  const lines = rows
    .slice(firstRow, firstRow + VISIBLE_ROWS)
    .flatMap((row, index) => rowLines(state, question, row, firstRow + index, columns));
  if (rows.length <= VISIBLE_ROWS) return lines;

  const arrow = (sign: string, name: string, to: number): Line => [
    to in rows ? button(run(sign), name, name, ...steps(state.row, to, "Up", "Down")) : mark(sign, SECONDARY),
  ];
  return [arrow("▲", "Scroll up", firstRow - 1), ...lines, arrow("▼", "Scroll down", firstRow + VISIBLE_ROWS)];
}

const ADDED = {
  all: { label: "All of the above", description: "Select all options" },
  custom: { label: SCHEMA.limits.addedRow, description: "" },
  done: { label: "Done", description: "Finish selection" },
};

function wording({ options }: ShownQuestion, row: RowId) {
  return (typeof row === "number" ? options[row] : ADDED[row]) ?? ADDED.custom;
}

function isTicked({ ticked, customTicked }: State, { options }: ShownQuestion, row: RowId): boolean {
  if (typeof row === "number") return ticked.includes(row);
  return row === "all" ? ticked.length === options.length : row === "custom" && customTicked;
}

function rowLines(state: State, question: ShownQuestion, row: RowId, index: number, columns: number): Line[] {
  const focused = index === state.row;
  const ticked = isTicked(state, question, row);
  const multi = question.kind === "multi";
  const boxed = multi && row !== "done";
  const focus = focused ? GREEN : undefined;
  const lead = [mark(focused ? "● " : "  ", focus), ...(row === "done" ? [] : [mark(`${index + 1}. `, focus)])];
  const room = columns - widthOf(lead);
  const { label, description } = wording(question, row);

  const items: FlexItem[] = boxed
    ? [{ ...textItem(mark(ticked ? "[x]" : "[ ]", ticked ? GREEN : SECONDARY)), box: true }]
    : [];
  if (row === "custom") {
    const field = fieldItem(state.input, question.placeholder || label, focused, room - (multi ? 5 : 4));
    items.push(textItem(gap(1)), field);
  } else {
    items.push(textItem(run(` ${label}`, { ...(ticked && !multi ? GREEN : focus), bold: row === "done" })));
  }
  if (ticked && !multi && !(row === "custom" && focused)) items.push(textItem(mark(" ✓", GREEN)));

  const indent = boxed ? 4 : 1;
  const below = description ? hang([gap(indent)], paragraph(inlineRuns(description, SECONDARY), room - indent)) : [];
  const lines = hang(lead, [...flexRow(items, room), ...below]);
  const lit = (line: Line) => onBackground([...line, gap(columns - widthOf(line))], FOCUS_BACKGROUND);
  return controlled(controlOf(state, question, index), focused ? lines.map(lit) : lines);
}

function controlOf(state: State, question: ShownQuestion, index: number): Control {
  const row = rowIds(question)[index] ?? "custom";
  const { label, description } = wording(question, row);
  const group = safe(question.text, " ");
  const move: Key[] = steps(state.row, index, "Up", "Down");
  const shared = { id: `row-${state.tab}-${index}`, group, focused: index === state.row };
  if (row === "custom") {
    const name = question.kind === "text" ? group : label;
    const hint = safe(question.placeholder, " ") || undefined;
    return { ...shared, role: "textbox", name, description: hint, value: safe(state.input.text, ""), keys: move };
  }
  const named = { ...shared, name: safe(label, " "), description: safe(description, " ") || undefined };
  const keys: Key[] = [...move, "Enter"];
  if (row === "done") return { ...named, role: "button", keys };
  const role = question.kind === "multi" ? "checkbox" : "radio";
  return { ...named, role, checked: isTicked(state, question, row), keys };
}

/** Typed text shows three lines at most, those up to the cursor. */
function fieldItem(input: TextInput, placeholder: string, focused: boolean, columns: number): FlexItem {
  if (!input.text) {
    const hint = focused ? withCursor({ text: placeholder, cursor: 0 }, SECONDARY) : [run(placeholder, SECONDARY)];
    return { draw: (width) => paragraph(hint, width), box: true };
  }
  const rows = fieldRows(input.text, Math.max(2, columns));
  const current = rows.filter(({ start }) => start <= input.cursor).length - 1;
  const lines = rows.map(({ text, start }, index) =>
    focused && index === current ? withCursor({ text, cursor: input.cursor - start }) : [run(text)],
  );
  const first = Math.max(0, current - 2);
  const shown = lines.slice(first, first + 3).flatMap((line) => paragraph(line, Infinity));
  return { draw: () => shown, box: true, rigid: true };
}

function fieldRows(text: string, columns: number): { text: string; start: number }[] {
  const rows = [];
  for (let start = 0; start < text.length;) {
    const most = fit(text.slice(start, start + columns * 16), columns) || text.slice(start);
    const space = start + most.length < text.length ? most.lastIndexOf(" ") : -1;
    const row = space > 0 ? most.slice(0, space) : most;
    rows.push({ text: row, start });
    start += row.length + (text[start + row.length] === " " ? 1 : 0);
  }
  return rows;
}
