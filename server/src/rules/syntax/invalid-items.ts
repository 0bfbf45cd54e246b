import { fieldOf, type Scope } from "../../questions/fields";
import type { Edit } from "../../questions/span";
import type { Entry, List, Node } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { nameFrom } from "../../write/block";
import { replaceItem, replaceValue } from "../../write/insert";
import type { Fields, Value } from "../../write/value";
import { aspectsOf } from "../guard";
import { type Finding, type Fix, lazyFix } from "../rule";
import { firstLineOf, pairOf } from "./parts";
import { item } from "./starters";

export interface EntrySite {
  readonly document: QuestionDocument;
  readonly set: WrittenSet;
  readonly entry: Entry;
}

/** A block's options or fields that are only texts. They have one cause, so they make one finding with one fix. */
export function bareItems({ document, set, entry }: EntrySite, list: List, scope: Scope): Finding[] {
  const findings: Finding[] = [];
  const needs =
    scope === "option"
      ? 'An option needs a "label" and a "description"'
      : 'A field needs a "name", a "question" and an "example"';
  const bare: number[] = [];
  list.items.forEach((node, index) => {
    if (node.kind === "scalar" ? node.text.trim() !== "" : pairOf(node, scope)) return void bare.push(index);
    if (node.kind === "mapping" || node.kind === "unknown" || set.block?.partial) return;
    const what = node.kind === "list" ? "is a list" : "is empty";
    const message = `${needs}, and this one ${what}. Fill it in or remove it.`;
    findings.push({ span: itemSpan(document, node), message });
  });
  const first = list.items[bare[0] ?? -1];
  if (!first) return findings;
  const which = bare.length === 1 ? "this one is only a text" : `${bare.length} here are only texts`;
  const message = `${needs}, but ${which}, so the agent has to make up the rest. Write the fields out.`;
  const title = `Expand ${bare.length === 1 ? `the ${scope}` : `the ${scope}s`}`;
  const edits = (): Edit[] => {
    const isOneLine = firstLineOf(document, list.span).end === list.span.end;
    const itemAt = (index: number) => expanded(set, list.items[index], scope);
    return list.flow && isOneLine && bare.length === list.items.length
      ? [replaceValue(document, set, entry, bare.map(itemAt))]
      : bare.flatMap((index) => replaceItem(document, set, list, index, itemAt(index)));
  };
  const fixes = () => [lazyFix(title, aspectsOf(entry.key.text), edits)];
  return [...findings, { span: firstLineOf(document, first.span), message, fixes }];
}

/** A widget's options that are not texts, or are empty. */
export function nonTexts(document: QuestionDocument, list: List): Finding[] {
  const wrong = list.items.find(({ kind }) => kind === "list" || kind === "mapping");
  const empty = list.items.filter((node) => node.kind === "scalar" && node.text.trim() === "");
  const findings = empty.map(({ span }) => ({
    span,
    message: "This option is empty, so the user sees a blank row. Fill it in or remove it.",
  }));
  if (!wrong) return findings;
  const message = "A widget's options are plain strings, and it cannot show this one. Write only its label.";
  return [...findings, { span: firstLineOf(document, wrong.span), message }];
}

/** Makes a list of `A, B`, of numbered lines, of `A: a` lines or of a lone item's fields. */
export function asList({ document, set, entry }: EntrySite, scope: Scope | "text"): Fix[] {
  const { value } = entry;
  let items: Value[] = [];
  if (value.kind === "scalar") {
    const pieces = value.text.split(/^1[.)] /.test(value.text) ? /(?:^|\s)\d[.)] / : /[,|\n]/);
    const texts = pieces.map((piece) => piece.trim()).filter(Boolean);
    items = texts.map((text) => (scope === "text" ? text : fromText(set, text, scope)));
  } else if (value.kind === "mapping" && scope !== "text") {
    const pairs = value.entries.flatMap(({ key, value }) =>
      value.kind === "scalar" ? [[key.text, value.text] as const] : [],
    );
    if (pairs.length < value.entries.length) return [];
    const isItem = pairs.some(([key]) => fieldOf(scope, key));
    items = isItem ? [Object.fromEntries(pairs)] : pairs.map(([key, text]) => item(set, scope, key, text));
  }
  if (items.length === 0) return [];
  const edits = [replaceValue(document, set, entry, items)];
  return [{ title: "Write it as a list", edits, changes: aspectsOf(entry.key.text) }];
}

/** `Canary — 5% first` and `Canary: 5% first` already say both parts. */
function expanded(set: WrittenSet, node: Node | undefined, scope: Scope): Fields {
  const pair = node && pairOf(node, scope);
  if (pair?.value.kind === "scalar") return item(set, scope, pair.key.text, pair.value.text);
  return fromText(set, node?.kind === "scalar" ? node.text.trim() : "", scope);
}

function fromText(set: WrittenSet, text: string, scope: Scope): Fields {
  const gap = / [-–—] |: /.exec(text);
  if (gap) return item(set, scope, text.slice(0, gap.index), text.slice(gap.index + gap[0].length));
  if (scope === "option" || !/\s/.test(text)) return item(set, scope, text);
  return item(set, scope, nameFrom(text), text);
}

/** An item with nothing after its dash is shown by the dash. */
function itemSpan(document: QuestionDocument, { span }: Node): Finding["span"] {
  return span.start < span.end ? firstLineOf(document, span) : { start: span.start - 1, end: span.end };
}
