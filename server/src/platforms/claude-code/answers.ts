import type { Outcome, Picked } from "../dialog";
import type { Question } from "./questions";
import { draftOf, type Draft, type State } from "./state";

export interface Answer {
  readonly question: Question;
  /** Empty while there is none. */
  readonly text: string;
  /** What was typed, where an option was chosen instead. */
  readonly note?: string;
  /** It says nothing that the model did not offer. */
  readonly offered: boolean;
  readonly picked: Picked;
}

export function answersOf(state: State): Answer[] {
  return state.questions.map((question, index) => answerOf(question, draftOf(state, index)));
}

export function outcome(state: State): Outcome | undefined {
  if (!state.end) return undefined;
  if (state.end === "dismissed") return DISMISSED;
  const answers = answersOf(state);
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

function answerOf(question: Question, { chosen, input }: Draft): Answer {
  const { options, multi } = question;
  const own = input.text;
  const rows = chosen.filter((row) => row < options.length);
  const typed = chosen.includes(options.length) && own.trim() ? [own] : [];
  const parts = [...rows.map((row) => options[row]?.label ?? ""), ...typed];
  const note = !multi && rows.length > 0 ? own.trim() : "";
  return {
    question,
    text: parts.map((part) => (multi && /, |"/.test(part) ? JSON.stringify(part) : part)).join(", "),
    note: note || undefined,
    offered: !note && parts.every((part) => options.some(({ written }) => written === part)),
    picked: typed.length > 0 ? { rows, typed: own } : { rows },
  };
}

function resultOf(given: readonly Answer[]): string {
  if (given.length === 0) return "The user did not answer the questions.";
  const list = given
    .map(({ question, text, note }) => `"${question.written}"="${text}"${note ? ` notes: ${note}` : ""}`)
    .join(", ");
  return given.every(({ offered }) => offered)
    ? `Your questions have been answered: ${list}. You can now continue with these answers in mind.`
    : `The user answered: ${list}. Read the answers carefully — they may request clarification, changes, or that you ` +
        "not proceed — and follow what they actually say.";
}
