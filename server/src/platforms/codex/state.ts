import { changedAt } from "../../questions/collections";
import type { Json } from "../../questions/model";
import type { Key, Picked } from "../dialog";
import { EMPTY_INPUT, type TextInput, typedBy } from "../screen/text-input";
import { keptOptions, questionsOf } from "./call";
import { compose } from "./composer";

export interface State {
  /** How many questions the call has. */
  readonly total: number;
  /** A question leaves this list as soon as it is answered or skipped. */
  readonly pending: readonly Pending[];
  readonly current: number;
  readonly sent: readonly Sent[];
  /** The question that left the list last, which the preview keeps in view once the picker has closed. */
  readonly last?: Pending;
  readonly collapsed: boolean;
  readonly interrupted: boolean;
}

export interface Pending {
  /** Its place in the call, as an option's `index` is in its question. */
  readonly index: number;
  readonly title: string;
  readonly options: readonly { readonly index: number; readonly text: string }[];
  /** The row after the last option takes typed text. */
  readonly row: number;
  readonly input: TextInput;
}

export interface Sent {
  readonly index: number;
  readonly title: string;
  readonly answer: string;
  readonly picked: Picked;
}

export function open(input: Json): State {
  const pending = questionsOf(input).map(({ title, options }, index) => {
    const kept = keptOptions(options ?? []).map((at) => ({ index: at, text: options?.[at] ?? "" }));
    return { index, title, options: kept, row: 0, input: EMPTY_INPUT };
  });
  return { total: pending.length, pending, current: 0, sent: [], collapsed: false, interrupted: false };
}

export function isTyping({ row, options }: Pending): boolean {
  return row === options.length;
}

/** The state after one keystroke. */
export function afterKey(state: State, key: Key): State {
  const { pending, current } = state;
  const question = pending[current];
  if (!question || state.interrupted) return state;
  if (state.collapsed) {
    if (key === "Escape" || key === "C-c") return { ...state, interrupted: true };
    return key === "S-Left" || key === "M-Up" ? { ...state, collapsed: false } : state;
  }
  switch (key) {
    case "Escape":
      return { ...state, collapsed: true };
    case "S-Left":
    case "M-Up":
      return { ...state, current: Math.min(current + 1, pending.length - 1) };
    case "S-Right":
    case "M-Down":
      return current === 0 ? { ...state, collapsed: true } : { ...state, current: current - 1 };
    case "C-]":
      return remove(state);
    case "C-c":
      return isTyping(question) && question.input.text
        ? change(state, { input: EMPTY_INPUT })
        : { ...state, interrupted: true };
    case "Up":
    case "Down":
      return move(state, question, key === "Up" ? -1 : 1);
    default:
      return isTyping(question) ? pressInText(state, question, key) : pressOnOption(state, question, key);
  }
}

function pressInText(state: State, { input }: Pending, key: Key): State {
  const typed = input.text.trim();
  // Tab holds the answer back until the turn ends, where Enter sends it at once.
  if (typed && (key === "Enter" || key === "Tab")) return send(state, typed, { rows: [], typed });
  return change(state, { input: key === "Tab" ? EMPTY_INPUT : compose(input, key) });
}

function pressOnOption(state: State, question: Pending, key: Key): State {
  const { options, input } = question;
  if (key === "C-p" || key === "C-k") return move(state, question, -1);
  if (key === "C-n" || key === "C-j") return move(state, question, 1);
  if (key === "Home" || key === "End") return change(state, { row: key === "Home" ? 0 : options.length });

  const typed = typedBy(key);
  if (typed === undefined && key !== "Enter") return state;
  const row = typed === undefined ? question.row : /^[1-9]$/.test(typed) ? Number(typed) - 1 : -1;
  const option = options[row];
  if (option) return send(change(state, { row }), option.text.trim(), { rows: [option.index] });
  return change(state, { row: options.length, input: row === options.length ? input : compose(input, key) });
}

function move(state: State, { row, options }: Pending, by: number): State {
  const rows = options.length + 1;
  return change(state, { row: (row + by + rows) % rows });
}

function change(state: State, changes: Partial<Pending>): State {
  return { ...state, pending: changedAt(state.pending, state.current, changes) };
}

function send(state: State, answer: string, picked: Picked): State {
  const { index = 0, title = "" } = state.pending[state.current] ?? {};
  return remove({ ...state, sent: [...state.sent, { index, title, answer, picked }] });
}

function remove(state: State): State {
  const pending = state.pending.filter((_, at) => at !== state.current);
  const last = state.pending[state.current];
  return { ...state, pending, last, current: state.current < pending.length ? state.current : 0 };
}
