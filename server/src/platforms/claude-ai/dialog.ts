import type { Json } from "../../questions/model";
import type { Dialog, Key, Outcome } from "../dialog";
import { listAt, objectsAt, textAt } from "../json";
import { edit, EMPTY_INPUT, type TextInput } from "../screen/text-input";
import { draw } from "./draw";

/** Its screen has never been recorded. This stand-in has ordinary keys, and claims nothing about how it looks. */
export const claudeAiDialog: Dialog<State> = { open, press, draw, outcome };

export interface State {
  readonly pages: readonly CardPage[];
  readonly at: number;
  readonly closed?: Outcome["status"];
}

/** One question. Its rows are the options, then the text box. */
export interface CardPage {
  readonly text: string;
  readonly multi: boolean;
  readonly labels: readonly string[];
  readonly focus: number;
  readonly ticked: readonly number[];
  readonly input: TextInput;
}

function open(input: Json): State {
  const pages = objectsAt(input, "questions").map((question) => ({
    text: textAt(question, "question"),
    multi: question.type === "multi_select",
    labels: listAt(question, "options").map(String),
  }));
  return { pages: pages.map((page) => ({ ...page, focus: 0, ticked: [], input: EMPTY_INPUT })), at: 0 };
}

function press(state: State, key: Key): State {
  const page = state.pages[state.at];
  if (!page || state.closed) return state;
  if (key === "Escape") return { ...state, closed: "dismissed" };
  if (key === "BTab") return { ...state, at: Math.max(0, state.at - 1) };
  const pages = state.pages.map((each) => (each === page ? pressOnPage(page, key) : each));
  if (key !== "Enter") return { ...state, pages };
  return state.at + 1 < pages.length ? { pages, at: state.at + 1 } : { ...state, pages, closed: "answered" };
}

function pressOnPage(page: CardPage, key: Key): CardPage {
  const { multi, labels, focus, ticked } = page;
  const box = labels.length;
  if (key === "Up") return { ...page, focus: Math.max(0, focus - 1) };
  if (key === "Down") return { ...page, focus: Math.min(box, focus + 1) };
  if (key === "Enter") {
    if (multi) return page;
    return focus < box ? { ...page, ticked: [focus], input: EMPTY_INPUT } : { ...page, ticked: [] };
  }
  if (key === "Space" && focus < box) {
    if (!multi) return page;
    return { ...page, ticked: ticked.includes(focus) ? ticked.filter((row) => row !== focus) : [...ticked, focus] };
  }
  const input = focus === box || key.startsWith("type:") ? edit(page.input, key) : undefined;
  return input ? { ...page, focus: box, input } : page;
}

function outcome({ pages, closed }: State): Outcome | undefined {
  if (!closed) return undefined;
  if (closed === "dismissed") return { status: closed, turnEnded: true, replies: [] };
  const replies = pages.map(({ ticked, input }) => ({
    rows: [...ticked].sort((a, b) => a - b),
    typed: input.text.trim() || undefined,
  }));
  // The answers arrive as the user's next message, not as the tool's result.
  const pairs = pages.map(({ text, labels, ticked }, at) => {
    const answer = [...labels.filter((_, row) => ticked.includes(row)), replies[at]?.typed ?? []];
    return `Q: ${text}\nA: ${answer.flat().join(", ")}`;
  });
  return { status: closed, result: pairs.join("\n\n"), turnEnded: false, replies };
}
