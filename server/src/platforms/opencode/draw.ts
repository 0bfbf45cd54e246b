import type { Control, Key, Line, Screen, Style } from "../dialog";
import {
  button,
  controlled,
  gap,
  hang,
  mark,
  onBackground,
  run,
  tabControl,
  widthOf,
  withFillers,
} from "../screen/runs";
import { safe } from "../screen/text";
import { steps, withCursor, type TextInput } from "../screen/text-input";
import { type BoxedText, paragraph, sideBySide, spareCells } from "./layout";
import { SCHEMA } from "./schema";
import { draftOf, hasTabs, isTypedChosen, type ShownQuestion, type State } from "./state";

const TEXT: Style = { color: "#EEEEEE" };
const MUTED: Style = { color: "#808080" };
const FOCUS: Style = { color: "#5C9CF5" };
const FOCUSED_NUMBER: Style = { color: "#6A91C6" };
const CHOSEN: Style = { color: "#7FD88F" };
const MISSING: Style = { color: "#E06C75" };
const OPEN_TAB: Style = { color: "#0A0A0A" };
const ACCENT = "#9D7CD8";
const PANEL = "#141414";
const FOCUSED_ROW = "#1E1E1E";

const TYPED_ROW = SCHEMA.limits.addedRow;

/** A terminal wider than this gives some of its columns to the sidebar. */
const SIDEBAR = { above: 120, columns: 42 };

export function draw(state: State, columns: number): Screen {
  const panel = columns - 4 - (columns > SIDEBAR.above ? SIDEBAR.columns : 0);
  const inner = Math.max(4, panel - 6);
  const question = state.questions[state.tab];
  const sections = [
    ...(hasTabs(state) ? [tabLines(state, inner)] : []),
    ...(question ? questionSections(state, question, inner) : reviewSections(state, inner)),
    hintLines(state, question, inner),
  ];
  return [[], ...sections.flatMap((lines) => [...lines, []])].map((line) => {
    const framed = [
      mark("┃", { color: ACCENT }),
      gap(2),
      ...withFillers(line, spareCells),
      gap(panel - 3 - widthOf(line)),
    ];
    return [gap(2), ...onBackground(framed, PANEL)];
  });
}

function tabLines(state: State, columns: number): Line[] {
  const tabs = [...state.questions.map(({ header }) => header), "Confirm"].map((name, index): BoxedText => {
    const checked = index === state.tab;
    const keys = [...leaveField(state), ...steps(state.tab, index, "Left", "Right")];
    const control = tabControl(index, safe(name, " "), checked, keys);
    const style = checked ? OPEN_TAB : draftOf(state, index).answers.length > 0 ? TEXT : MUTED;
    const background = checked ? ACCENT : undefined;
    return { text: [{ ...run(name, style), control }], box: { left: 1, right: 1, background } };
  });
  return sideBySide(tabs, 1, columns);
}

function questionSections(state: State, question: ShownQuestion, columns: number): Line[][] {
  const { text, multi, options } = question;
  const rows = [...options.keys(), options.length].flatMap((row) => rowLines(state, question, row, columns));
  return [paragraph([run(text + (multi ? " (select all that apply)" : ""), TEXT)], columns), rows];
}

function rowLines(state: State, question: ShownQuestion, row: number, columns: number): Line[] {
  const option = question.options[row];
  const draft = draftOf(state);
  const focused = row === state.row;
  const chosen = option ? draft.answers.includes(option.label) : isTypedChosen(draft);
  const background = focused ? FOCUSED_ROW : undefined;
  const style = focused ? FOCUS : chosen ? CHOSEN : TEXT;
  const tick = question.multi ? [mark(chosen ? "[✓] " : "[ ] ", style)] : [];
  const items: BoxedText[] = [
    { text: [mark(`${row + 1}.`, focused ? FOCUSED_NUMBER : MUTED)], box: { left: 0, right: 1, background } },
    { text: [...tick, run(option?.label ?? TYPED_ROW, style)], box: { left: 0, right: 0, background } },
    ...(question.multi ? [] : [{ text: [mark(chosen ? " ✓" : "", CHOSEN)] }]),
  ];
  const below = option ? paragraph([run(option.description, MUTED)], columns - 3) : typedLines(state, columns - 3);
  const lines = [...sideBySide(items, 0, columns), ...hang([gap(3)], below)];
  return controlled(controlOf(state, question, row, chosen), lines);
}

function typedLines(state: State, columns: number): Line[] {
  if (state.field) return fieldLines(state.field, columns);
  const { typed } = draftOf(state);
  return typed ? paragraph([run(typed, MUTED)], columns) : [];
}

const FIELD_LINES = 6;

/** The cursor is the terminal's own, so it takes no room and is put in after the text has wrapped. */
function fieldLines({ text, cursor }: TextInput, columns: number): Line[] {
  const rows = paragraph([run(text || TYPED_ROW)], columns).map((line) => line[0]?.text ?? "");
  let before = cursor;
  let current = 0;
  while (current < rows.length - 1 && before >= (rows[current]?.length ?? 0)) before -= rows[current++]?.length ?? 0;
  const style = text ? TEXT : MUTED;
  const lines = rows.map((row, index) =>
    index === current ? withCursor({ text: row, cursor: before }, style) : [run(row, style)],
  );
  const first = Math.max(0, current + 1 - FIELD_LINES);
  return lines.slice(first, first + FIELD_LINES);
}

function controlOf(state: State, question: ShownQuestion, row: number, checked: boolean): Control {
  const option = question.options[row];
  const shared = { id: `row-${state.tab}-${row}`, group: safe(question.text, " "), focused: row === state.row };
  const keys: Key[] = [...leaveField(state), ...steps(state.row, row, "Up", "Down"), "Enter"];
  if (!option) {
    const value = state.field?.text ?? draftOf(state).typed;
    return { ...shared, role: "textbox", name: TYPED_ROW, value, keys: state.field ? [] : keys };
  }
  const named = { name: safe(option.label, " "), description: safe(option.description, " ") || undefined };
  return { ...shared, ...named, role: question.multi ? "checkbox" : "radio", checked, keys };
}

/** An open field takes every key but these. */
function leaveField({ field }: State): Key[] {
  return field ? ["Escape"] : [];
}

function reviewSections(state: State, columns: number): Line[][] {
  const answers = state.questions.map(({ header }, index) => {
    const answer = draftOf(state, index).answers.join(", ");
    return paragraph([run(`${header}: `, MUTED), answer ? run(answer, TEXT) : run("(not answered)", MISSING)], columns);
  });
  return [[[run("Review", TEXT)]], ...answers];
}

function hintLines(state: State, question: ShownQuestion | undefined, columns: number): Line[] {
  const hint = (label: string, action: string, name?: string, key?: Key): BoxedText => {
    const text = [run(`${label} `, TEXT), run(action, MUTED)];
    return { text: name && key ? text.map((each) => button(each, name, name, ...leaveField(state), key)) : text };
  };
  const enter = question?.multi ? "toggle" : question && hasTabs(state) ? "confirm" : "submit";
  const hints = [
    ...(hasTabs(state) ? [hint("⇆", "tab", question && "Next", "Tab")] : []),
    ...(question ? [hint("↑↓", "select")] : []),
    hint("enter", enter, question ? undefined : "Submit", "Enter"),
    hint("esc", "dismiss", "Dismiss", "Escape"),
  ];
  return sideBySide(hints, 2, columns);
}
