import { answerLabels, type Condition, resolve, type Stop, takesAnyText } from "../../answers/flow";
import { cached } from "../../questions/collections";
import { fieldOf } from "../../questions/fields";
import { nearest } from "../../questions/nearest";
import type { Entry, Scalar } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { replaceScalar, yamlScalar } from "../../write/scalar";
import { queryExample } from "../examples";
import type { Finding, Fix, Rule, RuleContext } from "../rule";
import { MOST_OFFERED, quote } from "../wording";
import { type Clause, clausesOf, flowIn, labelList, unknownValues, written } from "./conditions";

export const unknownAnswer: Rule = {
  name: "unknown-answer",
  severity: "error",
  forms: ["query", "gather"],
  summary: "`when` names no earlier answer, or a label that the question lacks.",
  explanation:
    "The [condition](language.md#conditions) cannot hold, so the question is skipped without a word. Keys and labels " +
    "are matched exactly. Any text may be tested against a gather's field, or a query with `options-from`. " +
    "A test that has lost its colon, or the space after it, is a sentence to YAML, and gets a warning.",
  fix: "Writes the nearest key or label, a list of labels, or the colon.",
  example: {
    text: `${queryExample({ header: "Target" })}\n${queryExample({ last: "default: 1\nwhen:\n  Target: Stageing" })}`,
  },
  check: (set, context, index) =>
    clausesOf(set, context, index)
      .filter(isSuspect)
      .flatMap((clause) => [
        ...lostColon(context.document, set, clause),
        ...clause.conditions.flatMap((condition, position) => {
          const { on } = condition;
          if (on.length > 0 && unknownValues(condition).length === 0) return [];
          const tests = written(set, clause)?.when.value;
          const entry = tests?.kind === "mapping" ? tests.entries[position] : undefined;
          if (!entry) return [];
          const site = { set, context, clause, condition, entry };
          return on.length === 0 ? unansweredKey(site) : unknownLabels(site);
        }),
      ]),
};

/** By clause, which lasts for as long as its flow does. */
const SUSPECT = new WeakMap<Clause, boolean>();

function isSuspect(clause: Clause): boolean {
  const isUnknown = (condition: Condition) => condition.on.length === 0 || unknownValues(condition).length > 0;
  return cached(SUSPECT, clause, () => Boolean(clause.sentence) || clause.conditions.some(isUnknown));
}

interface TestSite {
  readonly set: WrittenSet;
  readonly context: RuleContext;
  readonly clause: Clause;
  readonly condition: Condition;
  readonly entry: Entry;
}

function unansweredKey(site: TestSite): Finding {
  const { set, context, clause, condition, entry } = site;
  const { key, values } = condition;
  const { stop } = clause;
  const isField = fieldOf(clause.isField ? "field" : set.form === "query" ? "query" : "gather", key);
  const part = flowIn(context).flow.find(({ continues, question }) => continues && question.key === key);
  const problem = () => {
    if (stop.byKey.has(key))
      return `${quote(key)} is not answered yet at this point, so this is never asked. Ask for it above.`;
    if (part)
      return `${quote(key)} is a later part of a chain, whose one answer has the key ${quote(part.key)}. Test that key.`;
    return isField
      ? `${quote(key)} is indented under "when", so it is read as an answer's key. Line it up with "when".`
      : `No answer above has the key ${quote(key)}, so this is never asked. A key is a question's "name", or else its header.`;
  };
  const fixes = () => {
    const keys = [...stop.byKey.keys()].filter((each) => resolve(stop, each).length > 0).reverse();
    const hasValue = (each: Stop) => answerLabels(each).some((label) => values.includes(label));
    const likely = [nearest(key, keys), ...keys.filter((each) => resolve(stop, each).some(hasValue))];
    return changes(site, entry.key, likely);
  };
  return { span: entry.key.span, message: problem(), fixes };
}

