import { count } from "../../questions/count";
import type { Edit, Span } from "../../questions/span";
import { type Entry, entryOf, type List, type Node } from "../../questions/syntax";
import type { QuestionDocument, WrittenOption, WrittenSet } from "../../questions/written";
import { replaceValue } from "../../write/insert";
import { writtenSpan } from "../../write/layout";
import { removeMember } from "../../write/remove";
import { type Value, Verbatim } from "../../write/value";
import { queryExample } from "../examples";
import type { Finding, Fix, Rule } from "../rule";
import { MOST_OFFERED, quote } from "../wording";
import { guess, labelNumber, severalMeant } from "./default-meant";

export const invalidDefault: Rule = {
  name: "invalid-default",
  severity: "error",
  forms: ["query"],
  summary: "`default` is not the number of an option.",
  explanation:
    "When nobody answers, the agent applies the option with this number, counting from 1. Any other value leaves it " +
    "to guess. A `multi-choice` also takes a list of numbers, which may be empty.",
  fix: "Writes the number meant, or takes one that is past the end out of a list. Fix-all turns a label into its number.",
  hasSafeFix: true,
  example: { text: queryExample({ last: "default: Staging" }) },
  check(set, { document }) {
    const [question] = set.questions;
    const entry = entryOf(set.node, "default");
    if (entry && question?.optionsFrom && question.options.length === 0 && !question.defaults && !set.block?.partial) {
      const message = `A default counts only the fixed "options", and there are none. Add one, or name the default in "options-from".`;
      return [{ span: entry.span, message, severity: "warning" }];
    }
    if (!entry || !question || question.defaults || question.options.length === 0) return [];
    const site = { document, set, entry, options: question.options };
    const { value } = entry;
    const isMulti = question.kind === "multi-choice";
    if (value.kind === "list")
      return isMulti || !entryOf(set.node, "type") ? inList(site, value) : [listOnChoice(site, value)];
    const write = (meant: Value) => replaceValue(document, set, entry, meant);
    const several = isMulti && value.kind === "scalar" ? severalMeant(value.text, question.options) : undefined;
    if (!several) return judgeNumber(site, value, write);
    const list = `[${several.join(", ")}]`;
    const fixes = (): Fix[] => [{ title: `Change to ${list}`, edits: [write(several)], changes: ["defaults"] }];
    return [{ span: value.span, message: `Several defaults go in brackets, as numbers: ${list}.`, fixes }];
  },
};

interface DefaultSite {
  readonly document: QuestionDocument;
  readonly set: WrittenSet;
  readonly entry: Entry;
  readonly options: readonly WrittenOption[];
}

/** `taken` are the numbers that the same list already holds. */
function judgeNumber(
  site: DefaultSite,
  node: Node,
  write: (number: number) => Edit,
  taken?: ReadonlySet<number>,
): Finding[] {
  const { options, set } = site;
  const text = node.kind === "scalar" ? node.text.trim() : undefined;
  const isNumber = text !== undefined && /^\d+$/.test(text);
  if (node.kind === "unknown" || (isNumber && Number(text) >= 1 && Number(text) <= options.length)) return [];
  // The option meant may be among those that could not be read.
  if (set.block?.partial && text !== "0") return [];

  const labelled = text ? labelNumber(text, options) : undefined;
  const range = options.length === 1 ? "1" : `a number from 1 to ${options.length}`;
  const problem = labelled
    ? `The default is an option's number, not its label: ${quote(text ?? "")} is ${labelled}.`
    : isNumber && Number(text) === 0
      ? "Options count from 1, so a default of 0 picks none."
      : isNumber
        ? `There is no option ${text.slice(0, 20)}: the question has ${count(options.length, "option")}.`
        : text === ""
          ? "The default is empty."
          : "The default is not an option's number.";
  const fixes = () => {
    const meant = labelled ?? guess(text ?? "", options);
    const others = labelled ? [] : options.slice(0, MOST_OFFERED).map((_, index) => index + 1);
    const numbers = [...new Set([meant, ...others])].filter((number) => labelled || !taken?.has(number));
    const changes = numbers.map((number): Fix => ({
      title: `Change to ${number} (${quote(options[number - 1]?.label ?? "")})`,
      edits: [write(number)],
      // A number that is also a label may be a miscount just as well.
      safe: labelled !== undefined && !isNumber,
      changes: ["defaults"],
    }));
    if (labelled || !taken) return changes;
    // A number past the end is most often that of an option which has gone, and any other would be made up.
    return isNumber && Number(text) > 0 ? [...dropItem(site, node), ...changes] : [...changes, ...dropItem(site, node)];
  };
  const message = `${problem} With nobody to ask, the agent has to guess. Write ${labelled ?? range}.`;
  return [{ span: valueOrKeySpan(site, node), message, fixes }];
}

function dropItem({ document, set, entry: { value: list } }: DefaultSite, item: Node): Fix[] {
  if (list.kind !== "list" || item.kind !== "scalar" || list.items.length < 2) return [];
  const edits = removeMember(document, set, list, list.items.indexOf(item));
  return [{ title: `Remove ${quote(item.text)} from the defaults`, edits, changes: ["defaults"] }];
}

function inList(site: DefaultSite, list: List): Finding[] {
  const numbers = list.items.map((item) =>
    item.kind === "scalar" && /^\d+$/.test(item.text) ? Number(item.text) : NaN,
  );
  const isFromZero =
    numbers.length > 1 && numbers.includes(0) && numbers.every((number) => number < site.options.length);
  const shift = (): Fix => ({
    title: "Count every default from 1",
    changes: ["defaults"],
    edits: list.items.map(({ span }, index) => ({ ...span, text: String((numbers[index] ?? 0) + 1) })),
  });
  const taken = new Set(numbers);
  const writeAt = (item: Node) => (number: number) => ({ ...writtenSpan(site.document, item), text: String(number) });
  return list.items.flatMap((item) =>
    judgeNumber(site, item, writeAt(item), taken).map((finding) =>
      isFromZero ? { ...finding, fixes: () => [shift(), ...(finding.fixes?.() ?? [])] } : finding,
    ),
  );
}

function listOnChoice(site: DefaultSite, list: List): Finding {
  const { document, set, entry, options } = site;
  const fixes = (): Fix[] => {
    const [first] = list.items;
    const text = first?.kind === "scalar" ? first.text : "";
    const number = labelNumber(text, options, true) ?? guess(text, options);
    const label = quote(options[number - 1]?.label ?? "");
    const title = list.items.length > 1 ? `Keep only ${number} (${label})` : `Change to ${number} (${label})`;
    const single: Fix = { title, edits: [replaceValue(document, set, entry, number)], changes: ["defaults"] };
    const type = entryOf(set.node, "type");
    if (!type) return [single];
    const edits = [replaceValue(document, set, type, new Verbatim("multi-choice"))];
    return [single, { title: "Make the question a multi-choice", edits, changes: ["kind", "defaults"] }];
  };
  const message = "A choice has one default, not a list. Write one option's number, or make the type multi-choice.";
  return { span: valueOrKeySpan(site, list), message, fixes };
}

function valueOrKeySpan({ document, entry }: DefaultSite, node: Node): Span {
  const span = writtenSpan(document, node);
  return span.start < span.end ? span : entry.key.span;
}
