import { headerOf } from "../../questions/header";
import type { Json, Question, QuestionSet } from "../../questions/model";
import { optionLine, uniqueKeys, wholeCall } from "../call-building";
import { isObject, typeOf } from "../json";
import type { Part } from "../platform";
import { readField } from "./form";

/** One form asks any number of questions, of every kind. */
export function formParts(set: QuestionSet): Part[] {
  const written = set.call?.platform === "copilot-cli" && !isOlderCall(set) ? set.call.input : undefined;
  if (written === undefined && set.questions.length === 0) return [];
  return [wholeCall(set, { tool: "ask_user", input: written ?? formOf(set) })];
}

/** `{question, choices}`, which only Copilot's SDK hosts still take. */
export function isOlderCall({ call }: QuestionSet): boolean {
  const input = call?.platform === "copilot-cli" ? call.input : undefined;
  return isObject(input) && input.requestedSchema === undefined && input.question !== undefined;
}

function formOf({ questions, prompt, form }: QuestionSet): Json {
  const only = questions.length === 1 && form !== "gather" && !prompt ? questions[0] : undefined;
  const keys = uniqueKeys(questions);
  const properties = questions.map((question, index) => [keys[index], propertyOf(question, question === only)]);
  const message = only?.text ?? prompt ?? "Confirm the following details:";
  return { message, requestedSchema: { properties: Object.fromEntries(properties) } };
}

/** A question that stands alone is the form's message, so its property need not repeat it. */
function propertyOf(question: Question, alone: boolean): Json {
  const { kind, text, options, example, defaultText } = question;
  if (kind === "text" || options.length === 0) {
    const title = alone ? headerOf(question).text : text;
    const hint = example ? { description: `Example: ${example}` } : undefined;
    return { type: "string", title, ...hint, ...(defaultText === undefined ? {} : { default: defaultText }) };
  }
  const heading = { title: headerOf(question).text, ...(alone ? {} : { description: text }) };
  const rows = options.map((option) => ({ const: option.label, title: optionLine(option) }));
  const chosen = question.defaults?.flatMap((index) => options[index]?.label ?? []);
  if (kind === "multi-choice") {
    return { type: "array", ...heading, items: { anyOf: rows }, ...(chosen ? { default: chosen } : {}) };
  }
  return { type: "string", ...heading, oneOf: rows, ...(chosen?.[0] === undefined ? {} : { default: chosen[0] }) };
}

/** What the model is told when the user declines, and in autopilot. */
export const DECLINED =
  "The user is not available to respond and will review your work later. Work autonomously and make good decisions. " +
  "If the request is genuinely ambiguous or unresolvable, stop and call task_complete summarizing the ambiguity " +
  "rather than proceeding on an unfounded assumption.";

const OLDER_SHAPE =
  "This session uses the structured ask_user format. Call ask_user again with {message, requestedSchema}.";

export function rejection(input: Json): string | undefined {
  if (!isObject(input) || input.requestedSchema === undefined) return `Invalid input: ${OLDER_SHAPE}`;
  const faults = [...mismatch("message", input.message, "string"), ...schemaFaults(input.requestedSchema)];
  if (faults.length === 0) return undefined;
  return `Invalid input: ${faults.length === 1 ? faults[0] : ["Multiple validation errors:", ...faults].join("\n- ")}`;
}

function schemaFaults(schema: Json): string[] {
  if (!isObject(schema)) return mismatch("requestedSchema", schema, "object");
  if (!isObject(schema.properties)) return mismatch("requestedSchema.properties", schema.properties, "object");
  return Object.entries(schema.properties)
    .filter(([key, property]) => !readField(key, property))
    .map(([key]) => `"requestedSchema.properties.${key}": Invalid input`);
}

function mismatch(path: string, value: Json | undefined, expected: string): string[] {
  if (value === undefined) return [`"${path}": Required`];
  return typeOf(value) === expected ? [] : [`"${path}": Expected ${expected}, received ${typeOf(value)}`];
}
