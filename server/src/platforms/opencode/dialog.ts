import type { Dialog, Outcome, Picked } from "../dialog";
import { byKeystroke } from "../screen/text-input";
import { draw } from "./draw";
import { afterKey, type DraftAnswer, draftOf, open, type ShownQuestion, type State } from "./state";

export const opencodeDialog: Dialog<State> = { open, press: byKeystroke(afterKey), draw, outcome };

const DISMISSED = "The user dismissed this question";

function outcome(state: State): Outcome | undefined {
  if (!state.end) return undefined;
  if (state.end === "dismissed") return { status: "dismissed", result: DISMISSED, turnEnded: true, replies: [] };
  const pairs = state.questions.map(({ text }, index) => {
    const { answers } = draftOf(state, index);
    return `"${text}"="${answers.length > 0 ? answers.join(", ") : "Unanswered"}"`;
  });
  return {
    status: "answered",
    result: `User has answered your questions: ${pairs.join(", ")}. You can now continue with the user's answers in mind.`,
    turnEnded: false,
    replies: state.questions.map((question, index) => pickedIn(question, draftOf(state, index))),
  };
}

function pickedIn({ options }: ShownQuestion, { answers }: DraftAnswer): Picked {
  const labels = options.map(({ label }) => label);
  const rows = answers.map((answer) => labels.indexOf(answer)).filter((row) => row >= 0);
  const typed = answers.find((answer) => !labels.includes(answer));
  return typed === undefined ? { rows } : { rows, typed };
}
