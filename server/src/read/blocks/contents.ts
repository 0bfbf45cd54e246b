import { type Scope, fieldOf, valueMeant } from "../../questions/fields";
import type { When } from "../../questions/model";
import type { Span } from "../../questions/span";
import { type Node, entryOf, listOf, scalarOf } from "../../questions/syntax";
import type { WrittenOption, WrittenQuestion, WrittenSet } from "../../questions/written";
import type { BlockForm } from "./opener";

export type Contents = Pick<WrittenSet, "questions" | "questionsNode">;

/** The questions that a block's tree asks. What is missing or of the wrong kind is left empty. */
export function contentsOf(form: BlockForm, node: Node | undefined, span: Span): Contents {
  if (form === "query") return { questions: [query(node, span)] };
  return {
    questions: listOf(node, "fields")?.items.map(field) ?? [],
    questionsNode: entryOf(node, "fields")?.value,
  };
}

function query(node: Node | undefined, span: Span): WrittenQuestion {
  const textNode = scalarOf(node, "question");
  const headerNode = scalarOf(node, "header");
  const options = listOf(node, "options")?.items.map(option) ?? [];
  const optionsFrom = fieldText(node, "options-from") || undefined;
  const defaultNode = entryOf(node, "default")?.value;
  // Without a type that can be read, a list of defaults tells.
  const type = wordOf(node, "query", "type") ?? (defaultNode?.kind === "list" ? "multi-choice" : "choice");
  const kind = type === "multi-choice" ? type : "choice";
  return {
    kind,
    text: fieldText(node, "question") ?? "",
    header: headerNode?.text || undefined,
    key: fieldText(node, "name") || undefined,
    options,
    optionsFrom,
    openEnded: optionsFrom === undefined ? undefined : true,
    defaults: defaultsOf(defaultNode, kind === "multi-choice", options.length),
    required: true,
    span: node?.span ?? span,
    node,
    textNode,
    headerNode,
    keyNode: scalarOf(node, "name"),
    optionsNode: entryOf(node, "options")?.value,
  };
}

function option(node: Node): WrittenOption {
  // `- Postgres: A shared server` is a fault, but it is plain what it says.
  const [only, second] = node.kind === "mapping" ? node.entries : [];
  const pair = only && !second && !fieldOf("option", only.key.text) ? only : undefined;
  const labelNode = node.kind === "scalar" ? node : (pair?.key ?? scalarOf(node, "label"));
  const descriptionNode = scalarOf(node, pair?.key.text ?? "description");
  return {
    label: labelNode?.text ?? fieldText(node, "label") ?? "",
    description: descriptionNode?.text ?? fieldText(node, "description"),
    span: node.span,
    node,
    labelNode,
    descriptionNode,
  };
}

function field(node: Node): WrittenQuestion {
  const textNode = scalarOf(node, "question");
  const keyNode = node.kind === "scalar" ? node : scalarOf(node, "name");
  return {
    kind: "text",
    text: fieldText(node, "question") ?? "",
    key: (keyNode?.text ?? fieldText(node, "name")) || undefined,
    options: [],
    defaultText: fieldText(node, "default") || undefined,
    when: whenOf(node),
    // A conversion or a fix writes "…" for the author to replace, and it is nothing to offer a user.
    example: fieldText(node, "example")?.replace(/^…$/, "") || undefined,
    required: wordOf(node, "field", "required") !== "false",
    span: node.span,
    node,
    textNode,
    keyNode,
  };
}

export function whenOf(node: Node | undefined): When | undefined {
  const value = entryOf(node, "when")?.value;
  if (value?.kind !== "mapping") return fieldText(node, "when") || undefined;
  return value.entries.map(({ key, value }) => {
    const items = value.kind === "list" ? value.items : [value];
    return { key: key.text, values: items.flatMap((item) => (item.kind === "scalar" ? item.text : [])) };
  });
}

/** A text that holds a template's tag is shown as typed. It has no scalar, so no rule judges it. */
export function fieldText(node: Node | undefined, key: string): string | undefined {
  const value = entryOf(node, key)?.value;
  return value?.kind === "unknown" ? value.source.replace(/^(["'])(.*)\1$/s, "$2") : scalarOf(node, key)?.text;
}

export function wordOf(node: Node | undefined, scope: Scope, name: string): string | undefined {
  const word = scalarOf(node, name)?.text;
  const known = fieldOf(scope, name);
  return word && known ? valueMeant(known, word)?.name : undefined;
}

function defaultsOf(node: Node | undefined, isMulti: boolean, count: number): number[] | undefined {
  if (!node || (node.kind === "list" && !isMulti)) return undefined;
  const items = node.kind === "list" ? node.items : [node];
  const indexes = items.map((item) => (item.kind === "scalar" && /^\d+$/.test(item.text) ? Number(item.text) - 1 : -1));
  return indexes.every((index) => index >= 0 && index < count) ? [...new Set(indexes)] : undefined;
}
