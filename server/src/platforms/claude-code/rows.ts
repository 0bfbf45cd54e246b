import { columnsOf } from "../../questions/width";
import type { Control, Key, Line, Run } from "../dialog";
import { controlled, gap, hang, mark, run, slice, widthOf } from "../screen/runs";
import { fit, shorten } from "../screen/text";
import { steps, withCursor, type TextInput } from "../screen/text-input";
import type { ShownQuestion } from "./questions";
import { SCHEMA, TYPED_ROW_ID } from "./schema";
import { repliesOf, draftOf, type State } from "./state";
import { FOCUS, paragraph, QUIET, TICK } from "./text";

/** The options, the typed row and a multi-select's button. */
export function rowLines(state: State, question: ShownQuestion, columns: number): Line[] {
  const field = question.options.length;
  const scrolls = state.row < field && question.options.some(({ written }) => written === TYPED_ROW_ID);
  const rows = Array.from({ length: scrolls ? field : field + 1 }, (_, row) => {
    const more = scrolls && row === field - 1 && row !== state.row;
    return optionLines(state, question, row, more ? mark("↓ ", QUIET) : pointer(row === state.row), columns);
  });
  return question.multi ? [...rows.flat(), ...buttonLines(state, field + 1)] : rows.flat();
}

export function pointer(focused: boolean): Run {
  return mark(focused ? "❯ " : "  ", FOCUS);
}

function optionLines(state: State, question: ShownQuestion, row: number, sign: Run, columns: number): Line[] {
  const { chosen, input } = draftOf(state);
  const option = question.options[row];
  const focused = row === state.row;
  const checked = chosen.includes(row);
  const box = mark(checked ? "[✔] " : "[ ] ", checked ? TICK : undefined);
  const lead = [sign, mark(`${row + 1}. `, QUIET), ...(question.multi ? [box] : [])];
  const room = columns - widthOf(lead);

  const ticked = checked && !question.multi;
  const style = ticked ? TICK : focused ? FOCUS : undefined;
  const text = option
    ? run(option.label, style)
    : input.text
      ? run(input.text, style)
      : run(SCHEMA.limits.addedRow, QUIET);
  const draw = (width: number) => (focused && !option ? fieldLines(input, width) : paragraph([text], width));
  const label = ticked ? withTick(draw, room) : draw(room);
  const description = option?.description ? paragraph([run(option.description, QUIET)], room) : [];
  return controlled(controlOf(state, question, row), hang(lead, [...label, ...description]));
}

/** The tick stands at the right of the label's first line, and takes two columns from all of them. */
function withTick(draw: (columns: number) => Line[], columns: number): Line[] {
  const [first = [], ...rest] = draw(columns - 2);
  const padding = rest.length > 0 ? columns - 2 - widthOf(first) : 0;
  return [[...first, gap(padding), mark(" ✔", TICK)], ...rest];
}

/** The field keeps a column for its cursor. Its placeholder is cut, not wrapped, and may reach into the margin. */
function fieldLines(input: TextInput, columns: number): Line[] {
  if (!input.text) return [withCursor({ text: shorten(SCHEMA.limits.addedRow, columns + 2), cursor: 0 }, QUIET)];
  const line = withCursor(input);
  const lines = paragraph(slice(line, 0, input.text.length), columns - 1);
  if (input.cursor < input.text.length) return lines;
  const spaces = gap(Math.min(columnsOf(input.text) - columnsOf(input.text.trimEnd()), 1));
  return [...lines.slice(0, -1), [...(lines.at(-1) ?? []), spaces, ...slice(line, input.text.length, Infinity)]];
}

function buttonLines(state: State, row: number): Line[] {
  const focused = row === state.row;
  const name = state.questions.length === 1 ? "Submit" : "Next";
  const keys: Key[] = [...steps(state.row, row, "Up", "Down"), "Enter"];
  const line = [pointer(focused), gap(3), run(name, { ...(focused ? FOCUS : {}), bold: true })];
  return controlled({ id: `row-${state.tab}-${row}`, role: "button", name, focused, keys }, [line]);
}

function controlOf(state: State, { lines, options, multi }: ShownQuestion, row: number): Control {
  const { chosen, input } = draftOf(state);
  const option = options[row];
  const move = steps(state.row, row, "Up", "Down");
  const shared = { id: `row-${state.tab}-${row}`, group: lines.join(" "), focused: row === state.row };
  if (!option) return { ...shared, role: "textbox", name: SCHEMA.limits.addedRow, value: input.text, keys: move };
  return {
    ...shared,
    role: multi ? "checkbox" : "radio",
    name: option.label || `Option ${row + 1}`,
    description: option.description || undefined,
    checked: chosen.includes(row),
    keys: [...move, "Enter"],
  };
}

/** The answers beside their headers, or under them where there is no room, and the choice to send them. */
export function reviewLines(state: State, columns: number): Line[] {
  const names = state.questions.map(({ header }, index) => `${header || `Q${index + 1}`}:`);
  const indent = Math.max(...names.map(columnsOf)) + 2;
  const answers = repliesOf(state).flatMap(({ text, note }, index) => {
    const name = names[index] ?? "";
    const texts = [text ? run(text) : run("Not answered", QUIET), ...(note ? [run(`Note: ${note}`, QUIET)] : [])];
    const needed = Math.max(ANSWER_COLUMNS.least, ...texts.map((each) => columnsOf(each.text)));
    const beside = columns - indent >= Math.min(needed, ANSWER_COLUMNS.most);
    const lines = texts.flatMap((each) => paragraph([each], beside ? columns - indent : columns));
    if (beside) return hang([run(name, QUIET), gap(indent - columnsOf(name))], lines);
    return [[run(fit(name, columns + 2), QUIET)], ...lines];
  });
  const buttons = ["Submit answers", "Cancel"].flatMap((name, row) => reviewButton(state, name, row, columns));
  return [...answers, [], ...buttons];
}

/** The room that an answer asks for beside its header. */
const ANSWER_COLUMNS = { least: 12, most: 20 };

function reviewButton(state: State, name: string, row: number, columns: number): Line[] {
  const focused = row === state.row;
  const keys: Key[] = [`type:${row + 1}`];
  const lead = [pointer(focused), mark(`${row + 1}. `, QUIET)];
  const lines = hang(lead, paragraph([run(name, focused ? FOCUS : undefined)], columns - 5));
  return controlled({ id: `review-${row}`, role: "button", name, focused, keys }, lines);
}
