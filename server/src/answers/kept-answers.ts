/** Answers in a form that outlives edits: by what a question says and by its labels, never by a position. */
import { groupBy } from "../questions/collections";
import { type Answer, defaultAnswer, labelsOf, answerValue } from "./answer";
import type { Flow, Stop } from "./flow";
import type { Script } from "./script";

export interface KeptAnswer extends Omit<Answer, "picked"> {
  readonly labels: readonly string[];
  /** What else it rests on. Once that differs, the same pick would mean something else. */
  readonly basis: string;
}

export function keep(stop: Stop, answer: Answer): KeptAnswer {
  const { source, typed, instruction } = answer;
  const labels = labelsOf(stop.question, answer);
  return { source, typed, instruction, labels, basis: basisOf(stop, source, labels) };
}

/** Null where it no longer fits the question, which must then be asked again. */
export function recall(stop: Stop, { labels, basis, ...answer }: KeptAnswer): Answer | null {
  const picked = labels.map((label) => stop.question.options.findIndex((option) => option.label === label));
  return picked.includes(-1) || basis !== basisOf(stop, answer.source, labels) ? null : { ...answer, picked };
}

/** Whether the pick is the "More…" of a chain, and for a default, what the default was. */
function basisOf({ set, question, leadsOn }: Stop, source: Answer["source"], labels: readonly string[]): string {
  const unanswered = source === "defaulted" && defaultAnswer(set, question);
  const opensNext = leadsOn && labels[0] === question.options.at(-1)?.label;
  return JSON.stringify([opensNext, unanswered && [answerValue(question, unanswered)].flat().sort()]);
}

/**
 * A different name for each stop, which moving it or editing its options leaves alone. Questions with the same words
 * are told apart by their labels and the prose above them. Those that are alike even so are numbered out of their
 * count, so that all are asked again when one comes or goes.
 */
export function identitiesOf({ entries }: Script, flow: Flow): Map<Stop, string> {
  const identities = new Map<Stop, string>();
  const nameOf = ({ question: { kind, text, header, key } }: Stop) => JSON.stringify([kind, text, header, key]);
  const settingOf = ({ set, question, place }: Stop) =>
    JSON.stringify([question.options.map(({ label }) => label).sort(), set.prompt, entries[place.set]?.lead]);
  for (const twins of groupBy(flow, ({ question }) => question.text).values()) {
    for (const [name, alike] of groupBy(twins, (stop) => nameOf(stop) + (twins.length > 1 ? settingOf(stop) : ""))) {
      alike.forEach((stop, index) => identities.set(stop, `${name}${index + 1}/${alike.length}`));
    }
  }
  // A later part answers the chain's first question, so its answer is not its own to take elsewhere.
  for (const stop of flow)
    if (stop.continues) identities.set(stop, `${identities.get(stop.continues)}${identities.get(stop)}`);
  return identities;
}
