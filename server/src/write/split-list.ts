import { GO_ON, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import { editedCopy, hasWords, indentAt, insertLines, type QuestionSite } from "./layout";
import { rowLike } from "./new-option";
import { optionMembers } from "./options";
import { partEdits } from "./split-part";
import { Verbatim } from "./value";

/** Turns a keyed list of one question into several. Nothing where the prose may go by the options' letters. */
export function splitOptionsInList(site: QuestionSite, most: number): Edit[] {
  const { document, set, question } = site;
  const { lines, text } = document;
  if (set.questionsNode || question.options.some(({ letter }) => letter)) return [];
  const members = optionMembers(site);
  const [own = [], ...others] = splitQuestion(question, most).map((part) => {
    const { mark = 0, start = 0 } = members[part.to] ?? {};
    const row = part.more && rowLike(site, question.options[part.to], part.more);
    const more = row === undefined ? undefined : new Verbatim(text.slice(mark, start) + row);
    return partEdits(site, members, part, more);
  });

  const lead = question.kind === "choice" ? GO_ON : "Then ask this too.";
  const added = others.flatMap((edits) => ["", lead, "", editedCopy(document, set.span, edits)]);
  const last = lines.lineAt(set.span.end);
  const gap = hasWords(document, last + 1) ? [""] : [];
  return [...own, insertLines(document, lines.end(last), indentAt(document, set.span.start), ["", ...added, ...gap])];
}
