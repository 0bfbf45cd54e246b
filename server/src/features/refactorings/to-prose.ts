import type { QuestionDocument, WrittenSet } from "../../questions/written";
import type { Fix } from "../../rules/rule";
import { insertBelow } from "../../write/layout";
import { writeProse } from "../../write/prose";

/** Repeats a block beneath it as Markdown that a reader sees, unless that has been done. */
export function toProse(document: QuestionDocument, set: WrittenSet): Fix[] {
  const prose = writeProse(set);
  if (prose.length === 0) return [];
  const edit = insertBelow(document, set, prose);
  if (document.text.startsWith(edit.text.trimEnd(), edit.start)) return [];
  return [{ title: "Add a visible version beneath the block", edits: [edit] }];
}
