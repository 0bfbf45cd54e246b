/** The labels and keys that a file defines. */
import { type Flow, flowOf, type Stop } from "../../answers/flow";
import { mentionsIn } from "../../answers/mentions";
import { scriptOf } from "../../answers/script";
import type { Span } from "../../questions/span";
import { type Node, type Scalar, scalarOf } from "../../questions/syntax";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";
import type { Marks } from "./phrases";

/** An option's label or an answer's key. */
export interface Name {
  readonly text: string;
  readonly stop: Stop;
  /** The option's index. A key has none. */
  readonly option?: number;
  /** Absent where it is computed, or the tool's own. */
  readonly node?: Scalar;
}

/** A stop with its place in the file, and its names. */
export interface NamedStop {
  readonly stop: Stop;
  readonly set: WrittenSet;
  readonly question: WrittenQuestion;
  /** The parts of a chain share one. */
  readonly key: Name;
  readonly labels: readonly Name[];
}

/** A place where a name is written. */
export interface Reference {
  /** The words alone, without quotes, braces or other marks. */
  readonly span: Span;
  /** Several where the answer may come from any of them, as it does from exclusive branches that share a key. */
  readonly names: readonly Name[];
  readonly isDefinition?: boolean;
  /** It means only one of its names, and nothing tells which. */
  readonly isAmbiguous?: boolean;
  /** It leaves out the label's mark and "(Recommended)", if there are any. */
  readonly isCore?: boolean;
  /** The value that it is, or is a part of. Absent in prose. */
  readonly value?: { readonly set: WrittenSet; readonly node: Scalar; readonly isWhole: boolean };
  readonly marks?: Marks | "braces";
}

/** One for each stop of the file's flow, at the same index. */
export function namedStops(document: QuestionDocument): NamedStop[] {
  const named: NamedStop[] = [];
  for (const stop of flowOf(scriptOf(document))) {
    const set = document.sets[stop.place.set] as WrittenSet;
    const question = set.questions[stop.place.question] as WrittenQuestion;
    const key = named[stop.continues?.index ?? -1]?.key ?? { text: stop.key, stop, node: keyNodeOf(stop, question) };
    const labels = question.options.map(({ label, labelNode }, option) => ({
      text: label,
      stop,
      option,
      node: labelNode,
    }));
    named.push({ stop, set, question, key, labels });
  }
  return named;
}

export function keysOf(meant: Flow, stops: readonly NamedStop[]): Name[] {
  return [...new Set(meant.flatMap(({ index }) => stops[index]?.key ?? []))];
}

/** The name, header or question that gives a stop its key. */
export function keyNodeOf({ key, set }: Stop, { keyNode, headerNode, textNode }: WrittenQuestion): Scalar | undefined {
  const nodes = set.form === "call" ? [headerNode, textNode, keyNode] : [keyNode, headerNode, textNode];
  return nodes.find((node) => node?.text.trim() === key);
}

/** A scalar's span without its quotes. */
export function insideOf({ span, style }: Scalar): Span {
  const width = style === "triple" ? 3 : style === "single" || style === "double" || style === "template" ? 1 : 0;
  return { start: span.start + width, end: Math.max(span.start + width, span.end - width) };
}

/** The value that an offset lies in. */
function scalarAt(node: Node | undefined, offset: number): Scalar | undefined {
  if (!node || offset < node.span.start || offset >= node.span.end || node.kind === "unknown") return undefined;
  if (node.kind === "scalar") return node;
  const children = node.kind === "list" ? node.items : node.entries.map(({ value }) => value);
  return children.map((child) => scalarAt(child, offset)).find(Boolean);
}

/** A value, or the items of a list. */
export function scalarsOf(node: Node | undefined): Scalar[] {
  return (node?.kind === "list" ? node.items : [node]).filter((item) => item?.kind === "scalar");
}

/** Each `{key}` in a question, its descriptions and the prompt above it. */
export function keysMentioned({ text }: QuestionDocument, { stop, set, question }: Omit<NamedStop, "key" | "labels">) {
  const isFirst = stop.place.question === 0;
  const said = [question.text, ...question.options.map(({ description }) => description), isFirst ? set.prompt : ""];
  const keys = new Set(said.flatMap((words) => mentionsIn(words ?? "")).map(({ key }) => key));
  if (keys.size === 0) return [];
  const prompt = isFirst ? (scalarOf(set.node, "prompt") ?? scalarOf(set.node, "message")) : undefined;
  const spans = set.block
    ? [question.textNode, ...question.options.map((option) => option.descriptionNode)].map((node) => node?.span)
    : [question.span, question.textSpan];
  const found = [prompt?.span, ...spans].flatMap((within) =>
    (within ? mentionsIn(text.slice(within.start, within.end)) : []).map(({ key, start, end }) => {
      const at = within?.start ?? 0;
      return [at + start, { key, span: { start: at + start, end: at + end } }] as const;
    }),
  );
  return [...new Map(found).values()].filter(({ key }) => keys.has(key));
}

export function mentionAt(set: WrittenSet, span: Span, names: readonly Name[]): Reference {
  const node = scalarAt(set.node, span.start);
  return { span, names, value: node && { set, node, isWhole: false }, marks: "braces" };
}
