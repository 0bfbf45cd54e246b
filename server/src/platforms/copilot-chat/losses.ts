import { headerOf } from "../../questions/header";
import type { QuestionSet } from "../../questions/model";
import { inputFor, type CardPage, pagesOf, writtenInput } from "./call";
import { droppedHtml } from "./markdown";
import { SCHEMA } from "./schema";

const { advisedHeader, shownQuestionLength } = SCHEMA.limits;

/** In the schema that the model is given. VS Code itself takes more. */
const ADVISED_QUESTION = 200;

export function losses(set: QuestionSet): string[] {
  const pages = pagesOf(inputFor(set));
  const lost = [...repeatedHeaders(set, pages), ...pages.flatMap(pageLosses)];
  if (set.prompt) lost.push("The card has no place for the prompt: the model must say it first.");
  if (set.fallback) lost.push("The fallback is not shown: the model must apply it to a field that is left empty.");
  if (set.form === "gather" && set.questions.some(({ required }) => required)) {
    lost.push("Nothing is required: Enter accepts an empty field.");
  }
  if (pages.length > 1) lost.push("Esc skips every question, and drops the answers already given.");
  return lost;
}

function repeatedHeaders(set: QuestionSet, pages: readonly CardPage[]): string[] {
  const asWritten = writtenInput(set) !== undefined;
  const wanted = asWritten ? pages.map(({ header }) => header) : set.questions.map((each) => headerOf(each).text);
  const seen = new Set<string>();
  return pages.flatMap(({ header }, at) => {
    const repeated = wanted[at] ?? "";
    if (seen.size < seen.add(repeated).size) return [];
    const cause = `Two questions have the header "${repeated}", and answers come back by header`;
    return asWritten ? `${cause}: the model gets only the last one's.` : `${cause}: the call uses "${header}" for one.`;
  });
}

function pageLosses({ header, question, cut, multi, rows }: CardPage): string[] {
  const lost = droppedHtml(question).map(
    (html) => `The question is Markdown, so ${html} is taken for HTML and vanishes. In backticks it would stay.`,
  );
  if (cut) lost.push(`A question over ${shownQuestionLength} characters is cut, so the user never sees its end.`);
  else if (question.length > ADVISED_QUESTION) {
    lost.push(`A question is over the ${ADVISED_QUESTION} characters that the tool asks for: the model may reword it.`);
  }
  if (header.length > advisedHeader) {
    lost.push(`A header is over the ${advisedHeader} characters that the tool asks for: the model may shorten it.`);
  }
  if (rows.some(({ option }, row) => option !== row)) {
    const moved = rows.filter(({ recommended }) => recommended).map(({ label }) => `"${label}"`);
    lost.push(`What is recommended (${moved.join(", ")}) moves to the top, so the rows are numbered differently.`);
  } else if (!multi && rows[0] && !rows[0].recommended) {
    lost.push(`Nothing is recommended, but "${rows[0].label}" starts ticked as the first row.`);
  }
  const split = rows.find(({ label, title }) => title !== label);
  if (split)
    lost.push(`A label is split at " - ", so "${split.label}" is headed "${split.title}". The model gets all of it.`);
  return lost;
}
