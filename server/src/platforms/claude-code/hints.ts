import type { Line, Run } from "../dialog";
import { mark, run, widthOf } from "../screen/runs";
import { isOnButton, isOnTwin, isTyping, type State } from "./state";
import { QUIET } from "./theme";
import { paragraph } from "./wrap";

const NAVIGATE = "↑/↓ to navigate";
const SWITCH = "←/→ to switch";
const SELECT = "enter to select";
const EDIT = "ctrl+g to edit in Vim";

const CANCEL: Run = {
  ...run("esc to cancel", QUIET),
  control: { id: "dismiss", role: "button", name: "Dismiss", keys: ["Escape"] },
};

/** The footer. Where it is too wide it loses the most obvious hints, one at a time, and only then wraps. */
export function hintLines(state: State, columns: number): Line[] {
  const lineOf = (hints: string[]) => [...hints.flatMap((hint) => [run(hint, QUIET), mark(" · ", QUIET)]), CANCEL];
  let hints = [NAVIGATE, ...hintsFor(state)];
  for (const spare of [NAVIGATE, SWITCH, SELECT]) {
    if (widthOf(lineOf(hints)) > columns) hints = hints.filter((hint) => hint !== spare);
  }
  return paragraph(lineOf(hints), columns);
}

function hintsFor(state: State): string[] {
  const question = state.questions[state.tab];
  if (isTyping(state)) return [question?.multi ? "enter to confirm" : "enter to submit", EDIT];
  if (isOnTwin(state) && !question?.multi) return ["enter to submit"];
  if (isOnButton(state)) return ["enter to confirm"];
  const action = question?.multi ? "space to toggle" : SELECT;
  if (state.questions.length > 1) return [SWITCH, action];
  return question ? [action] : ["← to go back", action];
}
