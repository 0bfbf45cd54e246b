/** What the rules about `when` share: the file's flow, and where each of its conditions is written. */
import { type Condition, flowOf, type Stop } from "../../answers/flow";
import { possibleAnswers } from "../../answers/reach";
import { scriptOf } from "../../answers/script";
import type { When } from "../../questions/model";
import { type Entry, entryOf, type Mapping } from "../../questions/syntax";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";
import { yamlScalar } from "../../write/scalar";
import type { RuleContext } from "../rule";
import { perFile } from "./per-file";

/** A block's own `when`, or a field's. */
export interface Clause {
  readonly isField: boolean;
  readonly conditions: readonly Condition[];
  /** What it says in place of any conditions. */
  readonly sentence?: string;
  /** The first stop that it stands before. */
  readonly stop: Stop;
}

/** Each `when` of one set. A file that has none never has its flow worked out. */
export function clausesOf(set: WrittenSet, context: RuleContext, index: number): Clause[] {
  const { start, end } = set.span;
  if (!set.when && !(set.form === "gather" && /when/i.test(context.document.text.slice(start, end)))) return [];
  const shared = typeof set.when === "object" ? set.when.length : 0;
  const sentenceOf = (when: When | undefined) => (typeof when === "string" ? when : undefined);
  return (flowIn(context).bySet[index] ?? [])
    .flatMap((stop, position): Clause[] => [
      ...(position === 0
        ? [{ isField: false, conditions: stop.conditions.slice(0, shared), sentence: sentenceOf(set.when), stop }]
        : []),
      { isField: true, conditions: stop.conditions.slice(shared), sentence: sentenceOf(stop.question.when), stop },
    ])
    .filter(({ conditions, sentence }) => conditions.length > 0 || sentence);
}

/** A clause's entry, and the mapping that holds it. */
export function written(set: WrittenSet, { isField, stop }: Clause): { owner: Mapping; when: Entry } | undefined {
  const owner = isField ? set.questions[stop.place.question]?.node : set.node;
  const when = entryOf(owner, "when");
  return owner?.kind === "mapping" && when ? { owner, when } : undefined;
}

/** Several labels as the value of one test. */
export function labelList(labels: readonly string[]): string {
  return `[${labels.map((label) => yamlScalar(label, "plain", true)).join(", ")}]`;
}

/** The values of a condition that no question with its key can give. */
export function unknownValues({ on, values }: Condition): string[] {
  return values.filter((value) => value.trim() && on.every((stop) => possibleAnswers(stop, [value]).length === 0));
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
  const flow = flowOf(scriptOf({ ...document, sets }));
  const bySet = sets.map((): Stop[] => []);
  for (const stop of flow) bySet[stop.place.set]?.push(stop);
  return { flow, bySet };
});
