import { type Answer, valueOf } from "./answer";
import { type Given, goesOn, type Stop } from "./flow";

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
  const answers = [...given].flatMap(([stop, answer]) => (goesOn(stop, given) ? [] : reported(stop, answer)));
  return waiting
    ? { status: "awaiting_input", answers, waiting: { key: waiting.key, question: waiting.question.text } }
    : { status: "complete", answers, waiting: null };
}

function reported({ key, question }: Stop, answer: Answer): Entry {
  const { source, instruction } = answer;
  return { key, value: valueOf(question, answer), source, isInstruction: instruction !== undefined };
}
