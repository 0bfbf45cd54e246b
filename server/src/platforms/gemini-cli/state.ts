import type { Json } from "../../questions/model";
import type { CallOption } from "../call-building";
import type { Key, Picked } from "../dialog";
import { objectsAt, textAt } from "../json";
import { edit, EMPTY_INPUT, fieldWith, type TextInput, typedBy } from "../screen/text-input";
import { VISIBLE_ROWS } from "./schema";

export interface State {
  readonly questions: readonly ShownQuestion[];
  /** One past the last question is the review. */
  readonly tab: number;
  readonly answers: readonly Reply[];
  /** The rest belongs to the open tab, and is rebuilt from its answer when the tab changes. */
  readonly row: number;
  readonly firstRow: number;
  readonly ticked: readonly number[];
  readonly customTicked: boolean;
  readonly input: TextInput;
  /** The hints for typing follow the user out of a custom value's tab, until the cursor next moves. */
  readonly staleHints?: boolean;
  readonly end?: "answered" | "dismissed";
}

export interface Reply extends Picked {
  /** Empty while there is none. */
  readonly text: string;
}

/** A question of a call, as the dialog holds it. */
export interface ShownQuestion {
  readonly kind: "single" | "multi" | "text";
  readonly text: string;
  readonly header: string;
  readonly placeholder: string;
  readonly options: readonly CallOption[];
}

export type RowId = number | "all" | "custom" | "done";

function questionsOf(input: Json): ShownQuestion[] {
  return objectsAt(input, "questions").map((question) => {
    const written = objectsAt(question, "options").map((option) => ({
      label: withLineEnds(textAt(option, "label")),
      description: withLineEnds(textAt(option, "description").trim()),
    }));
    const choice = question.multiSelect === true && question.type === "choice" ? "multi" : "single";
    return {
      kind: question.type === "text" ? "text" : choice,
      text: withLineEnds(textAt(question, "question")),
      header: withLineEnds(textAt(question, "header")),
      placeholder: withLineEnds(textAt(question, "placeholder")),
      options: question.type === "yesno" ? ["Yes", "No"].map((label) => ({ label, description: "" })) : written,
    };
  });
}

/** An option's index, or a row that the agent adds. A text question is its field alone. */
export function rowIds({ kind, options }: ShownQuestion): RowId[] {
  if (kind === "text") return ["custom"];
  return kind === "multi" ? [...options.keys(), "all", "custom", "done"] : [...options.keys(), "custom"];
}

