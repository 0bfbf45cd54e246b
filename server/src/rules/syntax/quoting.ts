import type { Edit } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import type { Fault } from "../../questions/block-faults";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { quotingOf, yamlScalar } from "../../write/scalar";
import type { Fix } from "../rule";

/** Writes a fault's value in quotes, so that YAML reads what the author meant. */
export function quoteFix({ scalar }: Fault, set: WrittenSet, document: QuestionDocument, safe: boolean): Fix[] {
  return scalar ? [{ title: "Put the text in quotes", edits: quoted(document, set, scalar), safe }] : [];
}

/** Uses the author's quotes unless the others need no escapes, and keeps the lines of a text that wraps. */
export function quoted(
  document: QuestionDocument,
  set: WrittenSet,
  { span, text }: Pick<Scalar, "span" | "text">,
): Edit[] {
  const fits = { double: !/["\\]/.test(text), single: !text.includes("'") };
  const quoting = fits.single && (quotingOf(set) === "single" || !fits.double) ? "single" : "double";
  const mark = quoting === "single" ? "'" : '"';
  const written = yamlScalar(text, quoting);
  const source = document.text.slice(span.start, span.end);
  const isWhole = text.charAt(0) === source.charAt(0) && text.slice(-1) === source.slice(-1);
  if (!isWhole || source.includes(mark) || written !== mark + text + mark) return [{ ...span, text: written }];
  return [span.start, span.end].map((at) => ({ start: at, end: at, text: mark }));
}
