import type { PlatformId, QuestionSet } from "../../questions/model";
import type { Platform } from "../platform";
import type { UnattendedStep } from "../step";
import { markdownOf, messageGroups, messageOf } from "./message";

/** What happens to a set when the agent runs with nobody to ask. */
export function unattendedStep(set: QuestionSet, platform: Platform): UnattendedStep {
  const questions = [...set.questions.keys()];
  const printed = platform.id === "codex" && set.form !== "gather" ? messageGroups(set, questions) : [];
  return {
    kind: "unattended",
    questions,
    explanation: explanationOf(set, platform),
    markdown: printed.map((group) => markdownOf(messageOf(set, group))).join("\n\n") || undefined,
    result: ANSWERS_FOR_THE_USER[platform.id],
  };
}

function explanationOf({ form }: QuestionSet, { prescribed, unattended }: Platform): string {
  if (form === "gather" && prescribed.gather === "unattended") {
    return "The convention has this agent apply a gather's fallback and go on.";
  }
  return unattended ?? "Nobody is there to answer.";
}

const ANSWERS_FOR_THE_USER: Partial<Record<PlatformId, string>> = {
  "copilot-cli":
    "The user is not available to respond and will review your work later. Work autonomously and make good " +
    "decisions. If the request is genuinely ambiguous or unresolvable, stop and call task_complete summarizing the " +
    "ambiguity rather than proceeding on an unfounded assumption.",
};