/** A backslash and an `n` become a line end, except in code and in a Windows path. */
function withLineEnds(text: string): string {
  if (!text.includes("\\n")) return text;
  return text.replace(/`[^`]*`|(?<![\w./\\:-])[A-Za-z]:\\\S*|\\\\|(?:\\r)?\\n/g, (found) =>
    /^\\[rn]/.test(found) ? "\n" : found,
  );
}

const FRESH_TAB = { row: 0, firstRow: 0, ticked: [], customTicked: false, input: EMPTY_INPUT };

export function open(input: Json): State {
  const questions = questionsOf(input);
  return { ...FRESH_TAB, questions, answers: questions.map(() => ({ text: "", rows: [] })), tab: 0 };
}

export function isTyping({ questions, tab, row }: State): boolean {
  const question = questions[tab];
  return !!question && rowIds(question)[row] === "custom";
}

/** The state after one keystroke. */
export function afterKey(state: State, key: Key): State {
  if (state.end) return state;
  const question = state.questions[state.tab];
  const typing = isTyping(state);
  if (key === "C-c" && typing) return typeIn(state, EMPTY_INPUT);
  if (key === "Escape" || key === "C-c") return { ...state, end: "dismissed" };

  const edited = typing ? edit(state.input, key) : undefined;
  const atEdge = (key === "Left" || key === "Right") && edited?.cursor === state.input.cursor;
  if (edited && !atEdge) return typeIn(state, edited);
  if (key === "Tab" || key === "Right") return openTab(state, state.tab + 1);
  if (key === "BTab" || key === "Left") return openTab(state, state.tab - 1);
  if (!question) return key === "Enter" ? { ...state, end: "answered" } : state;
  if (key === "Enter" && typing) {
    const answer = replyOf({ ...state, customTicked: true, ticked: question.kind === "multi" ? state.ticked : [] });
    return answer.text || question.kind === "text" ? submit(state, answer) : state;
  }
  return onList(state, question, key);
}

function onList(state: State, question: ShownQuestion, key: Key): State {
  const rows = rowIds(question);
  if (key === "Up" || key === "type:k") return focus(state, (state.row + rows.length - 1) % rows.length);
  if (key === "Down" || key === "type:j") return focus(state, (state.row + 1) % rows.length);
  if (key === "Enter" || key === "Space") return choose(state, question);

  // It takes Backspace for a character, and starts a custom value with it.
  const text = key === "BSpace" ? "\x7F" : typedBy(key);
  if (!text) return state;
  if (!/^\d$/.test(text)) return typeIn(focus(state, rows.indexOf("custom")), fieldWith(text));
  const row = Number(text) - 1;
  return row in rows ? choose(focus(state, row), question) : state;
}

function focus(state: State, row: number): State {
  const firstRow = Math.max(Math.min(state.firstRow, row), row - VISIBLE_ROWS + 1);
  return { ...state, row, firstRow, staleHints: state.staleHints && row === state.row };
}

function choose(state: State, question: ShownQuestion): State {
  const { ticked, input } = state;
  const row = rowIds(question)[state.row] ?? "custom";
  if (row === "done") return submit(state, replyOf(state));
  if (question.kind === "single") {
    const custom = row === "custom";
    const answer = replyOf({ ...state, customTicked: custom, ticked: custom ? [] : [state.row] });
    return answer.text ? submit(state, answer) : state;
  }
  if (row === "custom") return noted({ ...state, customTicked: !state.customTicked || !!input.text.trim() });
  const all = [...question.options.keys()];
  if (row === "all") return noted({ ...state, ticked: ticked.length === all.length ? [] : all });
  return noted({ ...state, ticked: all.filter((index) => ticked.includes(index) !== (index === row)) });
}

function typeIn(state: State, input: TextInput): State {
  if (!input.text.trim()) return noted({ ...state, input });
  const ticked = state.questions[state.tab]?.kind === "multi" ? state.ticked : [];
  return noted({ ...state, input, ticked, customTicked: true });
}

function replyOf({ questions, tab, ticked, customTicked, input }: State): Reply {
  const labels = ticked.map((index) => questions[tab]?.options[index]?.label);
  const typed = customTicked && input.text.trim();
  if (!typed) return { text: labels.join(", "), rows: ticked };
  return { text: [...labels, typed].join(", "), rows: ticked, typed };
}

/** Whatever is ticked or typed counts as the answer at once, with no Enter. */
function noted(state: State, answer = replyOf(state)): State {
  return { ...state, answers: state.answers.map((each, index) => (index === state.tab ? answer : each)) };
}

function submit(state: State, answer: Reply): State {
  const next = noted(state, answer);
  return state.questions.length > 1 ? openTab(next, state.tab + 1) : { ...next, end: "answered" };
}

/** A tab remembers only its answer's text, so a ticked label with a comma in it comes back as typed text. */
function openTab(state: State, tab: number): State {
  const { questions, answers } = state;
  if (questions.length < 2 || tab < 0 || tab > questions.length) return state;
  const staleHints = questions[state.tab]?.kind !== "text" && (isTyping(state) || state.staleHints);
  const fresh = { ...FRESH_TAB, questions, answers, tab, staleHints };
  const question = questions[tab];
  const answer = answers[tab]?.text;
  if (!question || !answer) return fresh;

  const labels = question.kind === "text" ? [] : question.options.map(({ label }) => label);
  const pieces = question.kind === "multi" ? answer.split(", ") : [answer];
  const ticked = [...labels.keys()].filter((index) => pieces.some((piece) => labels.indexOf(piece) === index));
  const text = pieces.find((piece) => !labels.includes(piece)) ?? "";
  return noted({ ...fresh, ticked, customTicked: !!text, input: { text, cursor: 0 } });
}
