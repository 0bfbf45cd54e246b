import { changedAt } from "../../questions/collections";
import type { Json } from "../../questions/model";
import { compose } from "../codex/composer";
import type { Key } from "../dialog";
import { EMPTY_INPUT, type TextInput } from "../screen/text-input";
import { type PlanQuestion, questionsOf } from "./call";

export interface State {
  readonly questions: readonly PlanQuestion[];
  /** One for each question. */
  readonly drafts: readonly DraftAnswer[];
  readonly current: number;
  /** Keys go to the note. On coming back to a question they go to its rows, though its note still shows. */
  readonly writing: boolean;
  /** The cursor's row, while Codex asks whether to submit with questions unanswered. */
  readonly confirming: 0 | 1 | null;
  readonly end?: "submitted" | "interrupted";
}

export interface DraftAnswer {
  /** The row after the last option is "None of the above". Backspace leaves the cursor on no row. */
  readonly row: number | null;
  /** Only a confirmed row and note are sent. Any change takes the confirmation back. */
  readonly confirmed: boolean;
  /** Null while the box for notes is shut. */
  readonly note: TextInput | null;
}

export function open(input: Json): State {
  const questions = questionsOf(input);
  const drafts = questions.map(() => ({ row: 0, confirmed: false, note: null }));
  return { questions, drafts, current: 0, writing: false, confirming: null };
}

/** The state after one keystroke. */
export function afterKey(state: State, key: Key): State {
  const after = pressOne(state, key);
  return after.writing && !after.drafts[after.current]?.note ? { ...after, writing: false } : after;
}

export function unconfirmed({ drafts }: State): number {
  return drafts.filter(({ confirmed }) => !confirmed).length;
}

function pressOne(state: State, key: Key): State {
  if (state.end) return state;
  if (state.confirming !== null) return pressInConfirmation(state, key);
  const draft = state.drafts[state.current];
  if (key === "Escape" && !draft?.note) return { ...state, end: "interrupted" };
  if (key === "C-c")
    return state.writing && draft?.note?.text ? change(state, { note: EMPTY_INPUT }) : { ...state, end: "interrupted" };
  if (!draft) return key === "Enter" ? { ...state, end: "submitted" } : state;
  if (key === "C-n" || key === "C-p") return turn(state, key === "C-n" ? 1 : -1);
  if (key === "Up" || key === "Down") return move(state, draft, key === "Down" ? 1 : -1);
  if (key === "Escape" || (key === "Tab" && state.writing)) return change(state, { note: null });
  return draft.note && state.writing ? pressInNote(state, draft.note, key) : pressOnRow(state, draft, key);
}

function pressOnRow(state: State, draft: DraftAnswer, key: Key): State {
  const onRow = draft.row !== null;
  switch (key) {
    case "type:k":
    case "type:j":
      return move(state, draft, key === "type:j" ? 1 : -1);
    case "Left":
    case "type:h":
      return turn(state, -1);
    case "Right":
    case "type:l":
      return turn(state, 1);
    case "Space":
      return change(state, { row: draft.row ?? 0, confirmed: true });
    case "BSpace":
    case "DC":
      return change(state, { row: null, note: null });
    case "Tab":
      return onRow ? openNote(state, draft) : state;
    case "Enter":
      if (draft.row === rowsIn(state) - 1) return openNote(state, draft);
      return advance(change(state, { confirmed: onRow }));
    default: {
      const row = Number(/^type:([1-9])$/.exec(key)?.[1]) - 1;
      return row < rowsIn(state) ? advance(change(state, { row, confirmed: true })) : state;
    }
  }
}

function pressInNote(state: State, note: TextInput, key: Key): State {
  if (key === "BSpace" && !note.text) return change(state, { note: null });
  if (key === "Enter") return advance(change(state, { confirmed: true }));
  const edited = compose(note, key);
  return change(state, {
    note: edited,
    confirmed: edited.text === note.text && !!state.drafts[state.current]?.confirmed,
  });
}

function pressInConfirmation(state: State, key: Key): State {
  if (key === "C-c") return { ...state, end: "interrupted" };
  if (key === "type:1" || key === "type:2") return { ...state, confirming: key === "type:1" ? 0 : 1 };
  if (["Up", "Down", "type:k", "type:j"].includes(key)) return { ...state, confirming: state.confirming ? 0 : 1 };
  if (key === "Enter" && state.confirming === 0) return { ...state, end: "submitted" };
  if (key !== "Enter" && key !== "Escape" && key !== "BSpace") return state;
  return { ...state, confirming: null, current: state.drafts.findIndex(({ confirmed }) => !confirmed) };
}

function openNote(state: State, { note, confirmed }: DraftAnswer): State {
  return { ...change(state, { note: note ?? EMPTY_INPUT, confirmed }), writing: true };
}

function rowsIn({ questions, current }: State): number {
  return (questions[current]?.options.length ?? 0) + 1;
}

function move(state: State, { row }: DraftAnswer, by: number): State {
  const rows = rowsIn(state);
  return change(state, { row: row === null ? (by > 0 ? 0 : rows - 1) : (row + by + rows) % rows });
}

function turn(state: State, by: number): State {
  const count = state.questions.length;
  return { ...state, current: (state.current + by + count) % count };
}

function advance(state: State): State {
  if (state.current + 1 < state.questions.length) return turn(state, 1);
  return unconfirmed(state) > 0 ? { ...state, confirming: 0 } : { ...state, end: "submitted" };
}

function change(state: State, changes: Partial<DraftAnswer>): State {
  return { ...state, drafts: changedAt(state.drafts, state.current, { confirmed: false, ...changes }) };
}
