import type { QuestionPart } from "../questions/chain";
import { applyEdits, type Edit, type Span } from "../questions/span";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../questions/written";
import { itemLines } from "./insert";
import { indentAt, joinLines } from "./layout";
import type { Member } from "./members";
import { removeRun } from "./remove";
import { replaceScalar } from "./scalar";
import { flowValue, type Value } from "./value";

/** The edits that turn a written question into one of its parts, with `more` as its option that leads on. */
export function partEdits(
  document: QuestionDocument,
  set: WrittenSet,
  question: WrittenQuestion,
  members: readonly Member[],
  { from, to, suffix }: QuestionPart,
  more: Value | undefined,
): Edit[] {
  const { textNode, optionsNode } = question;
  const edits =
    suffix && textNode?.text ? [replaceScalar(document, set, textNode, textNode.text.trimEnd() + suffix)] : [];
  edits.push(...removeRun(document, set, members, 0, from));
  const [first, last] = [members[to], members.at(-1)];
  if (more === undefined || !first || !last)
    return [...edits, ...removeRun(document, set, members, to, members.length)];

  const indent = indentAt(document, first.mark);
  const isFlow = optionsNode?.kind === "list" && optionsNode.flow;
  const option = isFlow
    ? flowValue(set, more)
    : joinLines(document, first.mark, indent, itemLines(document, set, first.mark, more));
  const comma = last.lines && last.comma !== undefined ? "," : "";
  const start = first.lines?.start ?? first.mark;
  return [...edits, { start, end: last.lines?.end ?? last.end, text: (first.lines ? indent : "") + option + comma }];
}

/** A stretch of the document as it would be after edits inside it. A copy keeps the author's style and comments. */
export function editedCopy({ text }: QuestionDocument, { start, end }: Span, edits: readonly Edit[]): string {
  const shifted = edits.map((edit) => ({ start: edit.start - start, end: edit.end - start, text: edit.text }));
  return applyEdits(text.slice(start, end), shifted);
}
