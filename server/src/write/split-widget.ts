import { MORE_LABEL, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../questions/written";
import { insertItem } from "./insert";
import { indentAt, insertBelow, isBlank, textBefore } from "./layout";
import { optionMembers } from "./options";
import { inlineMarkdown } from "./prose";
import { replaceScalar } from "./scalar";
import { editedCopy, partEdits } from "./split-part";
import { Verbatim } from "./value";

/** Turns one item of a widget array into several, each with its own key and at most `most` options. */
export function splitOptionsInWidget(
  document: QuestionDocument,
  set: WrittenSet,
  question: WrittenQuestion,
  most: number,
): Edit[] {
  const { node, keyNode } = question;
  const list = set.questionsNode ?? set.node;
  const members = optionMembers(document, set, question);
  if (!node || !keyNode || list?.kind !== "list" || members.length === 0) return [];

  const taken = new Set(set.questions.map(({ key }) => key));
  const parts = splitQuestion(question, most).map((part, index) => {
    const edits = partEdits(document, set, question, members, part, part.more?.label);
    if (index === 0) return { key: keyNode.text, edits };
    let number = index + 1;
    while (taken.has(`${keyNode.text}_${number}`)) number++;
    const key = `${keyNode.text}_${number}`;
    taken.add(key);
    return { key, edits: [...edits, replaceScalar(document, set, keyNode, key)] };
  });

  const { start } = node.span;
  const gap = isBlank(textBefore(document, start)) ? document.lines.lineEndAt(start) + indentAt(document, start) : " ";
  const copies = parts.slice(1).map(({ edits }) => editedCopy(document, node.span, edits));
  const index = list.items.findIndex((item) => item.span.start === start);
  const edits = [
    ...(parts[0]?.edits ?? []),
    ...insertItem(document, set, list, new Verbatim(copies.join(`,${gap}`)), index + 1),
  ];
  if (question.kind !== "choice") return edits;
  const keys = parts.map(({ key }) => `"${inlineMarkdown(key)}"`);
  const prose = keys
    .slice(1)
    .map((key, before) => `Ask ${key} only if the user picks "${MORE_LABEL}" for ${keys[before]}.`);
  return [...edits, insertBelow(document, set, [prose.join(" ")])];
}
