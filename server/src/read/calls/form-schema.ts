import { entryOf, listOf, scalarOf, type Entry, type Mapping, type Node } from "../../questions/syntax";
import type { WrittenOption, WrittenQuestion } from "../../questions/written";
import { optionFrom, questionFrom, valueOf, wordsOf, yesAndNo } from "../forms/question";

/** A form written as a JSON schema: a question for each property. One that stands alone is asked by the prompt. */
export function schemaQuestions(form: Node, prompt: Node | undefined): WrittenQuestion[] {
  const properties = entryOf(form, "properties")?.value;
  if (properties?.kind !== "mapping") return [];
  const message = properties.entries.length === 1 ? prompt : undefined;
  return properties.entries.flatMap((entry) =>
    entry.value.kind === "mapping" ? [propertyQuestion(entry, entry.value, message)] : [],
  );
}

function propertyQuestion({ key, span }: Entry, node: Mapping, message: Node | undefined): WrittenQuestion {
  const type = scalarOf(node, "type");
  const holder = type?.text === "array" ? valueOf(node, "items") : node;
  const list = listOf(holder, "oneOf") ?? listOf(holder, "anyOf") ?? listOf(holder, "enum");
  const items = list?.items.filter((item) => item.kind !== "unknown") ?? [];
  const names = listOf(node, "enumNames")?.items ?? [];
  const yesNo = type?.text === "boolean" ? yesAndNo(type) : undefined;
  const options = yesNo ?? items.map((item, index) => schemaOption(item, names[index]));
  const values = yesNo ? ["true", "false"] : items.map((item) => wordsOf(scalarOf(item, "const") ?? item));
  const title = valueOf(node, "title");
  const asked = options.length > 0 ? message : undefined;
  const question = questionFrom({
    span,
    node,
    kind: type?.text === "array" ? "multi-choice" : list || yesNo ? "choice" : "text",
    text: asked ?? title ?? valueOf(node, "description") ?? key,
    header: asked && title,
    key,
    optionsNode: list,
    options,
    openEnded: list?.open === true || (type?.text === "array" && !list),
  });
  const given = valueOf(node, "default");
  const picked = new Set((given?.kind === "list" ? given.items : [given]).map((item) => wordsOf(item)?.toLowerCase()));
  const defaults = values.flatMap((value, index) => (value && picked.has(value.toLowerCase()) ? [index] : []));
  const example = /^Example: (.+)/.exec(scalarOf(node, "description")?.text ?? "")?.[1];
  return { ...question, defaults: defaults.length > 0 ? defaults : question.defaults, example };
}

/** The form shows only a title, so a description rides in it after a dash. */
function schemaOption(item: Node, name: Node | undefined): WrittenOption {
  const [value, title] = [scalarOf(item, "const"), scalarOf(item, "title")];
  const lead = `${value?.text} — `;
  if (!title?.text.startsWith(lead)) return optionFrom(item, title ?? value ?? name ?? item);
  return { ...optionFrom(item, value), description: title.text.slice(lead.length) };
}
