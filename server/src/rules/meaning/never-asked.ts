import type { Stop } from "../../answers/flow";
import { unreachable } from "../../answers/reach";
import { type Entry, entryOf, type Mapping } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { scalarsOf } from "../../read/references/names";
import { removeMember } from "../../write/remove";
import { queryExample } from "../examples";
import type { Fix, Rule } from "../rule";
import { MOST_OFFERED, quote } from "../wording";
import { clausesOf, flowIn, labelList, perFlow, unknownValues, written } from "./conditions";
import { repeatsAmong } from "./repeats";

export const neverAsked: Rule = {
  name: "never-asked",
  severity: "warning",
  forms: ["query", "gather"],
  summary: "No answers can make a `when` hold.",
  explanation:
    "Its entries need answers that cannot both be given, such as one that is only asked for on another branch. A " +
    "sentence is taken to be possible. What follows from an [unknown-answer](#unknown-answer) is not reported again.",
  fix: "Removes the entry that you pick, or the whole `when`. Two tests of one key can become a list.",
  example: {
    text: [
      queryExample({ header: "Target" }),
      queryExample({ header: "Backup", last: "default: 1\nwhen:\n  Target: Production" }),
      queryExample({ last: "default: 1\nwhen:\n  Target: Staging\n  Backup: Staging" }),
    ].join("\n"),
  },
  check(set, context, index) {
    const clauses = clausesOf(set, context, index).filter(({ sentence }) => !sentence);
    if (clauses.length === 0) return [];
    const dead = deadStops(context);
    if (dead.size === 0) return [];
    const shut = clauses.filter(({ stop, isField }) =>
      isField ? dead.has(stop) : flowIn(context).bySet[index]?.every((each) => dead.has(each)),
    );
    // A gather that is never asked says so once, and not at each field.
    return (shut[0]?.isField ? shut : shut.slice(0, 1)).flatMap((clause) => {
      const nodes = written(set, clause);
      if (!nodes) return [];
      const lost = clause.conditions.find(({ on }) => on.every((stop) => dead.has(stop)));
      const keys = [...new Set(clause.stop.conditions.map(({ key }) => quote(key)))].slice(0, MOST_OFFERED);
      const message = lost
        ? `This is never asked, because ${quote(lost.key)} never is.`
        : `This is never asked: no way through the questions above gives what it needs of ${keys.join(" and ")}. Change or remove a test.`;
      const { owner, when } = nodes;
      return { span: when.key.span, message, fixes: () => removals(context.document, set, owner, when) };
    });
  },
};

/** The stops that are never asked, less those where another fault is the cause. */
const deadStops = perFlow((flow) => {
  const dead = unreachable(flow);
  const excused = new Set<Stop>();
  for (const stop of dead) {
    const hasOtherCause = stop.conditions.some(
      (condition) =>
        condition.on.length === 0 ||
        !condition.values.some((value) => value.trim()) ||
        unknownValues(condition).length > 0 ||
        condition.on.some((each) => excused.has(each)),
    );
    if (hasOtherCause || (stop.continues && excused.has(stop.continues))) excused.add(stop);
  }
  return new Set([...dead].filter((stop) => !excused.has(stop)));
});

function removals(document: QuestionDocument, set: WrittenSet, owner: Mapping, when: Entry): Fix[] {
  const removal = (title: string, mapping: Mapping, index: number): Fix => {
    return { title, edits: removeMember(document, set, mapping, index), changes: ["when"] };
  };
  const whole = removal('Remove "when"', owner, owner.entries.indexOf(when));
  const tests = when.value;
  if (tests.kind !== "mapping" || tests.entries.length === 1) return [whole];
  const [again] = repeatsAmong(tests.entries, ({ key }) => key.text);
  const first = again && entryOf(tests, again.key.text);
  if (!first) {
    const each = tests.entries.slice(0, MOST_OFFERED);
    return [...each.map(({ key }, index) => removal(`Remove the test of ${quote(key.text)}`, tests, index)), whole];
  }
  const labels = [first, again].flatMap(({ value }) => scalarsOf(value)).map(({ text }) => text);
  const joined = removal("Make a list, so that any one will do", tests, tests.entries.indexOf(again));
  const list = { start: first.key.span.end, end: first.value.span.end, text: `: ${labelList(labels)}` };
  return [{ ...joined, edits: [list, ...joined.edits] }, whole];
}
