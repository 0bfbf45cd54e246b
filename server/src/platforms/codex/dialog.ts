import type { Dialog, Key, Outcome } from "../dialog";
import { byKeystroke, steps } from "../screen/text-input";
import { draw } from "./draw";
import { SCHEMA } from "./schema";
import { afterKey, open, type Sent, type State } from "./state";

export const codexDialog: Dialog<State> = { open, press: byKeystroke(afterKey), draw, outcome, turnKeys };

/** Stands for the id that the model gave its call, which differs on every run. */
export const CALL_ID = "call_1";

/** A question that has been sent is gone from the picker. */
function turnKeys({ pending, current, collapsed }: State, position: number): Key[] {
  const wanted = pending.findIndex(({ index }) => index === position);
  return wanted < 0 || collapsed ? [] : steps(current, wanted, "S-Right", "S-Left");
}

function outcome({ total, pending, sent, interrupted }: State): Outcome | undefined {
  if (pending.length > 0 && !interrupted) return undefined;
  const result = sent.length > 0 ? { result: sent.map(replyMessage).join("\n") } : {};
  if (interrupted || sent.length === 0) return { status: "dismissed", ...result, turnEnded: interrupted, replies: [] };
  const picks = new Map(sent.map(({ index, picked }) => [index, picked]));
  const replies = Array.from({ length: total }, (_, index) => picks.get(index) ?? { rows: [] });
  return { status: "answered", ...result, turnEnded: false, replies };
}

/** The tool has returned long before, so each answer arrives as a message from the user. */
function replyMessage({ index, title, answer }: Sent): string {
  const reply = { answer, question: titleStart(title), questionItemId: JSON.stringify([SCHEMA.name, CALL_ID, index]) };
  return `<send_user_message_question_reply>\n${JSON.stringify([reply])}\n</send_user_message_question_reply>`;
}

const QUOTED_BYTES = 512;

/** The message names a question by its start, on one line. */
function titleStart(title: string): string {
  const { read } = new TextEncoder().encodeInto(title, new Uint8Array(QUOTED_BYTES));
  return title.slice(0, read).replace(/[\r\n]/g, " ");
}
