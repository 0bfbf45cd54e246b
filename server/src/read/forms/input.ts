import type { Json, PlatformId } from "../../questions/model";
import { entryOf, listOf, type Node } from "../../questions/syntax";
import type { Asking } from "./arguments";
import { hasPlaceholder } from "./wording";

/** What a model would have to make up before it could send the call. Without these it is a sketch. */
const FILLED_IN: Partial<Record<PlatformId, { question: readonly string[]; option: readonly string[] }>> = {
  "claude-code": { question: ["question", "header"], option: ["label", "description"] },
  "gemini-cli": { question: ["question", "header", "type"], option: ["label", "description"] },
  "codex-plan": { question: ["id", "header", "question"], option: ["label", "description"] },
  codex: { question: ["title"], option: [] },
  "copilot-chat": { question: ["header", "question"], option: ["label"] },
  "claude-ai": { question: ["question"], option: [] },
};

/** The input that the tool would get, where the arguments are complete, literal and in its own shape. */
export function inputOf({ platform, node, questionsNode, questions, prompt }: Asking): Json | undefined {
  if (questions.some((question) => question.openEnded)) return undefined;
  const needs = FILLED_IN[platform];
  if (!needs) return prompt === undefined ? undefined : jsonOf(node);
  const complete = questions.every(
    (question) =>
      hasAll(question.node, needs.question) &&
      (listOf(question.node, "options")?.items ?? []).every((option) => hasAll(option, needs.option)),
  );
  const input = questionsNode && complete ? jsonOf(node) : undefined;
  return input !== undefined && node.kind === "list" ? { questions: input } : input;
}

function hasAll(node: Node | undefined, keys: readonly string[]): boolean {
  return keys.every((key) => entryOf(node, key));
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
