import { type Answer, defaultAnswer } from "../answers/answer";
import { asksForDefaults } from "../answers/reply";
import type { QuestionSet } from "../questions/model";
import type { Picked } from "./dialog";
import type { Asked } from "./platform";

/** What a dialog's rows and typed text mean for the question that the author wrote. Typed text adds to a row. */
export function pickedAnswer(set: QuestionSet, asked: Asked, picked: Picked | undefined): Answer | null {
  const question = set.questions[asked.question];
  if (!question) return null;
  const rows = (picked?.rows ?? []).map((row) => asked.rows[row]);
  const options = rows.filter((row) => typeof row === "number").sort((a, b) => a - b);
  const wantsDefault = asksForDefaults(picked?.typed ?? "");
  const note = wantsDefault ? undefined : picked?.typed?.trim();
  const withNote = (text?: string) => [text?.trim(), note].filter(Boolean).join(", ");
  const source = note ? "typed" : "chosen";

  if (rows.includes("default")) return { source, picked: [], typed: withNote(question.defaultText) };
  if (rows.includes("defaults")) {
    return question.defaultText === undefined
      ? { source: "defaulted", picked: [], instruction: withNote(set.fallback) }
      : { source: "defaulted", picked: [], typed: withNote(question.defaultText) };
  }
  if (rows.includes("example")) return { source, picked: [], typed: withNote(question.example) };
  if (note) return { source, picked: options, typed: note };
  if (options.length > 0 || rows.includes("skip")) return { source, picked: options };
  if (!picked?.none || wantsDefault) return defaultAnswer(set, question);
  return question.kind === "choice" ? { source, picked: [], typed: NONE } : { source, picked: [] };
}

/** An empty value would read as no answer. */
const NONE = "None of the above";
