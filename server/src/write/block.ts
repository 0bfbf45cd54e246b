import { runsBy } from "../questions/collections";
import type { Question, QuestionSet, When } from "../questions/model";
import { yamlScalar } from "./scalar";
import { type Fields, type Value, Verbatim, yamlLines } from "./value";

/**
 * A set as blocks, each a list of lines with no prefix: a query for each choice, and a gather for each run of text
 * questions. A missing description starts as the label.
 */
export function writeBlocks(set: QuestionSet): string[][] {
  const runs = runsBy(set.questions, (question, first) => question.kind === "text" && first.kind === "text");
  return runs.map((run) => {
    const [form, fields] =
      run[0].kind === "text" ? ["gather", gatherFields(set, run)] : ["query", queryFields(set, run[0])];
    return [`<!-- ${form}`, ...yamlLines(fields, "double"), "-->"];
  });
}

function queryFields({ when, mustAnswer }: QuestionSet, question: Question): Fields {
  const { kind, key, header, text, options, optionsFrom, defaults } = question;
  const listed = options.map(({ label, description }) => ({ label, description: description || label }));
  const numbers = defaults?.map((index) => index + 1);
  return {
    name: key ? nameValue(key) : undefined,
    when: whenValue(when ?? question.when),
    type: new Verbatim(kind),
    header: header || undefined,
    question: text,
    "options-from": optionsFrom,
    options: optionsFrom && listed.length === 0 ? undefined : listed,
    default: kind === "choice" ? numbers?.[0] : numbers,
    "must-answer": mustAnswer || undefined,
  };
}

function gatherFields({ prompt, fallback, when, mustAnswer }: QuestionSet, questions: readonly Question[]): Fields {
  const names = new Set<string>();
  const fields = questions.map((question) => {
    const stem = question.key || nameFrom(question.header || question.text);
    const name = names.has(stem) ? numbered(`${stem}_`, 2, names) : stem;
    names.add(name);
    return {
      name: nameValue(name),
      when: whenValue(question.when),
      question: question.text,
      example: question.example || "…",
      default: question.defaultText,
      required: question.required ? undefined : false,
    };
  });
  return {
    when: whenValue(when),
    prompt: prompt || "Answer the following:",
    fields,
    fallback: fallback || undefined,
    "must-answer": mustAnswer || undefined,
  };
}

function nameValue(name: string): Value {
  return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name) && name.toLowerCase() !== "null" ? new Verbatim(name) : name;
}

function whenValue(when: When | undefined): Value | undefined {
  if (typeof when !== "object") return when;
  return Object.fromEntries(
    when.map(({ key, values }) => {
      const listed = values.map((value) => yamlScalar(value, "double", true)).join(", ");
      return [yamlScalar(key), new Verbatim(values.length === 1 ? listed : `[${listed}]`)];
    }),
  );
}

export function nameFrom(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.slice(0, 4).join("_") ?? "answer";
}

/** A stem with the first number from `from` on that gives a name which is not taken. */
export function numbered(stem: string, from: number, taken: ReadonlySet<string | undefined>): string {
  let number = from;
  while (taken.has(stem + number)) number++;
  return stem + number;
}
