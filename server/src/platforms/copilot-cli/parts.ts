import { headerOf } from "../../questions/header";
import type { Json, Question, QuestionSet } from "../../questions/model";
import { optionLine, uniqueKeys, wholeCall } from "../call-building";
import { isObject } from "../json";
import type { Part } from "../platform";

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
