import type { Span } from "../questions/span";
import type { QuestionDocument, WrittenSet } from "../questions/written";

/** Each set, and the lists and questions in it, where they take several lines. A line starts at most one fold. */
export function folds({ sets, lines, text }: QuestionDocument): Span[] {
  const byLine = new Map<number, Span>();
  for (const { start, end } of sets.flatMap(foldable)) {
    const span = { start, end: start + text.slice(start, end).trimEnd().length };
    const line = lines.lineAt(start);
    if (!byLine.has(line) && lines.lineAt(span.end) > line) byLine.set(line, span);
  }
  return [...byLine.values()].sort((a, b) => a.start - b.start);
}

/** The outermost first. A list folds from its key, which is the line that stays in view. */
function foldable(set: WrittenSet): Span[] {
  const spans = [set.span];
  if (set.node?.kind === "mapping") {
    spans.push(...set.node.entries.filter((entry) => entry.value === set.questionsNode).map((entry) => entry.span));
  }
  for (const { span, node, optionsNode } of set.questions) {
    if (set.form !== "query") spans.push(span);
    const options = node?.kind === "mapping" && node.entries.find((entry) => entry.value === optionsNode);
    if (options) spans.push(options.span);
  }
  return spans;
}
