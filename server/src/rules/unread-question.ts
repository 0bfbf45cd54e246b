import { isTheGuide } from "../guide/pointer";
import type { QuestionDocument, UnreadOrder } from "../questions/written";
import { fileRule, type Problem } from "./rule";

export const unreadQuestion = fileRule({
  name: "unread-question",
  severity: "info",
  summary: "The text tells the agent to use a question tool, and no whole question could be read there.",
  explanation:
    "The model will make the question up, or take it from prose, so nothing about it is checked or previewed. " +
    "That may be what you want. If the question is fixed, write it in [a form that is read](forms.md). " +
    "A text that only talks about the tool, or forbids it, raises nothing.",
  example: { text: "Use AskUserQuestion to find out where to deploy.\n" },
  checkFile: ({ document: { text, unread } }) =>
    isTheGuide(text) ? [] : unread.map((span) => ({ span, message: NOT_READ })),
});

const NOT_READ =
  "No whole question could be read here, so what the agent will ask is not checked. " +
  "If it is fixed, write its options as a list below.";

/** The unread orders that are among a file's problems, and so not silenced. */
export function reportedUnread({ unread }: QuestionDocument, problems: readonly Problem[]): UnreadOrder[] {
  const starts = new Set(problems.filter(({ rule }) => rule === unreadQuestion.name).map(({ span }) => span.start));
  return unread.filter(({ start }) => starts.has(start));
}
