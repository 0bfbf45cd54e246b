/** What the rules about `when` and chains share: the file's flow, and where each of its conditions is written. */
import { type Condition, type Flow, flowOf, keyOf, type Stop } from "../../answers/flow";
import { possibleAnswers } from "../../answers/reach";
import { type Script, scriptOf } from "../../answers/script";
import { cached } from "../../questions/collections";
import type { When } from "../../questions/model";
import { type Entry, entryOf, type Mapping } from "../../questions/syntax";
import type { WrittenQuestion, WrittenSet } from "../../questions/written";
import { yamlScalar } from "../../write/scalar";
import { perFile, type RuleContext } from "../rule";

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
  return (clausesBySet(context)[index] ??= readClauses(set, flowIn(context).bySet[index] ?? []));
}

const clausesBySet = perFlow((): Clause[][] => []);

function readClauses(set: WrittenSet, stops: Flow): Clause[] {
  const shared = typeof set.when === "object" ? set.when.length : 0;
  const sentenceOf = (when: When | undefined) => (typeof when === "string" ? when : undefined);
  return stops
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

/** An unchanged block's questions as they were first read. Their spans may be old, and the flow looks at none. */
const BLOCKS = new WeakMap<object, { questions: readonly WrittenQuestion[]; logic: string }>();

/** All of a set that decides what is asked, and under which key. */
function logicOf(set: WrittenSet): string {
  const questions = set.questions.map((question) => {
    const { kind, key, when, optionsFrom, openEnded, options } = question;
    return [kind, key, keyOf(set, question), when, optionsFrom, openEnded, options.map(({ label }) => label)];
  });
  return JSON.stringify([set.form, set.when, questions]);
}

/** Most edits change only wording, and keep the flow with all that was worked out from it. */
let last: (Script & { readonly logic: string; readonly flow: Flow; readonly bySet: Flow[] }) | undefined;

/** Its stops may hold an earlier wording of their questions, so look only at their keys, labels and conditions. */
export const flowIn = perFile(({ document }) => {
  const read = document.sets.map((set) => {
    const identity = set.block?.identity;
    if (!identity) return { set, logic: logicOf(set) };
    const known = cached(BLOCKS, identity, () => ({ questions: set.questions, logic: logicOf(set) }));
    return { set: { ...set, questions: known.questions }, logic: known.logic };
  });
  const script = scriptOf({ ...document, sets: read.map(({ set }) => set) });
  const logic = script.entries
    .map(({ damage, isTemplated, apart }, index) => `${read[index]?.logic} ${damage} ${isTemplated} ${apart}`)
    .join();
  if (last?.logic === logic) return last;
  const flow = flowOf(script);
  const bySet = read.map((): Stop[] => []);
  for (const stop of flow) bySet[stop.place.set]?.push(stop);
  return (last = { entries: script.entries, logic, flow, bySet });
});

/** Works something out once for a flow, however many edits leave that as it is. */
export function perFlow<T>(compute: (flow: Flow) => T): (context: RuleContext) => T {
  const known = new WeakMap<Flow, T>();
  return (context) => {
    const { flow } = flowIn(context);
    return cached(known, flow, () => compute(flow));
  };
}
