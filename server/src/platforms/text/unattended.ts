import type { QuestionSet } from "../../questions/model";
import type { Platform } from "../platform";
import type { UnattendedStep } from "../step";
import { markdownOf, messageGroups, messageOf } from "./message";

/** What happens to a set when the agent runs with nobody to ask. */
export function unattendedStep(set: QuestionSet, platform: Platform, questions: readonly number[]): UnattendedStep {
  const printed = platform.printsUnattended && set.form !== "gather" ? messageGroups(set, questions) : [];
  return {
    kind: "unattended",
    questions,
    explanation: platform.unattended ?? "Nobody is there to answer.",
    markdown: printed.map((group) => markdownOf(messageOf(set, group))).join("\n\n") || undefined,
    result: platform.unattendedResult,
  };
}
