import type { Key } from "../../platforms/schema";
import type { Json } from "../../questions/model";
import { entryOf, listOf, type Node } from "../../questions/syntax";
import type { Asking } from "./arguments";
import { hasPlaceholder } from "./wording";

/** The input that the tool would get, where the arguments are complete, literal and in its own shape. */
export function inputOf({ tool, node, questionsNode, questions, prompt }: Asking): Json | undefined {
  if (questions.some((question) => question.openEnded)) return undefined;
  if (!questionsNode) return prompt === undefined ? undefined : jsonOf(node);
  const complete = questions.every(
    (question) =>
      hasRequired(question.node, tool.keys.question) &&
      (listOf(question.node, "options")?.items ?? []).every((option) => hasRequired(option, tool.keys.option)),
  );
  const input = complete ? jsonOf(node) : undefined;
  return input !== undefined && node.kind === "list" ? { questions: input } : input;
}

/** A model makes up any other key that is missing, but it has no options to give, so that call is sent as written. */
function hasRequired(node: Node | undefined, keys: readonly Key[]): boolean {
  return keys.every(({ name, role, required }) => !required || role === "options" || entryOf(node, name));
}

function jsonOf(node: Node): Json | undefined {
  if (node.kind === "unknown") return undefined;
  if (node.kind === "scalar") {
    if (node.style !== "plain") return hasPlaceholder(node.text) ? undefined : node.text;
    return /^[-\d]/.test(node.text) ? Number(node.text) : /^n/i.test(node.text) ? null : /^t/i.test(node.text);
  }
  if (node.open) return undefined;
  const values = (node.kind === "list" ? node.items : node.entries.map((entry) => entry.value)).map(jsonOf);
  if (!values.every((value) => value !== undefined)) return undefined;
  if (node.kind === "list") return values;
  return Object.fromEntries(node.entries.map(({ key }, index) => [key.text, values[index] ?? null]));
}
