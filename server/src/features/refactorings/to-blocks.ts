import { PORTABLE } from "../../platforms";
import { splitQuestion } from "../../questions/chain";
import type { Question } from "../../questions/model";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { markedAsWrong } from "../../rules/doubt";
import { commentsOver } from "../../rules/suppression";
import { quote } from "../../rules/wording";
import { isBlank, textBefore } from "../../write/layout";
import { inlineMarkdown, paragraphs } from "../../write/prose";
import { assignmentOf, isAmidCode } from "./amid-code";
import { blockParts } from "./block-parts";
import { leftovers } from "./leftovers";
import { type Portable, portable, type Refusal } from "./portable";
import { AMID_TEXT, spanToReplace, type Replacement } from "./replace-set";

/** A set's blocks, and what they ask. */
export interface Blocks extends Replacement {
  readonly becomes: readonly Question[];
}

/** A call, list, menu or widget array as blocks: all of its questions, or none. */
export function toBlocks(document: QuestionDocument, set: WrittenSet, recommendedAsDefault: boolean): Blocks | Refusal {
  const wrong = markedAsWrong(document, set);
  if (wrong) return { reason: wrong };
  const example = exampleMark(document, set);
  if (example) return { reason: `it is shown as an example, and a block would be asked: ${quote(example)}` };
  const { questionsNode } = set;
  const isOpen =
    questionsNode?.kind === "list" && (questionsNode.open || questionsNode.items.length > set.questions.length);
  if (set.questions.length === 0 || (set.dialect && isOpen)) return { reason: "not all of its questions are written" };
  const questions: Portable[] = [];
  for (const [index, question] of set.questions.entries()) {
    const converted = portable({ document, set, question }, recommendedAsDefault);
    if (!("reason" in converted)) questions.push(converted);
    else return set.questions.length > 1 ? { reason: `in question ${index + 1}, ${converted.reason}` } : converted;
  }
  const span = spanToReplace(document, set);
  if ("reason" in span) return span;

  // Cutting it up would take words out of a text that is to be shown as it stands.
  if (set.form === "menu" && set.fence && leftovers(document, set).length > 0) return AMID_TEXT;

  const amidCode = set.dialect !== undefined && isAmidCode(document, { ...set, span });
  const assignment = set.call && !amidCode ? assignmentOf(document, set) : undefined;
  const notes = assignment?.includes("=") ? [`The answer is used below: ${assignment}…`] : [];
  const parts = blockParts(document, set, questions, notes);
  const isBlock = ([first]: readonly string[]) => first?.startsWith("<!--") ?? false;
  // A comment silences only the next question, so each further block needs its own.
  const silences = commentsOver(document, set);
  const firstBlock = parts.find(isBlock);
  const silenced = parts.map((part) => (isBlock(part) && part !== firstBlock ? [...silences, ...part] : part));
  return {
    set,
    span,
    isAmidCode: amidCode,
    lines: paragraphs([amidCode ? [] : leadSentence(document, set, span.start), prompt(set, questions), ...silenced]),
    becomes: questions.flatMap(({ question }) =>
      splitQuestion(question, PORTABLE.maxOptions).map((part) => part.question),
    ),
  };
}

const EXAMPLE = /^\W*(?:examples?\b(?! (?:option|usage))|correct\b[*_ ]*(?:$|[:(—–]|-+ ))/i;

/** The heading or the line above that shows a set as a specimen. */
function exampleMark({ lines, layout }: QuestionDocument, set: WrittenSet): string | undefined {
  const { start } = (set.fence ?? set).span;
  const above = layout.headings.filter(({ span }) => span.start < start);
  const marks = [above.at(-1)?.text, layout.headings[0]?.level === 1 ? above[0]?.text : undefined];
  const first = lines.lineAt(start);
  const floor = Math.max(first - 4, lines.lineAt(above.at(-1)?.span.end ?? 0));
  for (let line = first - 1; line >= floor && marks.length < 4; line--)
    if (!isBlank(lines.content(line))) marks.push(lines.content(line).replace(/^[\s>]*[-*+] .*/, ""));
  return marks.find((mark) => mark && EXAMPLE.test(mark))?.replace(/^\W+|[*_]+$/g, "");
}

/** A heading, a rule, a tag or the end of a fence. */
const NO_PROSE = /^[\s>]*(?:#{1,6}\s|(?:[-=*`~]{3,}|<\/?\w[^<>]*>)\s*$)/;

/** A sentence for what a reader could see before: the name that the prose calls an array, or all of a step or section. */
function leadSentence(document: QuestionDocument, set: WrittenSet, from: number): string[] {
  const { text, lines, layout } = document;
  if (set.form === "widget") return [`The \`${text.slice(set.marker.start, set.marker.end)}\` to ask:`];
  const start = set.fence?.span.start ?? from;
  const isAssigned = assignmentOf(document, { ...set, span: { start, end: start } }) !== undefined;
  if (/\p{L}/u.test(textBefore(document, start)) && !isAssigned) return [];
  let above = lines.lineAt(start) - 1;
  while (above >= 0 && isBlank(lines.content(above))) above--;
  const isFirst = above < 0 || lines.start(above) < (layout.frontMatter?.end ?? 0);
  // A step keeps its number, which would otherwise stand alone.
  const isStep = /\d[.)]\s+$/.test(textBefore(document, start)) && (set.form !== "menu" || start < set.span.start);
  if (!isFirst && !isStep && !NO_PROSE.test(lines.content(above))) return [];
  // In a file in another script, the author's own words serve better than ours.
  const asked = set.questions[0]?.text ?? "";
  return [/(?!\p{Script=Latin})\p{L}/u.test(asked) ? `**${inlineMarkdown(asked)}**` : "Ask the user:"];
}

/** Only a gather has a place for the message of Copilot's form. */
function prompt({ prompt }: WrittenSet, questions: readonly Portable[]): string[] {
  const isCarried = questions.some(({ question }) => question.kind === "text" || question.text === prompt);
  return prompt && !isCarried ? [`Say first: ${inlineMarkdown(prompt)}`] : [];
}
