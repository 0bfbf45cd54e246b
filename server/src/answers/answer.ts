import type { Question, QuestionSet } from "../questions/model";

/** What became of one question. */
export interface Answer {
  readonly source: "chosen" | "typed" | "defaulted";
  /** Indexes into the question's options. */
  readonly picked: readonly number[];
  readonly typed?: string;
  /** The gather's fallback: not a value, but what the agent should do to find one. */
  readonly instruction?: string;
}

/** One for each question of a set, or null where there is none yet. */
export type Answers = readonly (Answer | null)[];

/** What applies when the user gives no answer. Null when a person must decide. */
export function defaultAnswer(set: QuestionSet, question: Question): Answer | null {
  if (set.mustAnswer) return question.required ? null : { source: "defaulted", picked: [] };
  if (question.defaults) return { source: "defaulted", picked: question.defaults };
  if (question.defaultText !== undefined) return { source: "defaulted", picked: [], typed: question.defaultText };
  if (!question.required) return { source: "defaulted", picked: [] };
  return set.fallback?.trim() ? { source: "defaulted", picked: [], instruction: set.fallback.trim() } : null;
}

/** What applies when no person is there. `must-answer` then stops even a gather whose fields are all optional. */
export function unattendedAnswer(set: QuestionSet, question: Question): Answer | null {
  return set.mustAnswer && !set.questions.some(({ required }) => required) ? null : defaultAnswer(set, question);
}

export function labelsOf({ options }: Question, { picked }: Answer): string[] {
  return picked.flatMap((index) => options[index]?.label ?? []);
}

/** A list for a multi-choice, since a label may hold a comma. */
export function answerValue(question: Question, answer: Answer): string | string[] {
  if (answer.instruction !== undefined) return answer.instruction;
  const values = labelsOf(question, answer);
  if (answer.typed) values.push(answer.typed);
  return question.kind === "multi-choice" ? values : values.join(", ");
}

/** An answer in words for a person, such as "Canary (default)". */
export function describeAnswer(question: Question, answer: Answer): string {
  if (answer.instruction !== undefined) return `${answer.instruction} (fallback)`;
  const value = [answerValue(question, answer)].flat().join(", ");
  if (!value && question.kind !== "multi-choice") return "(left empty)";
  return `${value || "none"}${answer.source === "defaulted" ? " (default)" : ""}`;
}
