import type { Answer } from "../../answers/answer";
import { answerLabels, type Flow, type Stop } from "../../answers/flow";
import { type Reading, readReply } from "../../answers/reply";
import type { Question, QuestionSet } from "../../questions/model";
import { type Asker, NOBODY } from "./asker";
import type { KeyedAnswers } from "./keyed-answers";

export interface KeyedAsker extends Asker {
  /** The keys whose answers no question has taken so far. */
  unused(): string[];
}

/** Gives each question the answer under its key. The others are left to their defaults. */
export function keyedAsker(answers: KeyedAnswers, flow: Flow, freeText: boolean): KeyedAsker {
  const unused = new Set(answers.keys());
  return {
    ...NOBODY,
    ask(stop) {
      const replies = answers.get(stop.key);
      if (!replies) return NOBODY.ask(stop);
      unused.delete(stop.key);
      const isChained = stop.leadsOn || stop.continues;
      return Promise.resolve(
        isChained ? readInChain(stop, flow, replies, freeText) : readAll(stop.set, stop.question, replies, freeText),
      );
    },
    unused: () => [...unused],
  };
}

function readAll(set: QuestionSet, question: Question, replies: readonly string[], freeText: boolean): Reading {
  const [only] = replies;
  if (only !== undefined && replies.length === 1) return readReply(set, question, only, freeText);
  if (question.kind !== "multi-choice") {
    return { kind: "bad", message: `${replies.length} answers are given, and this question takes one.` };
  }
  const parts: Answer[] = [];
  for (const reply of replies) {
    const reading = readReply(set, question, reply, freeText);
    if (reading.kind !== "answer") return reading;
    parts.push(reading.answer);
  }
  const picked = [...new Set(parts.flatMap((part) => part.picked))].sort((a, b) => a - b);
  const typed = parts.flatMap((part) => part.typed ?? []).join(", ") || undefined;
  return { kind: "answer", answer: { source: typed ? "typed" : "chosen", picked, typed } };
}

/** A chain has one key, so its answer is read against all its options, and "More…" is picked on the way there. */
function readInChain(stop: Stop, flow: Flow, replies: readonly string[], freeText: boolean): Reading {
  let first = stop;
  while (first.continues) first = first.continues;
  const end = flow.findIndex(({ index, leadsOn }) => index >= first.index && !leadsOn);
  const optionsOf = (parts: Flow) => parts.flatMap((part) => part.question.options.slice(0, answerLabels(part).length));
  const options = optionsOf(flow.slice(first.index, end + 1));
  const reading = readAll(stop.set, { ...stop.question, options }, replies, freeText);
  if (reading.kind !== "answer" || reading.answer.source !== "chosen") return reading;

  const before = optionsOf(flow.slice(first.index, stop.index)).length;
  const picked = reading.answer.picked.map((index) => Math.min(index - before, stop.question.options.length - 1));
  return { kind: "answer", answer: { source: "chosen", picked } };
}
