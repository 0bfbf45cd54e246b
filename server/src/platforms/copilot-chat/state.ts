import type { Json } from "../../questions/model";
import type { Key, Outcome } from "../dialog";
import { edit, fieldWith, inserted, type TextInput } from "../screen/text-input";
import { type CardPage, pagesOf } from "./call";

export interface State {
  readonly pages: readonly CardPage[];
  readonly at: number;
  /** What each page held when it was last left. Null for one that was never left. */
  readonly replies: readonly (Reply | null)[];
  /** The rest is the page in view. `checked` and `cursor` are indexes into its rows. */
  readonly checked: readonly number[];
  readonly cursor: number;
  readonly input: TextInput;
  readonly inField: boolean;
  readonly closed?: Outcome["status"];
}

export interface Reply {
  /** Indexes into the page's rows, in order. */
  readonly checked: readonly number[];
  readonly text: string;
}

export function open(input: Json): State {
  const pages = pagesOf(input);
  return show({ pages, replies: pages.map(() => null) }, 0);
}

export function pageOf({ pages, at }: Pick<State, "pages" | "at">): CardPage {
  const page = pages[at];
  if (!page) throw new RangeError("The tool takes no call without a question.");
  return page;
}

/** The state after one keystroke. */
export function afterKey(state: State, key: Key): State {
  if (state.closed) return state;
  switch (key) {
    case "Escape":
    case "click:close":
      return { ...state, closed: "dismissed" };
    case "C-Enter":
    case "click:submit":
      return submit(state);
    case "Enter":
      return goOn(state);
    case "M-n":
    case "click:next":
      return turn(state, state.at + 1);
    case "M-p":
    case "click:previous":
      return turn(state, state.at - 1);
    case "Tab":
    case "click:field":
      return { ...state, inField: pageOf(state).hasField };
    case "BTab":
      return { ...state, inField: pageOf(state).rows.length === 0 };
  }
  if (key.startsWith("click:")) return clickRow(state, Number(key.slice("click:".length)) - 1);
  return state.inField ? pressInField(state, key) : pressInRows(state, key);
}

function pressInRows(state: State, key: Key): State {
  const { rows, multi, hasField } = pageOf(state);
  if (key === "S-Enter") return goOn(state);
  if (key === "Space") return multi ? toggle(state, state.cursor) : goOn(state);
  if (key === "Up" || key === "Down") {
    const from = multi ? state.cursor : (state.checked[0] ?? -1);
    const row = Math.max(0, Math.min(rows.length - 1, from + (key === "Up" ? -1 : 1)));
    return multi ? { ...state, cursor: row } : select(state, row);
  }
  const row = Number(/^type:([1-9])$/.exec(key)?.[1]) - 1;
  if (row < rows.length) return multi ? toggle(state, row) : select(state, row);
  if (row === rows.length && hasField) return { ...state, inField: true, checked: multi ? state.checked : [] };
  return state;
}

function pressInField(state: State, key: Key): State {
  const { rows, multi } = pageOf(state);
  const input = editedField(state.input, key, rows.length > 0);
  if (!input) return state;
  const replacesChoice = !multi && input.text !== "" && input.text !== state.input.text;
  return { ...state, input, checked: replacesChoice ? [] : state.checked };
}

function editedField(input: TextInput, key: Key, takesLines: boolean): TextInput | undefined {
  const { text, cursor } = input;
  if (key.startsWith("fill:")) return fieldWith(key.slice("fill:".length));
  if (key === "S-Enter" && takesLines) return inserted(input, "\n");
  if (key === "Home") return { text, cursor: text.slice(0, cursor).lastIndexOf("\n") + 1 };
  if (key === "End") return { text, cursor: `${text}\n`.indexOf("\n", cursor) };
  // The field is a browser's, which has none of a terminal's chords.
  return key.startsWith("C-") ? undefined : edit(input, key);
}

function clickRow(state: State, row: number): State {
  const { rows, multi } = pageOf(state);
  if (!rows[row]) return state;
  if (multi) return { ...toggle(state, row), cursor: row, inField: false };
  return goOn({ ...select(state, row), input: fieldWith("") });
}

function select(state: State, row: number): State {
  return { ...state, checked: [row], cursor: row };
}

function toggle(state: State, row: number): State {
  const others = state.checked.filter((each) => each !== row);
  return { ...state, checked: state.checked.includes(row) ? others : [...others, row].sort((a, b) => a - b) };
}

function goOn(state: State): State {
  return state.at + 1 < state.pages.length ? turn(state, state.at + 1) : submit(state);
}

function turn(state: State, at: number): State {
  return state.pages[at] ? show(leavePage(state), at) : state;
}

function submit(state: State): State {
  return { ...leavePage(state), closed: "answered" };
}

function leavePage(state: State): State {
  return { ...state, replies: state.replies.map((reply, at) => (at === state.at ? replyOf(state) : reply)) };
}

/** In a single choice, typed text wins over a row; with neither, the recommended option is the answer. */
function replyOf(state: State): Reply {
  const { rows, multi } = pageOf(state);
  const { text } = state.input;
  if (multi) return { checked: state.checked, text };
  if (text) return { checked: [], text };
  return { checked: state.checked.length === 0 && rows[0]?.recommended ? [0] : state.checked, text };
}

/** A page that was left empty opens as if it were new, with its recommended options ticked again. */
function show({ pages, replies }: Pick<State, "pages" | "replies">, at: number): State {
  const { rows, multi } = pageOf({ pages, at });
  const { checked: kept, text } = replies[at] ?? { checked: [], text: "" };
  const preset = rows.flatMap(({ recommended }, row) => ((multi ? recommended : row === 0) ? row : []));
  const checked = kept.length > 0 || text ? kept : preset;
  const inField = rows.length === 0 || text !== "";
  return { pages, replies, at, checked, cursor: checked[0] ?? 0, input: fieldWith(text), inField };
}
