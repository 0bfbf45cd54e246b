import type { Tool } from "../../platforms/platform";
import { cached } from "../../questions/collections";
import type { Json, Question, QuestionSet } from "../../questions/model";

/** Where a tool's call carries a field, found by building one, so that a hover cannot drift from the preview. */
export function sentAs(tool: Tool, field: string, { questions }: QuestionSet): string | undefined {
  const { query, gather } = probed(tool);
  const inputs = questions.every(({ kind }) => kind === "text") ? gather : query;
  const keys = new Set(inputs.flatMap((input) => keysHolding(input, `@${field}`, "")));
  return keys.size > 0 ? `Sent in ${[...keys].map((key) => `\`${key}\``).join(" and ")}.` : undefined;
}

/** A question in which each text names its own field, to see where a tool puts it. */
const PROBE: Question = {
  kind: "choice",
  text: "@question",
  header: "@header",
  key: "@name @key",
  options: [
    { label: "@label", description: "@description" },
    { label: "Other", description: "Other" },
  ],
  required: true,
};

const PROBE_GATHER: QuestionSet = {
  form: "gather",
  prompt: "@prompt",
  fallback: "@fallback",
  questions: [{ ...PROBE, kind: "text", header: undefined, example: "@example", options: [] }],
};

const PROBED = new Map<Tool, { query: Json[]; gather: Json[]; marksDefault: boolean }>();

export function probed(tool: Tool) {
  return cached(PROBED, tool, () => {
    const queryWith = (defaults?: number[]) => inputsOf(tool, { form: "query", questions: [{ ...PROBE, defaults }] });
    const query = queryWith();
    const marksDefault = JSON.stringify(queryWith([1])) !== JSON.stringify(query);
    return { query, gather: inputsOf(tool, PROBE_GATHER), marksDefault };
  });
}

function inputsOf(tool: Tool, set: QuestionSet): Json[] {
  return tool.parts(set).flatMap((part) => (part.kind === "call" ? [part.call.input] : []));
}

function keysHolding(value: Json, text: string, key: string): string[] {
  if (typeof value === "string") return value.includes(text) ? [key] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    name.includes(text) ? [key] : keysHolding(inner, text, Array.isArray(value) ? key : name),
  );
}
