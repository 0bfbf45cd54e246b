import type { Dialog, Outcome } from "../dialog";
import { byKeystroke } from "../screen/text-input";
import { draw } from "./draw";
import { afterKey, type Reply, repliesOf, open, type State } from "./state";

export const claudeCodeDialog: Dialog<State> = { open, press: byKeystroke(afterKey), draw, outcome };

function outcome(state: State): Outcome | undefined {
  if (!state.end) return undefined;
  if (state.end === "dismissed") return DISMISSED;
  const answers = repliesOf(state);
  const result = resultOf(answers.filter(({ text }) => text));
  return { status: "answered", result, turnEnded: false, replies: answers.map(({ picked }) => picked) };
}

const DISMISSED: Outcome = {
  status: "dismissed",
  result:
    "The user doesn't want to proceed with this tool use. The tool use was rejected (eg. if it was a file edit, the " +
    "new_string was NOT written to the file). STOP what you are doing and wait for the user to tell you how to proceed.",
  isError: true,
  turnEnded: true,
  replies: [],
};

function resultOf(given: readonly Reply[]): string {
  if (given.length === 0) return "The user did not answer the questions.";
  const list = given
    .map(({ question, text, note }) => `"${question.written}"="${text}"${note ? ` notes: ${note}` : ""}`)
    .join(", ");
  return given.every(({ offered }) => offered)
    ? `Your questions have been answered: ${list}. You can now continue with these answers in mind.`
    : `The user answered: ${list}. Read the answers carefully — they may request clarification, changes, or that you ` +
        "not proceed — and follow what they actually say.";
}
