import { type Answer, defaultAnswer } from "../answers/answer";
import { asksForDefaults } from "../answers/reply";
import type { QuestionSet } from "../questions/model";
import type { Picked } from "./dialog";
import type { Asked } from "./platform";

/** What a dialog's rows and typed text mean for the question that the author wrote. */
export function pickedAnswer(set: QuestionSet, asked: Asked, picked: Picked | undefined): Answer | null {
  const question = set.questions[asked.question];
  if (!question) return null;
  const rows = (picked?.rows ?? []).map((row) => asked.rows[row]);
  const options = rows.filter((row) => typeof row === "number").sort((a, b) => a - b);
  const typed = picked?.typed?.trim();

  if (typed && !asksForDefaults(typed)) return { source: "typed", picked: options, typed };
  if (options.length > 0) return { source: "chosen", picked: options };
  if (rows.includes("example")) return { source: "chosen", picked: [], typed: question.example };
  if (rows.includes("defaults")) return { source: "defaulted", picked: [], instruction: set.fallback?.trim() };
  return defaultAnswer(set, question);
}
