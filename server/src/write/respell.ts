import { applyEdits, type Edit, type Span } from "../questions/span";
import type { Scalar } from "../questions/syntax";
import type { QuestionDocument } from "../questions/written";
import type { Reference } from "../read/references/names";
import { coreText } from "../read/references/phrases";
import { inlineMarkdown } from "./prose";
import { replaceScalar } from "./scalar";

/** Writes another name at some references, quoted and escaped as each place needs. */
export function respell(document: QuestionDocument, references: readonly Reference[], name: string): Edit[] {
  const done = new Set<Scalar>();
  return references.flatMap(({ span, value, marks, isCore }) => {
    const text = isCore ? coreText(name) : name;
    if (!value) return { ...span, text: spelledInProse(document, span, marks, text) };
    const { set, node, isWhole } = value;
    if (!set.block && !set.dialect) return { ...span, text: node.style === "double" ? escapeQuotes(text) : text };
    if (isWhole) return replaceScalar(document, set, node, text);
    if (needsNoQuotes(text)) return { ...span, text };
    // The value around it may need other quotes, so all of it is written again.
    if (done.has(node)) return [];
    done.add(node);
    const parts = references.filter((each) => each.value?.node === node).map((each) => each.span);
    return replaceScalar(document, set, node, withParts(document, node, parts, text));
  });
}

/** Words that can stand inside a value of any style, in any language. */
function needsNoQuotes(text: string): boolean {
  return /^[\p{L}\p{N}_][\p{L}\p{N}_ .-]*$/u.test(text);
}

function spelledInProse(
  { text, lines }: QuestionDocument,
  span: Span,
  marks: Reference["marks"],
  words: string,
): string {
  const written = marks === "code" || marks === "braces" ? words : inlineMarkdown(words);
  const quoted = marks === "quotes" && text[span.start - 1] === '"' ? escapeQuotes(written) : written;
  const isTableRow = /^[\s>]*\|/.test(lines.content(lines.lineAt(span.start)));
  return isTableRow ? quoted.replaceAll("|", "\\|") : quoted;
}

function escapeQuotes(text: string): string {
  return text.replaceAll('"', '\\"');
}

/** Escapes shift a value's text against its source, so a part is known by how many like it come before. */
function withParts({ text }: QuestionDocument, node: Scalar, parts: readonly Span[], words: string): string {
  const edits = parts.map(({ start, end }) => {
    const old = text.slice(start, end);
    const count = text.slice(node.span.start, start).split(old).length;
    const at = node.text.split(old, count).join(old).length;
    return { start: at, end: at + old.length, text: words };
  });
  return applyEdits(node.text, edits);
}
