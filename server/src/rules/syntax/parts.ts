import { fieldOf, FIELDS, type Scope } from "../../questions/fields";
import type { Span } from "../../questions/span";
import { type Entry, listOf, type Mapping, type Node, scalarOf } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { removeMember } from "../../write/remove";
import { aspectsOf } from "../guard";
import { type Fix, lazyFix } from "../rule";
import { quote } from "../wording";

/** A mapping with the scope whose fields it should have. */
export interface ScopedMapping {
  readonly mapping: Mapping;
  readonly scope: Scope;
}

export const FORMS_WITH_FIELDS = ["query", "gather", "widget"] as const;

/** What a message calls each part. */
export const NOUNS: Readonly<Record<Scope, string>> = {
  query: "query",
  option: "option",
  gather: "gather",
  field: "field",
  widget: "question",
};

/** A block's body and each of its items, or each item of a widget array. */
export function fieldParts({ form, node, questions }: WrittenSet): ScopedMapping[] {
  const parts: ScopedMapping[] = [];
  const add = (mapping: Node | undefined, scope: Scope) => {
    if (mapping?.kind === "mapping" && !pairOf(mapping, scope)) parts.push({ mapping, scope });
  };
  if (form === "query" || form === "gather") {
    add(node, form);
    const [list, scope] = form === "query" ? (["options", "option"] as const) : (["fields", "field"] as const);
    for (const item of listOf(node, list)?.items ?? []) add(item, scope);
  } else {
    for (const question of questions) add(question.node, "widget");
  }
  return parts;
}

/** The one entry of an item such as `- Postgres: A shared server`, which is a text and not a set of fields. */
export function pairOf(node: Node, scope: Scope): Entry | undefined {
  const only = node.kind === "mapping" && node.entries.length === 1 ? node.entries[0] : undefined;
  const isItem = scope === "option" || scope === "field";
  return isItem && only?.value.kind === "scalar" && !fieldOf(scope, only.key.text) ? only : undefined;
}

/** An option's label, a field's name or a widget's key. */
export function nameOfPart({ mapping, scope }: ScopedMapping): string | undefined {
  return scope === "query" || scope === "gather"
    ? undefined
    : scalarOf(mapping, FIELDS[scope][0]?.name ?? "")?.text.trim();
}

/** As much of a span as stands on its first line. */
export function firstLineOf({ lines }: QuestionDocument, { start, end }: Span): Span {
  return { start, end: Math.min(end, lines.end(lines.lineAt(start))) };
}

export function removingField(
  document: QuestionDocument,
  set: WrittenSet,
  { mapping }: ScopedMapping,
  entry: Entry,
): Fix {
  const name = entry.key.text;
  const edits = () => removeMember(document, set, mapping, mapping.entries.indexOf(entry));
  return lazyFix(`Remove ${quote(name)}`, aspectsOf(name), edits);
}
