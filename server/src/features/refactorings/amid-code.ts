import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { continuationOf, isBlank, textAfter, textBefore } from "../../write/layout";

/** The set is part of a branch, a loop or an expression in its fence, which would lose its meaning if cut in two. */
export function isAmidCode(document: QuestionDocument, set: WrittenSet): boolean {
  const { fence, span } = set;
  const { text, lines } = document;
  if (!fence || !/```|~~~/.test(text.slice(fence.content.end, fence.span.end))) return false;
  const lead = textBefore(document, span.start);
  const isStatement = continuationOf(lead).length === lead.length || assignmentOf(document, set) !== undefined;
  if (set.dialect && !isStatement) return true;
  if (/^[ \t]*[.[)]/.test(textAfter(document, span.end))) return true;
  const indentOf = (line: string) => line.search(/[^\s>]|$/);
  for (let line = lines.lineAt(span.start) - 1; lines.start(line) >= fence.content.start; line--) {
    const content = lines.content(line);
    if (!isBlank(content) && indentOf(content) < indentOf(lead))
      return set.dialect !== undefined || /[{[(]\s*$/.test(content);
  }
  return false;
}

/** A name to stand in the code where a set was, which is not among `taken`. */
export function standInFor(set: WrittenSet, taken: string): string {
  const { header, key, text = "" } = set.questions[0] ?? {};
  const words = (header ?? key ?? text).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["user"];
  const stem = `ask_about_${words.slice(0, 5).join("_")}`;
  let name = stem;
  for (let number = 2; taken.includes(`${name}()`); number++) name = `${stem}_${number}`;
  return `${name}()`;
}

const ASSIGNMENT = /^(?:(?:const|let|var) +)?(?:[\w$.]+ *= *)?(?:await +)?$/;

/** The code that takes a set's result, such as `answer =`. It goes with the set, since alone it would mean nothing. */
export function assignmentOf(document: QuestionDocument, set: WrittenSet): string | undefined {
  const before = textBefore(document, set.span.start).replace(/^[\s>]+/, "");
  return set.dialect && before.length < 200 && ASSIGNMENT.test(before) ? before : undefined;
}
