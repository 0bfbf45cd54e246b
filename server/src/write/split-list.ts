import { GO_ON, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { indentAt, isBlank, joinLines } from "./layout";
import { rowLike } from "./new-option";
import { optionMembers } from "./options";
import { editedCopy, partEdits } from "./split-part";
import { Verbatim } from "./value";

/** Turns a keyed list of one question into several. Nothing where the prose may go by the options' letters. */
export function splitOptionsInList(document: QuestionDocument, set: WrittenSet, most: number): Edit[] {
  const { lines, text } = document;
  const [question] = set.questions;
  if (!question || set.questionsNode || question.options.some(({ letter }) => letter)) return [];
  const members = optionMembers(document, set, question);
  const [own = [], ...others] = splitQuestion(question, most).map((part) => {
    const { mark = 0, start = 0 } = members[part.to] ?? {};
    const row = part.more && rowLike(document, set, question.options[part.to], part.more);
    const more = row === undefined ? undefined : new Verbatim(text.slice(mark, start) + row);
    return partEdits(document, set, question, members, part, more);
  });

  const lead = question.kind === "choice" ? GO_ON : "Then ask this too.";
  const added = others.flatMap((edits) => ["", lead, "", editedCopy(document, set.span, edits)]);
  const last = lines.lineAt(set.span.end);
  const gap = last + 1 < lines.count && !isBlank(lines.content(last + 1)) ? [""] : [];
  const at = lines.end(last);
  const written = joinLines(document, at, indentAt(document, set.span.start), ["", ...added, ...gap]);
  return [...own, { start: at, end: at, text: written }];
}
