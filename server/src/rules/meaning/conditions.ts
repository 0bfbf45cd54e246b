/** What the rules about `when` share: the file's flow, and where each of its conditions is written. */
import { type Condition, type Flow, flowOf, type Stop } from "../../answers/flow";
import { possibleAnswers } from "../../answers/reach";
import { scriptOf } from "../../answers/script";
import { entryOf, type Mapping } from "../../questions/syntax";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";
import type { RuleContext } from "../rule";
import { perFile } from "./per-file";

/** A block's own `when`, or a field's. */
export interface Gate {
  readonly isField: boolean;
  readonly conditions: readonly Condition[];
  /** The first stop that it stands before. */
  readonly stop: Stop;
}

/** The gates of one set that test earlier answers. A file that has none never has its flow worked out. */
export function gatesOf(set: WrittenSet, context: RuleContext, index: number): Gate[] {
  const shared = typeof set.when === "object" ? set.when.length : 0;
  const { start, end } = set.span;
  if (shared === 0 && !(set.form === "gather" && /when/i.test(context.document.text.slice(start, end)))) return [];
  return (flowIn(context).bySet[index] ?? [])
    .flatMap((stop, position) => [
      { isField: false, conditions: position === 0 ? stop.conditions.slice(0, shared) : [], stop },
      { isField: true, conditions: stop.conditions.slice(shared), stop },
    ])
    .filter(({ conditions }) => conditions.length > 0);
}

/** The mapping that holds a gate's `when`, and the one that is its value. */
export function written(set: WrittenSet, { isField, stop }: Gate): { owner: Mapping; tests: Mapping } | undefined {
  const owner = isField ? set.questions[stop.place.question]?.node : set.node;
  const tests = entryOf(owner, "when")?.value;
  return owner?.kind === "mapping" && tests?.kind === "mapping" ? { owner, tests } : undefined;
}

/** The values of a condition that no question with its key can give. */
export function unknownValues({ on, values }: Condition): string[] {
  return values.filter((value) => value.trim() && on.every((stop) => possibleAnswers(stop, [value]).length === 0));
}

/** Its labels may not be all that it has: its block is broken, or a template writes some. */
export function isUnsure({ place }: Stop, context: RuleContext): boolean {
  const { entries, sets } = flowIn(context);
  const set = sets[place.set];
  const options = set?.questions[place.question]?.options ?? [];
  return Boolean(entries[place.set]?.damage ?? (set?.block && options.some(({ labelNode }) => !labelNode)));
}

/** The labels of a question that some `when` in the file tests, which an edit must leave where they can be found. */
export function testedLabels(document: QuestionDocument, question: WrittenQuestion): string[] {
  return flowOf(scriptOf(document))
    .flatMap(({ conditions }) => conditions)
    .flatMap(({ on, values }) => (on.some((stop) => stop.question === question) ? values : []));
}

/** An unchanged block's questions as they were first read. Their spans may be old, and the flow looks at none. */
const QUESTIONS = new WeakMap<object, readonly WrittenQuestion[]>();

export const flowIn = perFile(({ document }) => {
  const sets = document.sets.map((set): WrittenSet => {
    if (!set.block?.identity) return set;
    const questions = QUESTIONS.get(set.block.identity) ?? set.questions;
    QUESTIONS.set(set.block.identity, questions);
    return { ...set, questions };
  });
  const script = scriptOf({ ...document, sets });
  const flow: Flow = flowOf(script);
  const bySet = sets.map((): Stop[] => []);
  for (const stop of flow) bySet[stop.place.set]?.push(stop);
  return { flow, bySet, sets, entries: script.entries };
});