function unknownLabels(site: TestSite): Finding[] {
  const { condition, entry } = site;
  const unknown = new Set(unknownValues(condition));
  const labels = [...new Set([...condition.on].reverse().flatMap(answerLabels))];
  const listed = labels.slice(0, MOST_OFFERED).map(quote).join(", ") + (labels.length > MOST_OFFERED ? ", …" : ".");
  return (entry.value.kind === "list" ? entry.value.items : [entry.value]).flatMap((node) => {
    if (node.kind !== "scalar" || !unknown.has(node.text)) return [];
    const negated = /^(?:not |!=? ?)(.+)/i.exec(node.text)?.[1];
    if (negated && labels.includes(negated)) {
      const message = "A test cannot be negated, so this never matches. List the labels that it should match.";
      const rest = labels.filter((label) => label !== negated);
      return { span: node.span, message, fixes: () => listingFix(site, node, "List the other labels", rest) };
    }
    const leadsOn = condition.on.some((stop) => stop.leadsOn && stop.question.options.at(-1)?.label === node.text);
    const lack = leadsOn ? "never has the answer" : "has no option";
    const message = `${quote(condition.key)} ${lack} ${quote(node.text)}, so this never matches. Its labels are ${listed}`;
    const fixes = () => {
      const parts = node.text.split(/,| or |\|/).map((part) => part.trim());
      const isList = parts.every((part) => labels.includes(part));
      return [
        ...(isList ? listingFix(site, node, "Write the labels as a list", parts) : []),
        ...changes(site, node, likelyLabels(site, node.text, labels)),
      ];
    };
    return { span: node.span, message, fixes };
  });
}

/** The likeliest first. A label that has been reworded is one that no `when` tests yet. */
function likelyLabels(
  { context, condition }: TestSite,
  typed: string,
  labels: readonly string[],
): (string | undefined)[] {
  const others = labels.filter((label) => !condition.values.includes(label));
  const said = typed
    .toLowerCase()
    .replace(/^true$/, "yes")
    .replace(/^false$/, "no");
  const begun = others.find((label) => label.toLowerCase().startsWith(said));
  const tests = flowIn(context).flow.flatMap(({ conditions }) => conditions.filter(({ key }) => key === condition.key));
  const untested = others.filter((label) => !tests.some(({ values }) => values.includes(label)));
  return [nearest(typed, others), begun, labels[Number(typed) - 1], ...untested, ...others];
}

function listingFix({ entry }: TestSite, node: Scalar, title: string, labels: readonly string[]): Fix[] {
  return node === entry.value ? [{ title, edits: [{ ...node.span, text: labelList(labels) }], changes: ["when"] }] : [];
}

function changes({ context, set }: TestSite, node: Scalar, names: readonly (string | undefined)[]): Fix[] {
  return [...new Set(names.flatMap((name) => name || []))].slice(0, MOST_OFFERED).map((name) => ({
    title: `Change to ${quote(name)}`,
    edits: [replaceScalar(context.document, set, node, name)],
    changes: ["when"],
  }));
}

/** How far into a sentence the end of a key is looked for. */
const LONGEST_KEY = 80;

/** A test that YAML reads as a sentence, as it does `hosting Container` or `env:prod`. */
function lostColon({ lines }: QuestionDocument, set: WrittenSet, clause: Clause): Finding[] {
  const test = clause.sentence && testMeant(clause.sentence, clause.stop);
  const when = test ? written(set, clause)?.when : undefined;
  // Quotes say that it is meant as a sentence.
  if (!test || when?.value.kind !== "scalar" || when.value.style !== "plain") return [];
  const { span } = when.value;
  const isOnOwnLine = lines.lineAt(span.start) > lines.lineAt(when.key.span.start);
  const edits = [{ ...span, text: isOnOwnLine ? test : `{ ${test} }` }];
  const message = `Without a colon and a space, this is a sentence for the agent to judge, and tests no answer. Write ${quote(test)}.`;
  return [{ span, severity: "warning", message, fixes: () => [{ title: "Make it a test", edits, changes: ["when"] }] }];
}

/** The test, as YAML, where a sentence is nothing but a key and an answer. */
function testMeant(sentence: string, stop: Stop): string | undefined {
  for (const { 0: mark, index } of sentence.slice(0, LONGEST_KEY).matchAll(/:(?=\S)| ?= ?| /g)) {
    const [key, value] = [sentence.slice(0, index), sentence.slice(index + mark.length)];
    const on = resolve(stop, key);
    const list = /^\[(.*)\]$/.exec(value)?.[1]?.split(/, */);
    const areLabels = (list ?? [value]).every((label) => on.some((each) => answerLabels(each).includes(label)));
    // "tests pass" is a sentence, even below a field that is called "tests".
    const mayBeTyped = (mark !== " " && on.some(takesAnyText)) || (mark === ":" && !key.includes(" "));
    if (areLabels || (mayBeTyped && /^[\w.-]+$/.test(value))) {
      return `${yamlScalar(key, "plain", true)}: ${list ? labelList(list) : yamlScalar(value, "plain", true)}`;
    }
  }
  return undefined;
}
