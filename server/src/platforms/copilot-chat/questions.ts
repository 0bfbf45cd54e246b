import type { Json } from "../../questions/model";
import { type JsonObject, objectsAt, textAt } from "../json";
import { SCHEMA } from "./schema";

const CUT_MARK = "...";

const SEPARATOR = " - ";

/** One question of a call, as the carousel holds it. */
export interface Page {
  readonly header: string;
  /** Markdown, without its end where it was `cut`. */
  readonly question: string;
  readonly cut: boolean;
  readonly multi: boolean;
  /** The recommended options come first. A question without options has none. */
  readonly rows: readonly Row[];
  readonly hasField: boolean;
}

export interface Row {
  /** Its index among the call's options. */
  readonly option: number;
  readonly label: string;
  readonly title: string;
  readonly description?: string;
  readonly recommended: boolean;
}

export function pagesOf(input: Json): Page[] {
  return objectsAt(input, "questions").map((question) => {
    const options = objectsAt(question, "options");
    const multi = Boolean(question.multiSelect) && options.length > 0;
    const text = textAt(question, "question");
    return {
      header: textAt(question, "header"),
      question: shownQuestion(text),
      cut: shownQuestion(text) !== text,
      multi,
      rows: rowsOf(options, multi),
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
function rowText(label: string, description?: string): Pick<Row, "title" | "description"> {
  const joined = description ? label + SEPARATOR + description : label;
  const at = joined.indexOf(SEPARATOR);
  return at < 0 ? { title: joined } : { title: joined.slice(0, at), description: joined.slice(at + SEPARATOR.length) };
}

/** An option is known by its label, so one that repeats a recommended label moves up too. */
function rowsOf(options: readonly JsonObject[], multi: boolean): Row[] {
  const marked = options.filter(({ recommended }) => recommended).map((option) => textAt(option, "label"));
  const recommended = new Set(multi ? marked : marked.slice(0, 1));
  const rows = options.map((each, option) => {
    const label = textAt(each, "label");
    return { option, label, ...rowText(label, textAt(each, "description")), recommended: recommended.has(label) };
  });
  return rows.sort((a, b) => Number(b.recommended) - Number(a.recommended));
}
