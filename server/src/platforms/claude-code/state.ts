import { changedAt } from "../../questions/collections";
import type { Json } from "../../questions/model";
import type { Key, Picked } from "../dialog";
import { edit, EMPTY_INPUT, fieldWith, type TextInput, typedBy } from "../screen/text-input";
import { type ShownQuestion, questionsOf } from "./questions";
import { TYPED_ROW_ID } from "./schema";

export interface State {
  readonly questions: readonly ShownQuestion[];
  readonly drafts: readonly DraftAnswer[];
  /** One past the last question is the review. */
  readonly tab: number;
  /** After the options comes the typed row, and after that a multi-select's button. */
  readonly row: number;
  /** Where the cursor was before it went to the button. */
  readonly cameFrom?: number;
  readonly end?: "answered" | "dismissed";
}

/** What the user has done on one question so far. */
export interface DraftAnswer {
  /** Rows, in the order in which they were chosen. */
  readonly chosen: readonly number[];
  readonly input: TextInput;
}

const UNTOUCHED: DraftAnswer = { chosen: [], input: EMPTY_INPUT };

export function open(input: Json): State {
  const questions = questionsOf(input);
  return { questions, drafts: questions.map(() => UNTOUCHED), tab: 0, row: 0 };
}

export function draftOf({ drafts, tab }: State, index = tab): DraftAnswer {
  return drafts[index] ?? UNTOUCHED;
}

export function isTyping({ questions, tab, row }: State): boolean {
  return row === questions[tab]?.options.length;
}

/** The cursor is on an option that Claude Code mistakes for its typed row. */
export function isOnTwin({ questions, tab, row }: State): boolean {
  return questions[tab]?.options[row]?.written === TYPED_ROW_ID;
}

export function isOnButton({ questions, tab, row }: State): boolean {
  return row > (questions[tab]?.options.length ?? Infinity);
}

export interface Reply {
  readonly question: ShownQuestion;
  /** Empty while there is none. */
  readonly text: string;
  /** What was typed, where an option was chosen instead. */
  readonly note?: string;
  /** It says nothing that the model did not offer. */
  readonly offered: boolean;
  readonly picked: Picked;
}

export function repliesOf(state: State): Reply[] {
  return state.questions.map((question, index) => replyOf(question, draftOf(state, index)));
}

