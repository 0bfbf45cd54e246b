import type { ToolKey } from "../../platforms/schema";
import type { Json } from "../../questions/model";
import { entryOf, type Node } from "../../questions/syntax";
import { hasPlaceholder } from "../forms/placeholders";
import type { Asking } from "./arguments";

/** The input that the tool would get, where the arguments are complete, literal and in its own shape. */
export function inputOf(asking: Asking): Json | undefined {
  const { node, questions, questionsNode, prompt, isSound } = asking;
  const isInShape = questionsNode !== undefined || prompt !== undefined;
  if (!isSound || !isInShape || questions.some(({ openEnded }) => openEnded) || lacking(asking).length > 0)
    return undefined;
  const input = jsonOf(node);
  return input !== undefined && node.kind === "list" ? { questions: input } : input;
}

/** The keys that the tool requires and a model has to make up. Options are not among them: without any, it is rejected. */
export function lacking({ tool, questions }: Asking): string[] {
  const among = (keys: readonly ToolKey[], nodes: readonly (Node | undefined)[]) =>
    keys.filter(
      ({ name, role, required }) => required && role !== "options" && nodes.some((node) => !entryOf(node, name)),
    );
  const options = questions.flatMap((question) => question.options.flatMap(({ node }) => node ?? []));
  const nodes = questions.map(({ node }) => node);
  return [...among(tool.keys.question, nodes), ...among(tool.keys.option, options)].map(({ name }) => name);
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
