import type { Option, Question, QuestionSet } from "../questions/model";
import { defaultRows } from "./field-rows";
import type { Asked, Call, Part } from "./platform";
import type { Limits } from "./schema";

/** A part that asks every question of the set in one call, with the options as written. */
export function wholeCall(set: QuestionSet, call: Call): Part {
  return { kind: "call", call, asked: set.questions.map(askedAsWritten) };
}

/** Ties a question to its rows, on a tool that offers a field's default as the first. */
export function askedWithDefault(question: Question, index: number, limits: Limits): Asked {
  const rows = defaultRows(question, limits).map(({ row }) => row);
  return rows.length > 0 ? { question: index, rows } : askedAsWritten(question, index);
}

function askedAsWritten({ options }: Question, question: number): Asked {
  return { question, rows: options.map((_, index) => index) };
}

/** An option for a tool that has no place for a description. */
export function optionLine({ label, description }: Option): string {
  return description ? `${label} — ${description}` : label;
}

/** A different key for each question, fit to be an object's key: the author's own where there is one. */
export function uniqueKeys(questions: readonly Question[]): string[] {
  const taken = new Set<string>();
  return questions.map(({ key }, index) => {
    // An object would move a number to its front, and would not hold `__proto__` at all.
    const wanted = key && /^(\d+|__proto__)$/.test(key) ? `field_${key}` : key;
    let unique = wanted || (questions.length === 1 ? "answer" : `answer_${index + 1}`);
    while (taken.has(unique)) unique += `_${index + 1}`;
    taken.add(unique);
    return unique;
  });
}
