import { MORE_LABEL, splitQuestion } from "../../questions/chain";
import type { Edit } from "../../questions/span";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";
import { areMarksInUse } from "../../write/marks";
import { splitOptionsInBlock } from "../../write/split-block";
import { splitOptionsInCall } from "../../write/split-call";
import { splitOptionsInList } from "../../write/split-list";
import { splitOptionsInWidget } from "../../write/split-widget";
import { replacing } from "../guard";
import type { Aspect, Fix } from "../rule";
import { commentsOver } from "../suppression";
import { defaultsMeant } from "./default-meant";

/** Nobody would page through a longer chain, and writing it takes time in the square of its length. */
const MOST_TO_SPLIT = 200;

/** Splits a question that has more than `most` options, in whichever form it is written. */
export function splitFixes(
  document: QuestionDocument,
  set: WrittenSet,
  question: WrittenQuestion,
  most: number,
): Fix[] {
  if (question.options.length > MOST_TO_SPLIT || areMarksInUse(document, set, question)) return [];
  const meant = set.block ? { ...question, defaults: defaultsMeant(set) } : question;
  const edits = splitEdits(document, set, question, meant, most);
  const becomes = replacing(set, question, ...splitQuestion(meant, most).map((part) => part.question));
  // Outside a block a default is only a word in a label, and "More…" has a description only where its neighbours do.
  const changes: Aspect[] = !set.block ? ["defaults", "description", "key"] : meant.defaults ? [] : ["defaults"];
  // A computed text gets its number in code.
  if (!question.textNode) changes.push("text");
  const title =
    question.kind === "multi-choice"
      ? "Split into sibling questions, keeping every option"
      : `Split into a chain with "${MORE_LABEL}", keeping every option`;
  return edits.length > 0 ? [{ title, edits, becomes, changes }] : [];
}

function splitEdits(
  document: QuestionDocument,
  set: WrittenSet,
  question: WrittenQuestion,
  meant: WrittenQuestion,
  most: number,
): Edit[] {
  switch (set.form) {
    case "query":
      return splitOptionsInBlock(document, set, meant, most, commentsOver(document, set));
    case "call":
      return splitOptionsInCall(document, set, set.questions.indexOf(question));
    case "widget":
      return splitOptionsInWidget(document, set, question, most);
    case "list":
      return splitOptionsInList(document, set, most);
    default:
      return [];
  }
}
