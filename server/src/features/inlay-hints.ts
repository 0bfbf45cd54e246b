import { type Span, touches } from "../questions/span";
import { entryOf } from "../questions/syntax";
import { type QuestionDocument, setsIn, type WrittenSet } from "../questions/written";
import { scalarsOf } from "../read/references/names";
import { oneLine } from "./display";

export interface InlayHint {
  readonly offset: number;
  readonly label: string;
}

/** After each number of a `default`, the label of the option that it picks. */
export function inlayHints(document: QuestionDocument, span: Span): InlayHint[] {
  return setsIn(document, span)
    .flatMap(defaultHints)
    .filter((hint) => touches(span, hint.offset));
}

function defaultHints(set: WrittenSet): InlayHint[] {
  const value = set.form === "query" ? entryOf(set.node, "default")?.value : undefined;
  const question = set.questions[0];
  if (!question) return [];
  return scalarsOf(value).flatMap((number) => {
    const index = Number(number.text) - 1;
    const label = question.defaults?.includes(index) && oneLine(question.options[index]?.label ?? "", 40);
    return label ? [{ offset: number.span.end, label }] : [];
  });
}
