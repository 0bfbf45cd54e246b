import type { Question, QuestionSet } from "../questions/model";
import type { Quoting } from "./scalar";
import { Verbatim, yamlLines, type Fields } from "./value";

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
      ? comment("query", queryFields(first), quoting)
      : comment("gather", gatherFields(set, run), quoting);
  });
}

function comment(marker: string, fields: Fields, quoting: Quoting): string[] {
  return [`<!-- ${marker}`, ...yamlLines(fields, quoting), "-->"];
}

function queryFields({ kind, header, text, options, defaults }: Question): Fields {
  const numbers = defaults?.map((index) => index + 1);
  return {
    type: new Verbatim(kind),
    header: header || undefined,
    question: text,
    options: options.map(({ label, description }) => ({ label, description: description || label })),
    default: kind === "choice" ? numbers?.[0] : numbers,
  };
}

function gatherFields({ prompt, fallback }: QuestionSet, questions: readonly Question[]): Fields {
  const names = new Set<string>();
  const fields = questions.map((question) => {
    const stem = question.key || nameFrom(question.header || question.text);
    let name = stem;
    for (let number = 2; names.has(name); number++) name = `${stem}_${number}`;
    names.add(name);
    return {
      name: /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name) ? new Verbatim(name) : name,
      question: question.text,
      example: question.example || "…",
      required: question.required ? undefined : false,
    };
  });
  return { prompt: prompt || "Answer the following:", fields, fallback: fallback || undefined };
}

function nameFrom(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.slice(0, 4).join("_") ?? "answer";
}
