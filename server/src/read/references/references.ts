/** Every place where a label or a key is written, and which one is meant there. */
import { resolve } from "../../answers/flow";
import { firstWhere, touches } from "../../questions/span";
import { entryOf, type Node, type Scalar, scalarOf } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { proseReferences } from "./in-prose";
import {
  insideOf,
  keyNodeOf,
  keysMentioned,
  keysOf,
  mentionAt,
  type Name,
  type NamedStop,
  namedStops,
  type Reference,
  scalarsOf,
} from "./names";
import { phrasesIn, proseOf } from "./phrases";

/** Definitions included, in the order written. */
export function referencesIn(document: QuestionDocument, stops = namedStops(document)): Reference[] {
  if (stops.length === 0) return [];
  const prose = proseOf(document);
  const inSets = stops.flatMap((named) => [
    ...definitions(named),
    ...repeats(named),
    ...conditions(named, stops),
    ...sentences(document, named, stops),
    ...keysMentioned(document, named).map(({ key, span }) =>
      mentionAt(named.set, span, keysOf(resolve(named.stop, key), stops)),
    ),
  ]);
  const all = [...inSets, ...proseReferences(document, prose, stops)].filter(({ names }) =>
    names.some(({ node }) => node),
  );
  // A list's header is prose too, and a YAML alias repeats a node. The first account of a place stands.
  all.sort((a, b) => a.span.start - b.span.start);
  const kept: Reference[] = [];
  for (const reference of all) {
    const last = kept.at(-1);
    if (!last || last.span.end <= reference.span.start) kept.push(reference);
    // A question that is its own key may mention another name.
    else if (last.isDefinition && reference.span.start > last.span.start) kept[kept.length - 1] = reference;
  }
  return kept;
}

/** All that stands for one label or key. Names that share a reference are one, so that it keeps meaning each of them. */
export interface Usage {
  /** The reference that was asked about. */
  readonly at: Reference;
  readonly names: ReadonlySet<Name>;
  readonly references: readonly Reference[];
}

export function usageAt(references: readonly Reference[], offset: number): Usage | undefined {
  const at = references[firstWhere(references, ({ span }) => span.end >= offset)];
  if (!at || !touches(at.span, offset)) return undefined;
  const names = new Set(at.names);
  const joins = references.filter((each) => each.names.length > 1 && !each.isAmbiguous);
  // A set's loop also visits what is added to it.
  for (const name of names) {
    for (const join of joins) if (join.names.includes(name)) join.names.forEach((other) => names.add(other));
  }
  return { at, names, references: references.filter((each) => each.names.some((name) => names.has(name))) };
}

function definitions({ stop, set, question, key, labels }: NamedStop): Reference[] {
  const keyNode = stop.continues ? keyNodeOf(stop, question) : key.node;
  return [{ name: key, node: keyNode }, ...labels.map((name) => ({ name, node: name.node }))].flatMap(
    ({ name, node }) => (node?.text ? { ...whole(set, node, [name]), isDefinition: true } : []),
  );
}

/** A label that is written again as the default, or as a schema's value or title. */
function repeats({ set, question, labels }: NamedStop): Reference[] {
  const defaults = scalarsOf(entryOf(question.node, "default")?.value).filter(
    ({ text }) => !set.block || !/^\d+$/.test(text),
  );
  return labels.flatMap((name, index) => {
    const option = question.options[index]?.node;
    const [value, title] = [scalarOf(option, "const") ?? scalarOf(option, "value"), scalarOf(option, "title")];
    const isOwnValue = !value || value.text === name.text;
    const picks = defaults.filter(({ text }) => isOwnValue && text.toLowerCase() === name.text.toLowerCase());
    const copies = value && isOwnValue ? [value, ...picks] : picks;
    const found = copies.map((node) => whole(set, node, [name]));
    if (!title?.text.startsWith(`${name.text} — `)) return found;
    const { start } = insideOf(title);
    const span = { start, end: start + name.text.length };
    return [...found, { span, names: [name], value: { set, node: title, isWhole: false } }];
  });
}

function conditions(named: NamedStop, stops: readonly NamedStop[]): Reference[] {
  return whensOf(named).flatMap((when) =>
    (when.kind === "mapping" ? when.entries : []).flatMap(({ key, value }) => {
      const on = resolve(named.stop, key.text);
      const labels = on.flatMap(({ index }) => stops[index]?.labels ?? []);
      const labelled = (node: Scalar) => labels.filter(({ text }) => text === node.text);
      return [
        whole(named.set, key, keysOf(on, stops)),
        ...scalarsOf(value).map((node) => whole(named.set, node, labelled(node))),
      ];
    }),
  );
}

/** A `when` that is a sentence is prose about the questions above it. */
function sentences({ text }: QuestionDocument, named: NamedStop, stops: readonly NamedStop[]): Reference[] {
  return whensOf(named).flatMap((node) => {
    if (node.kind !== "scalar") return [];
    const { start, end } = insideOf(node);
    return phrasesIn(text.slice(start, end)).map((phrase) => {
      const above = stops.slice(0, named.stop.index).reverse();
      const name = above.flatMap(({ key, labels }) => [...labels, key]).find((each) => each.text === phrase.text);
      const span = { start: start + phrase.span.start, end: start + phrase.span.end };
      return { span, names: name ? [name] : [], value: { set: named.set, node, isWhole: false } };
    });
  });
}

/** A block's own `when` counts with its first question. */
function whensOf({ stop, set, question }: NamedStop): Node[] {
  if (!set.block) return [];
  const holders = new Set([stop.place.question === 0 ? set.node : undefined, question.node]);
  return [...holders].flatMap((node) => entryOf(node, "when")?.value ?? []);
}

function whole(set: WrittenSet, node: Scalar, names: readonly Name[]): Reference {
  return { span: insideOf(node), names, value: { set, node, isWhole: true } };
}
