import { MORE_LABEL } from "../../questions/chain";
import type { QuestionDocument, WrittenQuestion } from "../../questions/written";
import { splitOptionsInBlock } from "../../write/split-block";
import { splitOptionsInCall } from "../../write/split-call";
import { splitOptionsInWidget } from "../../write/split-widget";
import type { Fix } from "../rule";
import { silencer, suppressionsOf } from "../suppression";

/** Splits a question that has more than `most` options, in whichever form it is written. */
export function splitFixes(document: QuestionDocument, index: number, question: WrittenQuestion, most: number): Fix[] {
  const edits = splitEdits(document, index, question, most);
  const title =
    question.kind === "multi-choice"
      ? "Split into sibling questions, keeping every option"
      : `Split into a chain with "${MORE_LABEL}", keeping every option`;
  return edits.length > 0 ? [{ title, edits }] : [];
}

function splitEdits(document: QuestionDocument, index: number, question: WrittenQuestion, most: number): Fix["edits"] {
  const set = document.sets[index];
  if (!set) return [];
  if (set.form === "widget") return splitOptionsInWidget(document, set, question, most);
  if (set.form === "call") return splitOptionsInCall(document, set, set.questions.indexOf(question));
  if (!set.block) return [];
  const suppressions = suppressionsOf(document);
  const comments = suppressions.filter(({ sets }) => sets.includes(index));
  return splitOptionsInBlock(document, set, most, {
    comments: comments.map(({ span }) => document.text.slice(span.start, span.end)),
    addDefault: !silencer(suppressions)("missing-default", index),
  });
}
