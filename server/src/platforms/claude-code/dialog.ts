import type { Dialog } from "../dialog";
import { keystrokes } from "../screen/text-input";
import { outcome } from "./answers";
import { draw } from "./draw";
import { questionsOf } from "./questions";
import { afterKey, firstState, type State } from "./state";

export const claudeCodeDialog: Dialog<State> = {
  open: (input) => firstState(questionsOf(input)),
  press: (state, key) => keystrokes(key).reduce(afterKey, state),
  draw,
  outcome,
};
