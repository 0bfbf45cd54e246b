import { MORE_LABEL, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import { numbered } from "./block";
import { insertItem } from "./insert";
import { editedCopy, indentAt, insertBelow, isBlank, type QuestionSite, textBefore } from "./layout";
import { optionMembers } from "./options";
import { inlineMarkdown } from "./prose";
import { replaceScalar } from "./scalar";
import { partEdits } from "./split-part";
import { Verbatim } from "./value";

/** Turns one item of a widget array into several, each with its own key and at most `most` options. */
export function splitOptionsInWidget(site: QuestionSite, most: number): Edit[] {
  const { document, set, question } = site;
  const { node, keyNode } = question;
  const list = set.questionsNode ?? set.node;
  const members = optionMembers(site);
  if (!node || !keyNode || list?.kind !== "list" || members.length === 0) return [];

  const taken = new Set(set.questions.map(({ key }) => key));
  const parts = splitQuestion(question, most).map((part, index) => {
    const edits = partEdits(site, members, part, part.more?.label);
    if (index === 0) return { key: keyNode.text, edits };
    const key = numbered(`${keyNode.text}_`, index + 1, taken);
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
