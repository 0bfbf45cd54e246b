import type { Answer } from "../../answers/answer";
import { answerLabels, chainOf, type Flow, type Stop } from "../../answers/flow";
import { type Reading, readReply } from "../../answers/reply";
import { endsInMore } from "../../questions/chain";
import type { Question, QuestionSet } from "../../questions/model";
import { type Asker, NOBODY } from "./asker";
import type { KeyedAnswers } from "./keyed-answers";

export interface KeyedAsker extends Asker {
  /** The keys whose answers no question has taken so far. */
  unused(): string[];
}

/** Gives each question the answer under its key. The others are left to their defaults. */
export function keyedAsker(answers: KeyedAnswers, freeText: boolean): KeyedAsker {
  const unused = new Set(answers.keys());
  return {
    ...NOBODY,
    ask(stop) {
      const replies = answers.get(stop.key);
      if (!replies) return NOBODY.ask(stop);
      unused.delete(stop.key);
      const isChained = stop.leadsOn || stop.continues;
      return Promise.resolve(
        isChained ? readInChain(stop, replies, freeText) : readAll(stop.set, stop.question, replies, freeText),
      );
    },
    unused: () => [...unused],
  };
}

function readAll(set: QuestionSet, question: Question, replies: readonly string[], freeText: boolean): Reading {
  // A script sees no numbered list, so a label that is a number means that label.
  const isNumberLabel = (reply: string) => /^\d+$/.test(reply) && question.options.some(({ label }) => label === reply);
  const read = (reply: string) => readReply(set, question, isNumberLabel(reply) ? `"${reply}"` : reply, freeText);
  const [only] = replies;
  if (only !== undefined && replies.length === 1) return read(only);
  if (question.kind !== "multi-choice") {
    return { kind: "bad", message: `${replies.length} answers are given, and this question takes one.` };
  }
  const parts: Answer[] = [];
  for (const reply of replies) {
    const reading = read(reply);
    if (reading.kind !== "answer") return reading;
    parts.push(reading.answer);
  }
  const picked = [...new Set(parts.flatMap((part) => part.picked))].sort((a, b) => a - b);
  const typed = parts.flatMap((part) => part.typed ?? []).join(", ") || undefined;
  return { kind: "answer", answer: { source: typed ? "typed" : "chosen", picked, typed } };
}

/** A chain has one key, so its answer is read against all its options, and "More…" is picked on the way there. */
function readInChain(stop: Stop, replies: readonly string[], freeText: boolean): Reading {
  const chain = chainOf(stop);
  const opener = replies.find((label) => endsInMore({ ...stop.question, options: [{ label }] }));
  if (opener) return { kind: "bad", message: `"${opener}" only opens the next part. Give a label from any part.` };
  const optionsOf = (parts: Flow) => parts.flatMap((part) => part.question.options.slice(0, answerLabels(part).length));
  const options = optionsOf(chain);
  const reading = readAll(stop.set, { ...stop.question, options }, replies, freeText);
  if (reading.kind !== "answer" || reading.answer.source !== "chosen") return reading;

  const before = optionsOf(chain.filter(({ index }) => index < stop.index)).length;
  const picked = reading.answer.picked.map((index) => Math.min(index - before, stop.question.options.length - 1));
  return { kind: "answer", answer: { source: "chosen", picked } };
}
