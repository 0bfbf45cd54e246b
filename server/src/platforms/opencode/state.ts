import { changedAt } from "../../questions/collections";
import type { Json } from "../../questions/model";
import type { CallOption } from "../call-building";
import type { Key } from "../dialog";
import { objectsAt, textAt } from "../json";
import { edit, EMPTY_INPUT, fieldWith, type TextInput } from "../screen/text-input";

export interface State {
  readonly questions: readonly ShownQuestion[];
  readonly drafts: readonly DraftAnswer[];
  /** One past the last question is Confirm. */
  readonly tab: number;
  /** One past the last option is the typed row. */
  readonly row: number;
  /** Present while the typed row's field is open. */
  readonly field?: TextInput;
  readonly end?: "answered" | "dismissed";
}

export interface ShownQuestion {
  readonly text: string;
  readonly header: string;
  readonly multi: boolean;
  readonly options: readonly CallOption[];
}

/** What the user has done on one question so far. */
export interface DraftAnswer {
  /** In the order chosen. OpenCode keeps texts and not rows, so options that share a label are ticked together. */
  readonly answers: readonly string[];
  /** What the typed row holds, chosen or not. */
  readonly typed: string;
}

const UNTOUCHED: DraftAnswer = { answers: [], typed: "" };

export function open(input: Json): State {
  const questions = objectsAt(input, "questions").map((question) => ({
    text: textAt(question, "question"),
    header: textAt(question, "header"),
    multi: question.multiple === true,
    options: objectsAt(question, "options").map((option) => ({
      label: textAt(option, "label"),
      description: textAt(option, "description"),
    })),
  }));
  return { questions, drafts: questions.map(() => UNTOUCHED), tab: 0, row: 0 };
}

export function draftOf({ drafts, tab }: State, index = tab): DraftAnswer {
  return drafts[index] ?? UNTOUCHED;
}

/** A lone single choice has no tabs, and is sent as soon as it is made. */
export function hasTabs({ questions }: State): boolean {
  return questions.length !== 1 || questions.some(({ multi }) => multi);
}

export function isTypedChosen({ answers, typed }: DraftAnswer): boolean {
  return typed !== "" && answers.includes(typed);
}

/** The state after one keystroke. */
export function afterKey(state: State, pressed: Key): State {
  if (state.end) return state;
  const question = state.questions[state.tab];
  if (question && state.field) return inField(state, question, state.field, pressed);

  const key = SYNONYMS[pressed] ?? pressed;
  const tabs = hasTabs(state) ? state.questions.length + 1 : 1;
  if (key === "Escape") return { ...state, end: "dismissed" };
  if (key === "Left") return { ...state, tab: (state.tab + tabs - 1) % tabs, row: 0 };
  if (key === "Right") return { ...state, tab: (state.tab + 1) % tabs, row: 0 };
  if (question) return onList(state, question, key);
  return key === "Enter" ? { ...state, end: "answered" } : state;
}

const SYNONYMS: Partial<Record<Key, Key>> = {
  "type:h": "Left",
  "type:j": "Down",
  "type:k": "Up",
  "type:l": "Right",
  Tab: "Right",
  "C-c": "Escape",
  "C-d": "Escape",
};

function onList(state: State, question: ShownQuestion, key: Key): State {
  const rows = question.options.length + 1;
  if (key === "Up") return { ...state, row: (state.row + rows - 1) % rows };
  if (key === "Down") return { ...state, row: (state.row + 1) % rows };
  if (key === "Enter") return pressRow(state, question);
  const row = /^type:[1-9]$/.test(key) ? Number(key.at(-1)) - 1 : rows;
  return row < rows ? pressRow({ ...state, row }, question) : state;
}

function pressRow(state: State, { multi, options }: ShownQuestion): State {
  const draft = draftOf(state);
  const option = options[state.row];
  if (option) return multi ? toggle(state, option.label) : choose(state, option.label);
  if (multi && isTypedChosen(draft)) return toggle(state, draft.typed);
  return { ...state, field: fieldWith(draft.typed) };
}

function inField(state: State, question: ShownQuestion, field: TextInput, key: Key): State {
  const closed = { ...state, field: undefined };
  if (key === "Escape") return closed;
  if (key === "C-c") return field.text ? { ...state, field: EMPTY_INPUT } : closed;
  if (key === "Enter") return submitField(closed, question, field.text.trim());
  return { ...state, field: edit(field, key) ?? field };
}

function submitField(state: State, { multi }: ShownQuestion, typed: string): State {
  const before = draftOf(state);
  if (typed && !multi) return choose(change(state, { typed }), typed);
  const others = before.answers.filter((answer) => !before.typed || answer !== before.typed);
  return change(state, { typed, answers: !typed || others.includes(typed) ? others : [...others, typed] });
}

function choose(state: State, answer: string): State {
  const chosen = change(state, { answers: [answer] });
  return hasTabs(state) ? { ...chosen, tab: state.tab + 1, row: 0 } : { ...chosen, end: "answered" };
}

function toggle(state: State, answer: string): State {
  const { answers } = draftOf(state);
  const others = answers.filter((each) => each !== answer);
  return change(state, { answers: answers.includes(answer) ? others : [...answers, answer] });
}

function change(state: State, changes: Partial<DraftAnswer>): State {
  return { ...state, drafts: changedAt(state.drafts, state.tab, changes) };
}
