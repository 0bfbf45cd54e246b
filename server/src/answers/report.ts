import type { QuestionSet } from "../questions/model";
import { type Answer, type Answers, valueOf } from "./answer";
import { isReached, type Place, routeOf, type Stop } from "./route";

/** The answers so far, by key. */
export interface Report {
  readonly status: "complete" | "awaiting_input";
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

/** The report on some sets, given the answers to each. A question without an answer is left out. */
export function reportOf(sets: readonly QuestionSet[], answers: readonly Answers[], waiting?: Place): Report {
  const route = routeOf(sets);
  return reportOn(
    route,
    route.map(({ place }) => answers[place.set]?.[place.question] ?? null),
    route.find(({ place }) => place.set === waiting?.set && place.question === waiting.question),
  );
}

/** The same, given the answer at each stop of a route. */
export function reportOn(route: readonly Stop[], answers: Answers, waiting?: Stop): Report {
  const entries: Entry[] = [];
  let before: Answer | null | undefined;
  for (const [index, stop] of route.entries()) {
    before = isReached(route, index, before) ? answers[index] : undefined;
    const leadsOn = route[index + 1]?.continues && isReached(route, index + 1, before);
    if (before && !leadsOn) entries.push(entryOf(stop, before));
  }
  return waiting
    ? { status: "awaiting_input", answers: entries, waiting: { key: waiting.key, question: waiting.question.text } }
    : { status: "complete", answers: entries, waiting: null };
}

export function entryOf({ key, question }: Stop, answer: Answer): Entry {
  const { source, instruction } = answer;
  return { key, value: valueOf(question, answer), source, isInstruction: instruction !== undefined };
}
