import type { Edit } from "../../questions/span";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { insertBelow, isBlank, textBefore } from "../../write/layout";
import { continuationOf } from "../continuation";
import { assignmentOf } from "./replace-set";

/** The set is part of a branch, a loop or an expression in its fence, which would lose its meaning if cut in two. */
export function isAmidCode(document: QuestionDocument, set: WrittenSet): boolean {
  const { fence, span } = set;
  const { text, lines } = document;
  if (!fence || !/```|~~~/.test(text.slice(fence.content.end, fence.span.end))) return false;
  const lead = textBefore(document, span.start);
  const isStatement = continuationOf(lead).length === lead.length || assignmentOf(document, set) !== undefined;
  if (set.dialect && !isStatement) return true;
  if (/^[ \t]*[.[)]/.test(text.slice(span.end, lines.end(lines.lineAt(span.end))))) return true;
  const indentOf = (line: string) => line.search(/[^\s>]|$/);
  for (let line = lines.lineAt(span.start) - 1; lines.start(line) >= fence.content.start; line--) {
    const content = lines.content(line);
    if (!isBlank(content) && indentOf(content) < indentOf(lead))
      return set.dialect !== undefined || /[{[(]\s*$/.test(content);
  }
  return false;
}

/** Leaves the code whole, with a stand-in where the set was, and puts the Markdown below the fence. */
export function replaceAmidCode(document: QuestionDocument, set: WrittenSet, added: readonly string[]): Edit[] {
  const { header, key, text = "" } = set.questions[0] ?? {};
  const words = (header ?? key ?? text).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["user"];
  const stem = `ask_about_${words.slice(0, 5).join("_")}`;
  let name = stem;
  for (let number = 2; document.text.includes(`${name}()`); number++) name = `${stem}_${number}`;
  const sentence = `Ask this only where the code above reaches \`${name}()\`:`;
  return [{ ...set.span, text: `${name}()` }, insertBelow(document, set, [sentence, "", ...added])];
}
