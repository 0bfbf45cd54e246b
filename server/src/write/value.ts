import type { Node } from "../questions/syntax";
import type { WrittenSet } from "../questions/written";
import { codeScalar, quotingOf, scalarFor, yamlScalar, type Quoting } from "./scalar";

/** Something to write. A string is quoted as the author quotes, and a key that is undefined is left out. */
export type Value = string | number | boolean | Verbatim | readonly Value[] | Fields;

export interface Fields {
  readonly [key: string]: Value | undefined;
}

/** Source that is written as it is, such as the bare word `choice`. */
export class Verbatim {
  constructor(readonly source: string) {}
}

/** A value on one line, with brackets and braces, in the language of a set. */
export function flowValue(set: WrittenSet, value: Value): string {
  if (value instanceof Verbatim) return value.source;
  if (typeof value === "string") return scalarFor(set, value, quotingOf(set), true);
  if (typeof value === "boolean" && set.dialect === "python") return value ? "True" : "False";
  if (typeof value !== "object") return String(value);
  if (isList(value)) return `[${value.map((item) => flowValue(set, item)).join(", ")}]`;
  const entries = entriesOf(value).map(([key, item]) => flowEntry(set, key, item));
  return hasQuotedKeys(set) ? `{${entries.join(", ")}}` : `{ ${entries.join(", ")} }`;
}

export function flowEntry(set: WrittenSet, key: string, value: Value): string {
  return `${hasQuotedKeys(set) ? codeScalar(key, quotingOf(set)) : key}: ${flowValue(set, value)}`;
}

/** The lines of `key: value` in indented YAML, without any prefix. */
export function yamlEntry(key: string, value: Value, quoting: Quoting): string[] {
  const inline = inlineYaml(value, quoting);
  if (inline !== undefined) return [`${key}: ${inline}`];
  return [`${key}:`, ...yamlLines(value, quoting).map((line) => `  ${line}`)];
}

/** The lines of a value in indented YAML, without any prefix. */
export function yamlLines(value: Value, quoting: Quoting): string[] {
  const inline = inlineYaml(value, quoting);
  if (inline !== undefined) return [inline];
  if (!isList(value)) return entriesOf(value as Fields).flatMap(([key, item]) => yamlEntry(key, item, quoting));
  return value.flatMap((item) => yamlLines(item, quoting).map((line, index) => (index === 0 ? "- " : "  ") + line));
}

function inlineYaml(value: Value, quoting: Quoting): string | undefined {
  if (value instanceof Verbatim) return value.source;
  if (typeof value === "string") return yamlScalar(value, quoting);
  if (typeof value !== "object") return String(value);
  return isList(value) && value.every((item) => typeof item === "number") ? `[${value.join(", ")}]` : undefined;
}

function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

function entriesOf(fields: Fields): [string, Value][] {
  return Object.entries(fields).filter((entry): entry is [string, Value] => entry[1] !== undefined);
}

function hasQuotedKeys(set: WrittenSet): boolean {
  const question = set.questions[0];
  const isMapping = (node?: Node) => node?.kind === "mapping";
  const sample = [question?.options[0]?.node, question?.node, set.node].find(isMapping);
  const style = sample?.entries[0]?.key.style;
  return style ? style !== "plain" : set.dialect === "json" || set.dialect === "python";
}
