import type { Answer } from "../../answers/answer";
import {
  type Condition,
  type Flow,
  type Given,
  isAsked,
  nearestAnswer,
  payloadKeys,
  type Stop,
  unjudged,
} from "../../answers/flow";
import { filledPrompt, filledQuestion } from "../../answers/mentions";
import { possibleAnswers } from "../../answers/reach";
import type { Reading } from "../../answers/reply";
import { type Report, reportOf } from "../../answers/report";
import type { Question } from "../../questions/model";
import type { Asker, Response } from "./asker";
import type { Events } from "./events";

export interface Interview {
  readonly report: Report;
  /** How each sentence of a `when` was settled, in order. */
  readonly verdicts: readonly Verdict[];
  /** Each question that was passed over on a test that could not be made, and why it could not. */
  readonly untested: readonly { readonly stop: Stop; readonly reason: string }[];
  /** The question that got no usable answer, as it was put, and why. */
  readonly stopped?: { readonly stop: Stop; readonly response: Exclude<Reading, { kind: "answer" }> };
}

export interface Verdict {
  readonly stop: Stop;
  readonly sentence: string;
  readonly holds: boolean;
  /** Nobody said, so it was taken to be true. */
  readonly assumed: boolean;
}

/** Asks each question that the answers lead to, until one is left waiting. */
export async function interview(flow: Flow, asker: Asker, events: Events): Promise<Interview> {
  const given = new Map<Stop, Answer | null>();
  const judged = new Map<string, boolean>();
  const verdicts: Verdict[] = [];
  const untested: Interview["untested"][number][] = [];
  const keyOf = payloadKeys();
  let last: Stop | undefined;

  async function put(stop: Stop): Promise<Response> {
    events.asked(stop);
    const response = await asker.ask(stop);
    asker.confirm(stop, response);
    if (response.kind === "answer") events.answered(stop, response.answer);
    else if (response.kind === "skipped") events.answered(stop, null);
    else events.awaiting(stop, response.message);
    return response;
  }

  for (const stop of flow) {
    for (let sentence; (sentence = unjudged(stop, given, judged));) {
      const asked = judgementOf(stop, sentence);
      const response = await put(asked);
      if (response.kind !== "answer" && response.kind !== "skipped") {
        return { report: reportOf(given, stop), verdicts, untested, stopped: { stop: asked, response } };
      }
      const answer = response.kind === "answer" ? response.answer : undefined;
      const holds = answer?.picked[0] === 0;
      judged.set(sentence, holds);
      verdicts.push({ stop, sentence, holds, assumed: answer?.source === "defaulted" });
    }
    if (!isAsked(stop, given, judged)) {
      const reason = stop.conditions.map((condition) => whyUntestable(condition, given)).find(Boolean);
      if (reason) untested.push({ stop, reason });
      continue;
    }
    const prompt = last?.set === stop.set ? undefined : filledPrompt(stop, given);
    const asked = { ...stop, key: keyOf(stop), set: { ...stop.set, prompt }, question: filledQuestion(stop, given) };
    const response = await put(asked);
    given.set(stop, response.kind === "answer" ? response.answer : null);
    last = stop;
    if (response.kind !== "answer" && response.kind !== "skipped") {
      return { report: reportOf(given, stop), verdicts, untested, stopped: { stop: asked, response } };
    }
  }
  return { report: reportOf(given), verdicts, untested };
}

/** A sentence as a question of its own, keyed by itself, that is put just before the stop that has it. */
function judgementOf(stop: Stop, sentence: string): Stop {
  const question: Question = {
    kind: "choice",
    text: `Is this true? ${sentence}`,
    options: [
      { label: "Yes", description: "True" },
      { label: "No", description: "False" },
    ],
    defaults: [0],
    required: true,
    listedOnly: true,
  };
  const set = { form: "query", questions: [question] } as const;
  return { ...stop, set, question, key: sentence, continues: undefined, leadsOn: false };
}

function whyUntestable({ key, values, on }: Condition, given: Given): string | undefined {
  if (on.length === 0) return `it tests "${key}", which is no earlier answer's key`;
  if (on.every((stop) => possibleAnswers(stop, values).length === 0))
    return `it tests "${key}" for no label that it has`;
  const isFallback = nearestAnswer(on, given)?.answer.instruction !== undefined;
  return isFallback ? `it tests "${key}", which has only a fallback` : undefined;
}
