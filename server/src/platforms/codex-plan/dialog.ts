import type { Dialog, Key, Outcome, Picked } from "../dialog";
import { byKeystroke, steps } from "../screen/text-input";
import { ADDED_ROW } from "./call";
import { draw } from "./draw";
import { afterKey, open, type State } from "./state";

export const codexPlanDialog: Dialog<State> = { open, press: byKeystroke(afterKey), draw, outcome, turnKeys };

/** Codex gives the time that really passed. */
export const ABORTED = "aborted by user after 1.0s";

function turnKeys({ current }: State, position: number): Key[] {
  return steps(current, position, "C-p", "C-n");
}

function outcome({ end, questions, drafts }: State): Outcome | undefined {
  if (!end) return undefined;
  if (end === "interrupted") return { status: "dismissed", result: ABORTED, turnEnded: true, replies: [] };
  const given = questions.map(({ id, options }, index): { id: string; answers: string[]; picked: Picked } => {
    const { row = null, note, confirmed } = drafts[index] ?? {};
    if (!confirmed || row === null) return { id, answers: [], picked: { rows: [] } };
    const typed = note?.text.trim();
    const answers = [options[row]?.label ?? ADDED_ROW, ...(typed ? [`user_note: ${typed}`] : [])];
    const picked = row < options.length ? { rows: [row] } : { rows: [], none: true };
    return { id, answers, picked: typed ? { ...picked, typed } : picked };
  });
  // Codex lists the ids in another order on each run. These are in the call's.
  const result = JSON.stringify({ answers: Object.fromEntries(given.map(({ id, answers }) => [id, { answers }])) });
  return { status: "answered", result, turnEnded: false, replies: given.map(({ picked }) => picked) };
}
