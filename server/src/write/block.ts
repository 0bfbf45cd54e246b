import type { Question, QuestionSet, When } from "../questions/model";
import { type Quoting, yamlScalar } from "./scalar";
import { Verbatim, yamlLines, type Fields, type Value } from "./value";

/**
 * A set as blocks, each a list of lines with no prefix: a query for each choice, and a gather for each run of text
 * questions. A missing description starts as the label.
 */
export function writeBlocks(set: QuestionSet, quoting: Quoting = "double"): string[][] {
  const runs: Question[][] = [];
  for (const question of set.questions) {
    const run = runs.at(-1);
    if (question.kind === "text" && run?.[0]?.kind === "text") run.push(question);
    else runs.push([question]);
  }
  return runs.map((run) => {
    const [first] = run;
    return first && first.kind !== "text"
      ? comment("query", queryFields(set, first), quoting)
      : comment("gather", gatherFields(set, run), quoting);
  });
}

function comment(marker: string, fields: Fields, quoting: Quoting): string[] {
  return [`<!-- ${marker}`, ...yamlLines(fields, quoting), "-->"];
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
    let name = stem;
    for (let number = 2; names.has(name); number++) name = `${stem}_${number}`;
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

function nameFrom(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.slice(0, 4).join("_") ?? "answer";
}
