import { singleSpaced } from "../questions/printable";
import { itemAt } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import type { Problem } from "./rule";

/**
 * What tells a fault from the others in its file. It holds no place, so that lines may move, and no message, so that a
 * later release may reword it.
 */
export interface FaultIdentity {
  readonly rule: string;
  readonly severity: string;
  /** The words of the question that it is in, if it is in one. */
  readonly question: string;
  /** The start of what it marks. */
  readonly text: string;
}

const MOST_CHARACTERS = 100;

export function identityOf({ text, sets }: QuestionDocument, { rule, severity, span, set }: Problem): FaultIdentity {
  const questions = sets[set ?? -1]?.questions ?? [];
  const question = itemAt(questions, span.start, (each) => each.span.start) ?? questions[0];
  const [marked = ""] = text.slice(span.start, Math.min(span.end, span.start + 10 * MOST_CHARACTERS)).split(/[\r\n]/);
  return { rule, severity, question: brief(question?.text ?? ""), text: brief(marked) };
}

export function identityKey({ rule, severity, question, text }: FaultIdentity): string {
  return JSON.stringify([rule, severity, question, text]);
}

function brief(text: string): string {
  return [...singleSpaced(text)].slice(0, MOST_CHARACTERS).join("");
}