function replyOf(question: ShownQuestion, { chosen, input }: DraftAnswer): Reply {
  const { options, multi } = question;
  const own = input.text;
  const rows = chosen.filter((row) => row < options.length);
  const typed = chosen.includes(options.length) && own.trim() ? [own] : [];
  const parts = [...rows.map((row) => options[row]?.label ?? ""), ...typed];
  const note = !multi && rows.length > 0 ? own.trim() : "";
  return {
    question,
    text: parts.map((part) => (multi && /, |"/.test(part) ? JSON.stringify(part) : part)).join(", "),
    note: note || undefined,
    offered: !note && parts.every((part) => options.some(({ written }) => written === part)),
    picked: typed.length > 0 ? { rows, typed: own } : { rows },
  };
}

/** The state after one keystroke. */
export function afterKey(state: State, pressed: Key): State {
  if (state.end) return state;
  const key = SYNONYMS[pressed] ?? pressed;
  if (key === "Escape") return { ...state, end: "dismissed" };
  const question = state.questions[state.tab];
  if (question && isTyping(state)) return inField(state, question, key);
  if (question && isOnButton(state)) return onButton(state, question, key);

  const batch = state.questions.length > 1;
  if ((batch || !question) && (key === "Left" || key === "BTab")) return openTab(state, state.tab - 1);
  if (batch && (key === "Right" || key === "Tab")) return openTab(state, state.tab + 1);
  return question ? onList(state, question, key) : inReview(state, key);
}

const SYNONYMS: Partial<Record<Key, Key>> = { "C-p": "Up", "C-n": "Down" };

function inReview(state: State, key: Key): State {
  if (["Up", "Down", "type:j", "type:k"].includes(key)) return { ...state, row: 1 - state.row };
  const row = key === "Enter" ? state.row : ["type:1", "type:2"].indexOf(key);
  return row < 0 ? state : { ...state, end: row === 0 ? "answered" : "dismissed" };
}

function inField(state: State, question: ShownQuestion, key: Key): State {
  const { input } = draftOf(state);
  if (key === "Up" || (question.multi && key === "BTab")) return focus(state, state.row - 1);
  if (question.multi && (key === "Down" || key === "Enter" || key === "Tab")) return focus(state, state.row + 1);
  if (key === "Enter") return choose(state, question, state.row);
  const edited = edit(input, key === "Down" ? "End" : key);
  return edited ? typeIn(state, question, edited) : state;
}

function onList(state: State, question: ShownQuestion, key: Key): State {
  const field = question.options.length;
  if (key === "Home" || key === "End") return focus(state, key === "Home" ? 0 : field);
  if (key === "Up" || (question.multi && key === "BTab")) return focus(state, state.row === 0 ? field : state.row - 1);
  if (key === "Down") return isOnTwin(state) ? state : focus(state, state.row + 1);
  if (question.multi && (key === "Tab" || key === "Right")) return focus(state, field + 1);
  if (key === "Space" && !question.multi) return state;
  if (key === "Enter" || key === "Space") return choose(state, question, state.row);

  const text = typedBy(key);
  if (!text) return state;
  const row = /^[1-9]$/.test(text) ? Number(text) - 1 : Infinity;
  return row <= field ? choose(state, question, row) : inField(focus(state, field), question, key);
}

function onButton(state: State, question: ShownQuestion, key: Key): State {
  const field = question.options.length;
  if (key === "Enter") return advance(state);
  if (key === "Up" || key === "BTab") return focus(state, field);
  if (key === "Left") return focus(state, state.cameFrom ?? field);
  // The list still takes what is typed, but a digit counts only if its cursor was left on an option.
  if (!key.startsWith("type:") || (state.cameFrom === field && /^type:\d/.test(key))) return state;
  return onList(state, question, key);
}

function focus(state: State, row: number): State {
  const { text } = draftOf(state).input;
  return change({ ...state, row, cameFrom: state.row }, { input: fieldWith(text) });
}

function choose(state: State, question: ShownQuestion, row: number): State {
  const { chosen, input } = draftOf(state);
  if (question.multi) {
    return change(state, { chosen: chosen.includes(row) ? chosen.filter((each) => each !== row) : [...chosen, row] });
  }
  if (row === question.options.length && !input.text.trim()) {
    return change({ ...state, row }, { input: EMPTY_INPUT });
  }
  return advance(change(state, { chosen: [row] }));
}

/** In a multi-select, typing ticks the row and emptying it takes the tick away. */
function typeIn(state: State, question: ShownQuestion, input: TextInput): State {
  const { chosen, input: before } = draftOf(state);
  if (!question.multi || input.text === before.text) return change(state, { input });
  const others = chosen.filter((row) => row !== state.row);
  return change(state, { input, chosen: input.text ? [...others, state.row] : others });
}

/** A lone question is sent at once, unless it is a multi-select with nothing ticked. */
function advance(state: State): State {
  const { chosen, input } = draftOf(state);
  const field = state.questions[state.tab]?.options.length;
  const answered = chosen.some((row) => row !== field || input.text.trim());
  return state.questions.length === 1 && answered ? { ...state, end: "answered" } : openTab(state, state.tab + 1);
}

function openTab(state: State, tab: number): State {
  if (tab < 0 || tab > state.questions.length) return state;
  const question = state.questions[tab];
  const [chosen = 0] = draftOf(state, tab).chosen;
  return { ...state, tab, row: question && !question.multi && chosen < question.options.length ? chosen : 0 };
}

function change(state: State, changes: Partial<DraftAnswer>): State {
  return { ...state, drafts: changedAt(state.drafts, state.tab, changes) };
}
