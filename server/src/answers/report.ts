import { type Answer, valueOf } from "./answer";
import { type Given, goesOn, payloadKeys, type Stop } from "./flow";
import { filledQuestion } from "./mentions";

/** The answers so far, by key. */
export interface Report {
  /** With `incomplete`, nothing waits, but some of the file could not be read. */
  readonly status: "complete" | "awaiting_input" | "incomplete";
  readonly answers: readonly Entry[];
  readonly waiting: { readonly key: string; readonly question: string } | null;
}

export interface Entry {
  readonly key: string;
  readonly value: string | readonly string[];
  readonly source: Answer["source"];
  /** The value is a fallback, for the agent to follow. */
  readonly isInstruction: boolean;
}

/** `waiting` is the first question that needs an answer and has none. */
export function reportOf(given: Given, waiting?: Stop): Report {
  const keyOf = payloadKeys();
  const keys = new Map([...given.keys()].map((stop) => [stop, keyOf(stop)]));
  const answers = [...keys].flatMap(([stop, key]) => {
    const answer = given.get(stop);
    return answer && !goesOn(stop, given) ? reported(key, stop, answer) : [];
  });
  if (!waiting) return { status: "complete", answers, waiting: null };
  const key = keys.get(waiting) ?? keyOf(waiting);
  return { status: "awaiting_input", answers, waiting: { key, question: filledQuestion(waiting, given).text } };
}

function reported(key: string, { question }: Stop, answer: Answer): Entry {
  const { source, instruction } = answer;
  return { key, value: valueOf(question, answer), source, isInstruction: instruction !== undefined };
}
