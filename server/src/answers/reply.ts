import type { Question, QuestionSet } from "../questions/model";
import { type Answer, defaultAnswer, unattendedAnswer } from "./answer";
import { matchOptions } from "./match-options";

/** An answer; or why the reply cannot be taken; or no answer, where there is no default either. */
export type Reading =
  | { readonly kind: "answer"; readonly answer: Answer }
  | { readonly kind: "bad" | "unanswered"; readonly message: string };

/** Reads what a person typed. `freeText` rules only questions that have options: a field takes nothing else. */
export function readReply(set: QuestionSet, question: Question, reply: string, freeText = true): Reading {
  const text = reply.trim();
  const match = text && question.options.length > 0 ? matchOptions(question, text) : undefined;
  // An option that is itself called "Use defaults" comes before the phrase.
  if (!text || (asksForDefaults(text) && !match?.picked?.length))
    return orUnanswered(set, question, defaultAnswer(set, question));
  const typed = (words: string, picked: readonly number[] = []): Reading => ({
    kind: "answer",
    answer: { source: "typed", picked, typed: words },
  });
  // An option that is found at run time is not among those written, and may be a number.
  const isOpen = question.optionsFrom !== undefined;
  if (!match || (isOpen && match.problem !== undefined && Number(text.replace(/^#/, "")) > question.options.length))
    return typed(text);
  if (match.problem !== undefined) return { kind: "bad", message: match.problem };
  if (!match.rest) return { kind: "answer", answer: { source: "chosen", picked: match.picked } };
  if (isOpen || (freeText && !question.listedOnly)) return typed(match.rest, match.picked);
  return {
    kind: "bad",
    message: `"${match.rest}" is not an option, and free text is off. Reply with a label, or a number from 1 to ${question.options.length}.`,
  };
}

export function asksForDefaults(reply: string): boolean {
  return /^["“']?(just )?use (the )?defaults?[.!]?["”']?$/i.test(reply.trim().replace(/\s+/g, " "));
}

/** What becomes of a question when no person is there. */
export function readSilence(set: QuestionSet, question: Question): Reading {
  return orUnanswered(set, question, unattendedAnswer(set, question));
}

function orUnanswered(set: QuestionSet, question: Question, answer: Answer | null): Reading {
  if (answer) return { kind: "answer", answer };
  if (set.mustAnswer) return { kind: "unanswered", message: "It is marked must-answer, so a person must decide." };
  const lack = question.kind === "text" ? "It is required and has no fallback" : "It has no default";
  return { kind: "unanswered", message: `${lack}, so it needs an answer.` };
}
