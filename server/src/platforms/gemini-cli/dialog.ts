import type { Dialog, Outcome } from "../dialog";
import { byKeystroke } from "../screen/text-input";
import { draw } from "./draw";
import { afterKey, open, type State } from "./state";

export const geminiCliDialog: Dialog<State> = { open, press: byKeystroke(afterKey), draw, outcome };

function outcome({ end, answers }: State): Outcome | undefined {
  if (!end) return undefined;
  if (end === "dismissed") return { status: end, turnEnded: true, replies: [] };
  const given = answers.flatMap(({ text }, index) => (text ? [[index, text]] : []));
  return {
    status: end,
    result: JSON.stringify({ answers: Object.fromEntries(given) }),
    turnEnded: false,
    replies: answers.map(({ rows, typed }) => (typed ? { rows, typed } : { rows })),
  };
}
