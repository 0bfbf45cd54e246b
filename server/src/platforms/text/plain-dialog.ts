import type { Json } from "../../questions/model";
import type { Dialog, Key, Outcome } from "../dialog";
import { edit, EMPTY_INPUT, type TextInput } from "../screen/text-input";
import { drawPlain } from "./plain-drawing";

/** An agent whose screen has never been recorded: only its call and its result are known. */
export interface PlainAgent {
  readonly agent: string;
  questions(input: Json): PlainQuestion[];
  result(replies: readonly { question: PlainQuestion; labels: string[]; typed?: string }[]): string;
}

export interface PlainQuestion {
  readonly text: string;
  readonly multi: boolean;
  readonly options: readonly { label: string }[];
}

export interface PlainState {
  readonly pages: readonly Page[];
  readonly at: number;
  readonly closed?: Outcome["status"];
}

/** One question. Its rows are the options, then the text box. */
export interface Page {
  readonly question: PlainQuestion;
  readonly focus: number;
  readonly ticked: readonly number[];
  readonly input: TextInput;
}

/** A playable stand-in, with ordinary keys, that claims nothing about how the agent looks. */
export function plainDialog(agent: PlainAgent): Dialog<PlainState> {
  return {
    open: (input) => ({ pages: agent.questions(input).map(openPage), at: 0 }),
    press,
    draw: (state, columns) => drawPlain(state, agent.agent, columns),
    outcome: (state) => outcome(state, agent),
  };
}

function openPage(question: PlainQuestion): Page {
  return { question, focus: 0, ticked: [], input: EMPTY_INPUT };
}

function press(state: PlainState, key: Key): PlainState {
  const page = state.pages[state.at];
  if (!page || state.closed) return state;
  if (key === "Escape") return { ...state, closed: "dismissed" };
  if (key === "BTab") return { ...state, at: Math.max(0, state.at - 1) };
  const pages = state.pages.map((each) => (each === page ? pressOnPage(page, key) : each));
  if (key !== "Enter") return { ...state, pages };
  return state.at + 1 < pages.length ? { pages, at: state.at + 1 } : { ...state, pages, closed: "answered" };
}

function pressOnPage(page: Page, key: Key): Page {
  const { question, focus, ticked } = page;
  const box = question.options.length;
  if (key === "Up") return { ...page, focus: Math.max(0, focus - 1) };
  if (key === "Down") return { ...page, focus: Math.min(box, focus + 1) };
  if (key === "Enter") {
    if (question.multi) return page;
    return focus < box ? { ...page, ticked: [focus], input: EMPTY_INPUT } : { ...page, ticked: [] };
  }
  if (key === "Space" && focus < box) {
    if (!question.multi) return page;
    return { ...page, ticked: ticked.includes(focus) ? ticked.filter((row) => row !== focus) : [...ticked, focus] };
  }
  const input = focus === box || key.startsWith("type:") ? edit(page.input, key) : undefined;
  return input ? { ...page, focus: box, input } : page;
}

function outcome({ pages, closed }: PlainState, agent: PlainAgent): Outcome | undefined {
  if (!closed) return undefined;
  if (closed === "dismissed") return { status: closed, turnEnded: true, replies: [] };
  const replies = pages.map(({ question, ticked, input }) => ({
    question,
    rows: [...ticked].sort((a, b) => a - b),
    labels: question.options.filter((_, row) => ticked.includes(row)).map(({ label }) => label),
    typed: input.text.trim() || undefined,
  }));
  return { status: closed, result: agent.result(replies), turnEnded: false, replies };
}
