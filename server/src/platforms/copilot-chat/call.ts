import { distinctHeaders, headerOf } from "../../questions/header";
import type { Json, Question, QuestionSet } from "../../questions/model";
import { defaultRows, withExample } from "../call-building";
import { type JsonObject, objectsAt, textAt } from "../json";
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

const CUT_MARK = "...";

const SEPARATOR = " - ";

/** One question of a call, as the carousel holds it. */
export interface CardPage {
  readonly header: string;
  /** Markdown, without its end where it was `cut`. */
  readonly question: string;
  readonly cut: boolean;
  readonly multi: boolean;
  /** The recommended options come first. A question without options has none. */
  readonly rows: readonly PageRow[];
  readonly hasField: boolean;
}

interface PageRow {
  /** Its index among the call's options. */
  readonly option: number;
  readonly label: string;
  readonly title: string;
  readonly description?: string;
  readonly recommended: boolean;
}

export function pagesOf(input: Json): CardPage[] {
  return objectsAt(input, "questions").map((question) => {
    const options = objectsAt(question, "options");
    const multi = Boolean(question.multiSelect) && options.length > 0;
    const text = textAt(question, "question");
    return {
      header: textAt(question, "header"),
      question: shownQuestion(text),
      cut: shownQuestion(text) !== text,
      multi,
      rows: pageRows(options, multi),
      hasField: options.length === 0 || question.allowFreeformInput !== false,
    };
  });
}

/** The Markdown is cut before it is rendered, so marks and addresses count. */
export function shownQuestion(text: string): string {
  const most = SCHEMA.limits.shownQuestionLength;
  return text.length > most ? text.slice(0, most - CUT_MARK.length) + CUT_MARK : text;
}

/** A label and its description are joined, and then parted again at the first separator, wherever that is. */
function rowText(label: string, description?: string): Pick<PageRow, "title" | "description"> {
  const joined = description ? label + SEPARATOR + description : label;
  const at = joined.indexOf(SEPARATOR);
  return at < 0 ? { title: joined } : { title: joined.slice(0, at), description: joined.slice(at + SEPARATOR.length) };
}

/** An option is known by its label, so one that repeats a recommended label moves up too. */
function pageRows(options: readonly JsonObject[], multi: boolean): PageRow[] {
  const marked = options.filter(({ recommended }) => recommended).map((option) => textAt(option, "label"));
  const recommended = new Set(multi ? marked : marked.slice(0, 1));
  const rows = options.map((each, option) => {
    const label = textAt(each, "label");
    return { option, label, ...rowText(label, textAt(each, "description")), recommended: recommended.has(label) };
  });
  return rows.sort((a, b) => Number(b.recommended) - Number(a.recommended));
}
