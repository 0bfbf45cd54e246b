import { PORTABLE } from "../../platforms";
import { splitQuestion } from "../../questions/chain";
import { count } from "../../questions/count";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import type { Aspect, Fix } from "../../rules/rule";
import { commentsOver } from "../../rules/suppression";
import { quote } from "../../rules/wording";
import { isBlank, textBefore } from "../../write/layout";
import { inlineMarkdown } from "../../write/prose";
import { blockParts, type Converted } from "./block-parts";
import { isAmidCode, replaceAmidCode } from "./amid-code";
import { paragraphs } from "./paragraphs";
import { portable } from "./portable";
import { assignmentOf, replaceSet } from "./replace-set";

/** A call, list, menu or widget array as blocks. What a block has no field for stays in it as a YAML comment. */
export function toBlocks(document: QuestionDocument, set: WrittenSet): Fix[] {
  const questions: Converted[] = set.questions.map((written) => ({ written, ...portable(written) }));
  const kept = questions.filter(({ question }) => !question).length;
  // A list or a menu has no bounds of its own by which a part of it could be kept.
  if (kept === questions.length || (kept > 0 && !set.dialect)) return [];

  const amidCode = isAmidCode(document, set);
  const assignment = set.call && !amidCode ? assignmentOf(document, set) : undefined;
  const notes = assignment?.includes("=") ? [`The answer is used below: ${assignment}…`] : [];
  const { parts, hasComments } = blockParts(document, set, questions, notes);
  const isBlock = ([first]: readonly string[]) => first?.startsWith("<!--") ?? false;
  const blocks = parts.filter(isBlock);
  // A comment silences only the next question, so each further block needs its own.
  const silences = commentsOver(document, set);
  const silenced = parts.map((part) => (isBlock(part) && part !== blocks[0] ? [...silences, ...part] : part));

  const added = paragraphs([amidCode ? [] : lead(document, set), prompt(set, questions), ...silenced]);
  const edits = amidCode ? replaceAmidCode(document, set, added) : replaceSet(document, set, added);
  const [first] = questions;
  const isGuessed = set.form === "menu" || !first?.written.text.trim();
  const picked = questions.flatMap(
    ({ question }) => question?.defaults?.map((index) => question.options[index]?.label ?? "") ?? [],
  );
  const title = [
    blocks.length === 1 ? "Convert to a portable block" : "Convert to portable blocks",
    isGuessed && first?.question && `asking ${quote(first.question.text)}`,
    picked.length > 0 && `with ${picked.map((label) => quote(label)).join(" and ")} as the default`,
    kept > 0 && `keeping ${count(kept, "question")} as written`,
    hasComments && "with YAML comments for what has no field",
  ];
  if (edits.length === 0) return [];
  const becomes = questions.flatMap(({ question }) =>
    question ? splitQuestion(question, PORTABLE.maxOptions).map((part) => part.question) : [],
  );
  return [{ title: title.filter(Boolean).join(", "), edits, becomes, changes: FORM_OF_A_BLOCK, action: "add-guide" }];
}

/** What a block holds in its own way. The words, kinds, labels and defaults stay. */
const FORM_OF_A_BLOCK: readonly Aspect[] = [
  "form",
  "call",
  "prompt",
  "header",
  "key",
  "example",
  "required",
  "openEnded",
  "yesNo",
  "listedOnly",
];

/** A sentence for what a reader could see before: the name that the prose calls an array, or a section's only content. */
function lead(document: QuestionDocument, set: WrittenSet): string[] {
  const { text, lines, layout } = document;
  if (set.form === "widget") return [`The \`${text.slice(set.marker.start, set.marker.end)}\` to ask:`];
  const { start } = (set.fence ?? set).span;
  if (/\p{L}/u.test(textBefore(document, start)) && assignmentOf(document, set) === undefined) return [];
  let above = lines.lineAt(start) - 1;
  while (above >= 0 && isBlank(lines.content(above))) above--;
  const isFirst = above < 0 || lines.start(above) < (layout.frontMatter?.end ?? 0);
  return isFirst || /^[\s>]*(?:#{1,6}\s|[-=]{3,}\s*$)/.test(lines.content(above)) ? ["Ask the user:"] : [];
}

/** Only a gather has a place for the message of Copilot's form. */
function prompt({ prompt }: WrittenSet, questions: readonly Converted[]): string[] {
  const isCarried = questions.some(({ question }) => question?.kind === "text" || question?.text === prompt);
  return prompt && !isCarried ? [`Say first: ${inlineMarkdown(prompt)}`] : [];
}
