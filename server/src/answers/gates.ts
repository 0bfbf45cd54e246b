/** What a question waits on, and what can be told of that from the way that one came, before any answer is known. */
import { type Flow, type Given, goesOn, holds, type Stop, type Verdicts } from "./flow";
import { fold } from "./match-options";

/** One thing that must hold for a question to be asked. It holds if any of its values does. */
export interface Gate {
  readonly kind: "answer" | "more" | "sentence";
  /** Gates with the same subject test the same answer or sentence. */
  readonly subject: string;
  /** The key that it tests, if it tests an answer. */
  readonly key: string;
  readonly values: readonly string[];
  /** The questions whose answer it may test, nearest first. */
  readonly on: Flow;
}

/** What is certain of everyone who comes a certain way. */
export interface Known {
  readonly held: readonly Gate[];
  /** In each list, at least one gate was shut. */
  readonly failed: readonly (readonly Gate[])[];
  /** A bit for each question that may have been asked, by its index. */
  readonly asked: bigint;
}

export const NOTHING_KNOWN: Known = { held: [], failed: [], asked: 0n };

/** Forgetting older facts costs only a label that says more than it needs to, and keeps each step cheap. */
const MOST_FACTS = 24;

export function gatesOf({ continues, conditions, sentences }: Stop): Gate[] {
  const more = continues?.question.options.slice(-1).map(({ label }) => label) ?? [];
  const gate = (kind: Gate["kind"], values: readonly string[], on: Flow, key = ""): Gate => ({
    kind,
    subject: `${kind} ${on[0]?.index ?? values[0]}`,
    key,
    values,
    on,
  });
  return [
    ...(continues ? [gate("more", more, [continues])] : []),
    ...conditions.map(({ key, values, on }) => gate("answer", values, on, key)),
    ...sentences.map((sentence) => gate("sentence", [sentence], [])),
  ];
}

export function isOpen(gate: Gate, given: Given, verdicts?: Verdicts): boolean {
  if (gate.kind === "answer") return holds(gate, given);
  if (gate.kind === "more") return gate.on.some((stop) => goesOn(stop, given));
  return gate.values.every((sentence) => verdicts?.get(sentence) !== false);
}

/** The gates that may go either way, with the values that are still possible. Absent where one is certainly shut. */
export function undecided(known: Known, gates: readonly Gate[]): Gate[] | undefined {
  const left: Gate[] = [];
  for (const gate of gates) {
    if (gate.kind !== "sentence" && !gate.on.some((stop) => known.asked & bitOf(stop))) return undefined;
    const possible = narrowed(known, gate);
    if (possible.values.length === 0 || known.held.some((held) => excludes(held, possible))) return undefined;
    if (!known.held.some((held) => implies(narrowed(known, held), gate))) left.push(possible);
  }
  const hasFailed = known.failed.some((list) => list.every((shut) => gates.some((gate) => implies(gate, shut))));
  return hasFailed ? undefined : left;
}

/** They cannot both hold, as they want different values of a question that takes one. */
export function excludes(a: Gate, b: Gate): boolean {
  if (a.subject !== b.subject || a.on.some(({ question }) => question.kind === "multi-choice")) return false;
  return !a.values.some((value) => b.values.some((other) => fold(value) === fold(other)));
}

export function afterAsking({ held, failed, asked }: Known, stop: Stop, gates: readonly Gate[]): Known {
  return { held: [...held, ...gates].slice(-MOST_FACTS), failed, asked: asked | bitOf(stop) };
}

export function afterPassing(known: Known, gates: readonly Gate[]): Known {
  return { ...known, failed: [...known.failed, gates].slice(-MOST_FACTS) };
}

/** What is still certain where two ways meet. */
export function common(a: Known, b: Known): Known {
  return {
    held: a.held.filter((gate) => undecided(b, [gate])?.length === 0),
    failed: a.failed.filter((gates) => !undecided(b, gates)),
    asked: a.asked | b.asked,
  };
}

function narrowed({ failed }: Known, gate: Gate): Gate {
  const shut = failed.flatMap(([only, other]) => (!other && only?.subject === gate.subject ? only.values : []));
  return { ...gate, values: gate.values.filter((value) => !shut.includes(value)) };
}

function implies(a: Gate, b: Gate): boolean {
  return a.subject === b.subject && a.values.every((value) => b.values.includes(value));
}

function bitOf({ index }: Stop): bigint {
  return 1n << BigInt(index);
}
