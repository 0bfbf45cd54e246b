/** Splits a question that has too many options into parts, each a copy in the author's own layout. */
import { flowOf } from "../answers/flow";
import { scriptOf } from "../answers/script";
import { GO_ON, MORE_LABEL, type QuestionPart, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import { entryOf, type Node } from "../questions/syntax";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../questions/written";
import { numbered } from "./block";
import { insertItem, itemLines } from "./insert";
import {
  editedCopy,
  hasWords,
  indentAt,
  insertBelow,
  insertLines,
  isBlank,
  joinLines,
  type QuestionSite,
  textBefore,
} from "./layout";
import type { Member } from "./members";
import { optionMembers, rowLike, setDefault } from "./options";
import { inlineMarkdown, paragraphs } from "./prose";
import { removeRun } from "./remove";
import { appendText, replaceScalar } from "./scalar";
import { flowValue, type Value, Verbatim } from "./value";

/**
 * Turns a query into several, each with at most `most` options and with `comments` above it. Nothing, where a copy of
 * it would be broken.
 */
export function splitOptionsInBlock(site: QuestionSite, most: number, comments: readonly string[]): Edit[] {
  const { document, set, question } = site;
  if (!set.block?.closed) return [];
  const members = optionMembers(site);
  if (members.length === 0) return [];
  const isChain = question.kind === "choice";
  // Siblings are answered one by one, so no one key would mean all of the picks.
  if (!isChain && isAnswerUsed(document, set)) return [];
  const hasDefault = entryOf(set.node, "default") !== undefined;

  const [own = [], ...others] = splitQuestion(question, most).map((part, index) => {
    const edits = partEdits(site, members, part, part.more && { ...part.more });
    const { key } = part.question;
    if (question.keyNode && key && key !== question.key)
      edits.push(replaceScalar(document, set, question.keyNode, key));
    // A default that picks nothing stays in the first part, and is not copied as a new fault.
    const defaults = part.question.defaults ?? (index > 0 && hasDefault ? (isChain ? [0] : []) : undefined);
    const isSame = String(defaults) === String(set.questions[0]?.defaults);
    return defaults && !isSame ? [...edits, ...setDefault(document, set, defaults)] : edits;
  });
  const lead = isChain ? [GO_ON] : [];
  const copies = others.flatMap((edits) => [lead, [...comments, editedCopy(document, set.span, edits)]]);
  return [...own, insertBelow(document, set, paragraphs(copies))];
}

/** A condition or a `{key}` goes by this query's answer. */
function isAnswerUsed(document: QuestionDocument, set: WrittenSet): boolean {
  const flow = flowOf(scriptOf(document));
  const own = flow.find((stop) => stop.set === set);
  if (!own) return false;
  const isTested = flow.some(({ conditions }) => conditions.some(({ on }) => on.includes(own)));
  return isTested || document.text.includes(`{${own.key}}`);
}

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

/** The edits that turn a written question into one of its parts, with `more` as its option that leads on. */
export function partEdits(site: QuestionSite, members: readonly Member[], part: QuestionPart, more?: Value): Edit[] {
  const { document, set, question } = site;
  const { from, to, suffix } = part;
  const text = suffix ? questionNode(question) : undefined;
  const edits = [
    ...(text ? [appendText(document, set, text, suffix)] : []),
    ...removeRun(document, set, members, 0, from),
  ];
  const [first, last] = [members[to], members.at(-1)];
  if (more === undefined || !first || !last) {
    return [...edits, ...removeRun(document, set, members, to, members.length)];
  }

  const indent = indentAt(document, first.mark);
  const isDashed = set.block && question.optionsNode?.kind === "list" && !question.optionsNode.flow;
  const option = isDashed
    ? joinLines(document, first.mark, indent, itemLines(document, set, first.mark, more))
    : flowValue(set, more);
  const rest = last.lines && (last.comma ?? 0) < last.lines.end ? last.lines : undefined;
  const comma = rest && last.comma !== undefined ? "," : "";
  const start = first.lines?.start ?? first.mark;
  return [...edits, { start, end: (rest ?? last).end, text: (first.lines ? indent : "") + option + comma }];
}

/** The reader gives no node for a text that is computed or has a placeholder, yet the parts must differ there too. */
function questionNode({ textNode, node, text }: WrittenQuestion): Node | undefined {
  if (!text) return undefined;
  const entries = node?.kind === "mapping" ? node.entries : [];
  return textNode ?? entries.find(({ key }) => key.text === "question" || key.text === "title")?.value;
}
