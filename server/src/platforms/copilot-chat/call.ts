import { distinctHeaders, headerOf } from "../../questions/header";
import type { Json, Question, QuestionSet } from "../../questions/model";
import { defaultRows, withExample } from "../call-building";
import { objectsAt, textAt } from "../json";
import { SCHEMA } from "./schema";

/** The arguments as the author wrote them, where the set is a literal call to this tool. */
export function writtenInput({ call }: QuestionSet): Json | undefined {
  return call?.platform === "copilot-chat" ? call.input : undefined;
}

export function inputFor(set: QuestionSet): Json {
  const written = writtenInput(set);
  if (written !== undefined) return written;
  // Answers come back keyed by header, so a second of the same name would hide the first.
  const headers = distinctHeaders(set.questions.map((question) => headerOf(question).text));
  return { questions: set.questions.map((question, index) => questionInput(question, headers[index] ?? "")) };
}

function questionInput(question: Question, header: string): Json {
  const { kind, text, options, defaults, openEnded, listedOnly } = question;
  const rows = defaultRows(question, SCHEMA.limits);
  if (rows.length > 0) {
    const offered = rows.map(({ row, label, description }) => ({ label, description, recommended: row === "default" }));
    return { header, question: text, options: offered, multiSelect: false };
  }
  if (kind === "text" || (openEnded && options.length < 2)) return { header, question: withExample(question) };
  return {
    header,
    question: text,
    options: options.map(({ label, description }, index) => ({
      label,
      ...(description ? { description } : {}),
      ...(defaults?.includes(index) ? { recommended: true } : {}),
    })),
    multiSelect: kind === "multi-choice",
    ...(listedOnly ? { allowFreeformInput: false } : {}),
  };
}

export function rejection(input: Json): string | undefined {
  const questions = objectsAt(input, "questions");
  if (questions.length === 0) return "No questions provided. The questions array must contain at least one question.";
  const single = questions.find(({ options }) => Array.isArray(options) && options.length === 1);
  return (
    single && `Question "${textAt(single, "header")}" must have at least two options, or none for free text input.`
  );
}
