import { answerLabels, type Condition, resolve, type Stop } from "../../answers/flow";
import { fieldOf } from "../../questions/fields";
import { nearest } from "../../questions/nearest";
import type { Entry, Scalar } from "../../questions/syntax";
import type { WrittenSet } from "../../questions/written";
import { replaceScalar, yamlScalar } from "../../write/scalar";
import { queryExample } from "../examples";
import type { Finding, Fix, Rule, RuleContext } from "../rule";
import { quote } from "../wording";
import { type Gate, gatesOf, isUnsure, unknownValues, written } from "./conditions";

export const unknownAnswer: Rule = {
  name: "unknown-answer",
  severity: "error",
  forms: ["query", "gather"],
  summary: "`when` names no earlier answer, or a label that the question lacks.",
  explanation:
    "The [condition](language.md#conditions) cannot hold, so the question is skipped without a word. Keys and labels " +
    "are matched exactly. Any text may be tested against a gather's field, or a query with `options-from`.",
  fix: "Writes the nearest key or label.",
  example: {
    text: `${queryExample({ header: "Target" })}\n${queryExample({ last: "default: 1\nwhen:\n  Target: Stageing" })}`,
  },
  check: (set, context, index) =>
    gatesOf(set, context, index).flatMap((gate) =>
      gate.conditions.flatMap((condition, position) => {
        const { on } = condition;
        const isKnown = on.length > 0 && unknownValues(condition).length === 0;
        if (isKnown || on.some((stop) => isUnsure(stop, context))) return [];
        const entry = written(set, gate)?.tests.entries[position];
        if (!entry) return [];
        const site = { set, context, gate, condition, entry };
        return on.length === 0 ? unknownKey(site) : unknownLabels(site);
      }),
    ),
};

interface Site {
  readonly set: WrittenSet;
  readonly context: RuleContext;
  readonly gate: Gate;
  readonly condition: Condition;
  readonly entry: Entry;
}

/** The most names that a message or a light bulb lists. */
const MOST_OFFERED = 4;

function unknownKey(site: Site): Finding {
  const { set, gate, condition, entry } = site;
  const { key, values } = condition;
  const { stop } = gate;
  const isField = fieldOf(gate.isField ? "field" : set.form === "query" ? "query" : "gather", key);
  const problem = stop.byKey.has(key)
    ? `${quote(key)} is not answered yet at this point, so this is never asked. Ask for it above.`
    : isField
      ? `${quote(key)} is indented under "when", so it is read as an answer's key. Line it up with "when".`
      : `No answer above has the key ${quote(key)}, so this is never asked. A key is a question's "name", or else its header.`;
  const fixes = () => {
    const keys = [...stop.byKey.keys()].filter((each) => resolve(stop, each).length > 0).reverse();
    const hasValue = (each: Stop) => answerLabels(each).some((label) => values.includes(label));
    const likely = [nearest(key, keys), ...keys.filter((each) => resolve(stop, each).some(hasValue))];
    return changes(site, entry.key, likely);
  };
  return { span: entry.key.span, message: problem, fixes };
}

function unknownLabels(site: Site): Finding[] {
  const { condition, entry } = site;
  const unknown = new Set(unknownValues(condition));
  const labels = [...new Set([...condition.on].reverse().flatMap(answerLabels))];
  const listed = labels.slice(0, MOST_OFFERED).map(quote).join(", ") + (labels.length > MOST_OFFERED ? ", …" : ".");
  return (entry.value.kind === "list" ? entry.value.items : [entry.value]).flatMap((node) => {
    if (node.kind !== "scalar" || !unknown.has(node.text)) return [];
    const message = `${quote(condition.key)} has no option ${quote(node.text)}, so this never matches. Its labels are ${listed}`;
    const fixes = () => {
      const others = labels.filter((label) => !condition.values.includes(label));
      const begun = others.find((label) => label.toLowerCase().startsWith(node.text.toLowerCase()));
      const likely = [nearest(node.text, others), begun, labels[Number(node.text) - 1], ...others];
      return [...asList(site, node, labels), ...changes(site, node, likely)];
    };
    return { span: node.span, message, fixes };
  });
}

/** Several labels in one text, as in `Container or Serverless`. */
function asList({ entry }: Site, node: Scalar, labels: readonly string[]): Fix[] {
  const parts = node.text.split(/,| or |\|/).map((part) => part.trim());
  if (node !== entry.value || !parts.every((part) => labels.includes(part))) return [];
  const text = `[${parts.map((part) => yamlScalar(part, "plain", true)).join(", ")}]`;
  return [{ title: "Write the labels as a list", edits: [{ ...node.span, text }], changes: ["when"] }];
}

function changes({ context, set }: Site, node: Scalar, names: readonly (string | undefined)[]): Fix[] {
  return [...new Set(names.flatMap((name) => name || []))].slice(0, MOST_OFFERED).map((name) => ({
    title: `Change to ${quote(name)}`,
    edits: [replaceScalar(context.document, set, node, name)],
    changes: ["when"],
  }));
}
