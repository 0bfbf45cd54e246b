/** `{key}` in a question, a prompt or a description. */
import { runsBy } from "../questions/collections";
import type { Question, QuestionSet } from "../questions/model";
import type { Span } from "../questions/span";
import { answerValue } from "./answer";
import { type Flow, type Given, nearestAnswer, resolve, type Stop } from "./flow";

/**
 * Words in single braces, with the span of the key between them. They mention an answer only if `resolve` finds that key;
 * other braces are left as typed.
 */
export type Mention = Span & { readonly key: string };

/** Doubled braces are a template's, and those after a dollar sign are a shell's. */
const BRACED = /(?<![{$])\{([^{}\s](?:[^{}\r\n]*[^{}\s])?)\}(?!\})/g;

export function mentionsIn(text: string): Mention[] {
  if (!text.includes("{")) return [];
  return [...text.matchAll(BRACED)].map(({ 1: key = "", index }) => ({
    key,
    start: index + 1,
    end: index + 1 + key.length,
  }));
}

/** The stops whose answers a question's text or descriptions may show. */
export function mentionedBy(stop: Stop): Flow {
  const { text, options } = stop.question;
  return [text, ...options.map(({ description = "" }) => description)]
    .flatMap(mentionsIn)
    .flatMap(({ key }) => resolve(stop, key));
}

/** A set's stops, in the groups that are asked together. A field that needs an answer from its group starts the next. */
export function rounds(stops: Flow): Stop[][] {
  return runsBy(stops, (stop, first) => {
    const needed = stop.set.form === "gather" ? [...stop.conditions.flatMap(({ on }) => on), ...mentionedBy(stop)] : [];
    return needed.every(({ index }) => index < first.index);
  });
}

/** A stop's question as the user reads it. */
export function filledQuestion(stop: Stop, given: Given): Question {
  const { question } = stop;
  if (mentionedBy(stop).length === 0) return question;
  const options = question.options.map((option) =>
    option.description ? { ...option, description: withAnswers(option.description, stop, given) } : option,
  );
  return { ...question, text: withAnswers(question.text, stop, given), options };
}

/** The opening line of a stop's set as the user reads it. It stands above all of the set's own answers. */
export function filledPrompt({ set, byKey, index, place }: Stop, given: Given): QuestionSet["prompt"] {
  return set.prompt && withAnswers(set.prompt, { byKey, index: index - place.question }, given);
}

/** A key stays in its braces while it has no answer, or only a fallback that the agent has yet to follow. */
function withAnswers(text: string, from: Parameters<typeof resolve>[0], given: Given): string {
  return text.replace(BRACED, (written, key: string) => {
    const nearest = nearestAnswer(resolve(from, key), given);
    if (!nearest || nearest.answer.instruction !== undefined) return written;
    return [answerValue(nearest.stop.question, nearest.answer)].flat().join(", ");
  });
}
