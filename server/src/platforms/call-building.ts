/** The pieces of a call that several tools share: keys, option lines, and the options that are made up for a field. */
import type { Option, Question, QuestionSet } from "../questions/model";
import { singleSpaced } from "../questions/printable";
import type { CallQuestion, Call, Part } from "./platform";
import type { Limits } from "./schema";

/** An option as the tools take it, whose description may be empty and is never missing. */
export type CallOption = Required<Option>;

export interface Offer extends CallOption {
  readonly row: CallQuestion["rows"][number];
}

/** How the guide tells a model to make up a field's options. */
export const FIELD_RECIPE =
  'Each field is a question with two options. First its example ("Use the example"). Then "Use defaults" (the ' +
  'fallback), or for an optional field "Skip" ("Leave this empty"). Descriptions are in brackets. With only one, use text.';

/** And for a field with a default, on any tool. */
export const DEFAULT_RECIPE =
  'Fill in a field\'s `default` where the tool can. Elsewhere it is the first option ("The default"), in place of the ' +
  'example; if the tool needs a second, add "Use defaults". An optional field gets "Skip" as its second.';

const SKIP: Offer = { row: "skip", label: "Skip", description: "Leave this empty" };

/** The rows that offer a field's default, or none where it has none. */
export function defaultRows({ defaultText, required }: Question, limits: Limits): Offer[] {
  if (defaultText === undefined) return [];
  const needsSecond = !limits.freeText || (limits.minOptions ?? 0) > 1;
  const filler: Offer[] = needsSecond
    ? [{ row: "defaults", label: "Use defaults", description: "Keep the default" }]
    : [];
  const others = required ? filler : [SKIP];
  const label = ownLabel(clip(singleSpaced(defaultText), limits.maxOptionLength), "default", others, limits);
  return [{ row: "default", label, description: "The default" }, ...others];
}

/** The rows for a field with no default on a tool with no free text, or why it must be asked as text. */
export function exampleRows(question: Question, set: QuestionSet, agent: string, limits: Limits): Offer[] | string {
  const longest = limits.maxOptionLength ?? Infinity;
  const example = singleSpaced(question.example);
  const fallback = clip(singleSpaced(set.fallback), longest);
  const others: Offer[] = [];
  if (fallback && (question.required || !example)) {
    others.push({ row: "defaults", label: "Use defaults", description: fallback });
  }
  if (!question.required) others.push(SKIP);

  const label = ownLabel(example, "example", others, limits);
  const rows: Offer[] = example ? [{ row: "example", label, description: "Use the example" }, ...others] : others;

  const lacks = `${agent} has no free-text question`;
  if (label.length > longest) return `${lacks}, and this example is too long for an option, so it is asked as text.`;
  if (rows.length >= 2) return rows;
  return example
    ? `${lacks}, and a required field with no fallback has no second option to offer, so it is asked as text.`
    : `${lacks}, and there is no example to offer as an option, so it is asked as text.`;
}

/** A label that none of the other rows has, and that the tool does not keep for itself. */
function ownLabel(text: string, kind: string, others: readonly Offer[], { reservedLabels = [] }: Limits): string {
  return [...others.map(({ label }) => label), ...reservedLabels].includes(text) ? `${text} (${kind})` : text;
}

export function clip(text: string, length = Infinity): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** A part that asks every question in one call. With `limits`, the tool offers a field's default as its first row. */
export function wholeCall({ questions }: QuestionSet, call: Call, limits?: Limits): Part {
  const asked = questions.map((each, question) => {
    const madeUp = limits ? defaultRows(each, limits).map(({ row }) => row) : [];
    return { question, rows: madeUp.length > 0 ? madeUp : [...each.options.keys()] };
  });
  return { kind: "call", call, asked };
}

/** An option for a tool that has no place for a description. */
export function optionLine({ label, description }: Option): string {
  return description ? `${label} — ${description}` : label;
}

/** A field's question, for a tool that has no place for an example. */
export function withExample({ text, example }: Question): string {
  return example ? `${text} (e.g. ${example})` : text;
}

/** A different key for each question, fit to be an object's key: the author's own where there is one. */
export function uniqueKeys(questions: readonly Question[]): string[] {
  const taken = new Set<string>();
  return questions.map(({ key }, index) => {
    // An object would move a number to its front, and would not hold `__proto__` at all.
    const wanted = key && /^(\d+|__proto__)$/.test(key) ? `field_${key}` : key;
    let unique = wanted || (questions.length === 1 ? "answer" : `answer_${index + 1}`);
    while (taken.has(unique)) unique += `_${index + 1}`;
    taken.add(unique);
    return unique;
  });
}
