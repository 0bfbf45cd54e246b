import type { Card } from "../card";
import type { Dialog, Outcome, Picked } from "../dialog";
import { byKeystroke, steps } from "../screen/text-input";
import type { CardPage } from "./call";
import { drawCard } from "./draw";
import { markupOf } from "./markdown";
import { afterKey, open, pageOf, type Reply, type State } from "./state";

export const copilotChatDialog: Dialog<State> = {
  open,
  press: byKeystroke(afterKey),
  card,
  draw: (state, columns) => drawCard(card(state), columns),
  turnKeys: ({ at }, position) => steps(at, position, "M-p", "M-n"),
  outcome,
};

function card(state: State): Card {
  const { question, multi, rows, hasField } = pageOf(state);
  const placeholder = rows.length > 0 ? "Enter custom answer" : "Enter your answer";
  return {
    question: markupOf(question),
    multi,
    rows: rows.map(({ title, description }, row) => ({ title, description, checked: state.checked.includes(row) })),
    field: hasField ? { placeholder, text: state.input.text } : undefined,
    focus: state.inField ? "field" : state.cursor,
    page: state.at,
    pages: state.pages.length,
    submit: state.at === state.pages.length - 1 ? { label: "Submit", hint: "Ctrl+Enter to submit" } : undefined,
  };
}

function outcome({ pages, replies, closed }: State): Outcome | undefined {
  if (!closed) return undefined;
  // Answers are keyed by header, so the last question with a header hides the others.
  const lastWith = new Map(pages.map(({ header }, at) => [header, at]));
  const given = pages.map(
    ({ header }, at) => (closed === "answered" && lastWith.get(header) === at && replies[at]) || null,
  );
  const answers = Object.fromEntries(pages.map((page, at) => [page.header, answerTo(page, given[at])]));
  return {
    status: closed,
    result: JSON.stringify({ answers }),
    turnEnded: false,
    replies: closed === "answered" ? pages.map((page, at) => pickedIn(page, given[at])) : [],
  };
}

/** A lone field that is left empty is an answer. Rows with nothing ticked are not. */
function answerTo({ rows }: CardPage, reply: Reply | null | undefined) {
  if (!reply) return { selected: [], freeText: null, skipped: true };
  if (rows.length === 0) return { selected: [], freeText: reply.text, skipped: false };
  const selected = reply.checked.flatMap((row) => rows[row]?.label ?? []);
  return { selected, freeText: reply.text || null, skipped: selected.length === 0 && !reply.text };
}

function pickedIn({ rows }: CardPage, reply: Reply | null | undefined): Picked {
  return { rows: reply?.checked.flatMap((row) => rows[row]?.option ?? []) ?? [], typed: reply?.text || undefined };
}
