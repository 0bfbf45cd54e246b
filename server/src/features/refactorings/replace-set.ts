import { groupBy } from "../../questions/collections";
import type { Edit, Span } from "../../questions/span";
import type { Fence, QuestionDocument, WrittenSet } from "../../questions/written";
import { namesIn } from "../../read/forms/tools";
import { OPTIONS_WORD } from "../../read/prose/words";
import {
  continuationOf,
  hasWords,
  indentAt,
  insertBelow,
  isBlank,
  joinLines,
  marksOfFence,
  textAfter,
  textBefore,
} from "../../write/layout";
import { paragraphs } from "../../write/prose";
import { assignmentOf, isAmidCode, standInFor } from "./amid-code";
import { keysBefore } from "./lead-in";
import type { Refusal } from "./portable";

/** Markdown to put in place of a set. */
export interface Replacement {
  readonly set: WrittenSet;
  /** The set, and what goes with it. */
  readonly span: Span;
  readonly lines: readonly string[];
  readonly isAmidCode?: boolean;
}

/** Puts Markdown in place of a set. Nothing where it cannot be broken into lines. */
export function replaceSet(document: QuestionDocument, set: WrittenSet, lines: readonly string[]): Edit[] {
  const span = spanToReplace(document, set);
  return "reason" in span ? [] : replaceSets(document, [{ set, span, lines }]);
}

/** Each becomes paragraphs of its own. Whatever shared its lines or its fence stays, before and after. */
export function replaceSets(document: QuestionDocument, replacements: readonly Replacement[]): Edit[] {
  const byFence = groupBy(replacements, ({ set }) => set.fence);
  const edits: Edit[] = [];
  for (const replacement of byFence.get(undefined) ?? []) edits.push(inProse(document, replacement, edits.at(-1)));
  let names = document.text;
  for (const [fence, inside] of byFence) {
    if (!fence) continue;
    if (!inside.some((replacement) => replacement.isAmidCode)) {
      edits.push(...cutFence(document, fence, inside));
      continue;
    }
    // The code stays whole, with a stand-in for each set.
    const below = inside.map(({ set, span, lines }) => {
      const name = standInFor(set, names);
      names += name;
      edits.push({ ...span, text: name });
      return [`Ask this only where the code above reaches \`${name}\`:`, "", ...lines];
    });
    edits.push(insertBelow(document, inside[0].set, paragraphs(below)));
  }
  return edits;
}

export const AMID_TEXT: Refusal = { reason: "it is part of a longer text in a code fence" };

/** Signs, bullets, and the word that announces options. */
const ANNOUNCING = new RegExp(
  `^(?:[^\\p{L}\\p{N}]|\\d+[.)]|${OPTIONS_WORD}|with|multi-?select|マルチセレクト|多选)*$`,
  "iu",
);
const ONLY_ORDERS_TOOL = /^(?:[^\p{L}\p{N}]|use|call|the|tool|with)*$/iu;

/** What a set's replacement covers: also a menu's question just above it, and what only names its tool. */
export function spanToReplace(document: QuestionDocument, set: WrittenSet): Span | Refusal {
  const { text } = document;
  const { fence } = set;
  let { start } = set.span;
  const asked = set.questions[0]?.textSpan;
  if (asked && asked.end <= start && ANNOUNCING.test(text.slice(asked.end, start))) {
    const before = textBefore(document, asked.start);
    const isBeside = fence ? asked.start > fence.span.start : !/```|~~~/.test(text.slice(asked.start, start));
    if (isBeside && !/^[\s>]*#/.test(before) && depthOf(before) === depthOf(textBefore(document, start)))
      start = keysBefore(document, set)?.start ?? asked.start - (/["“「'*_`]*$/.exec(before)?.[0].length ?? 0);
  }
  const span = set.block ? set.span : withToolName(document, set, start);

  const before = textBefore(document, span.start);
  const words = before.slice(continuationOf(before).length);
  if (!fence && /^(?:\||#{1,6}\s)/.test(words)) return { reason: "it stands in a table or a heading" };
  const after = textAfter(document, span.end);
  const isAmidText = fence && !set.dialect && (/\p{L}/u.test(words + after) || isAmidCode(document, set));
  if (isAmidText) return AMID_TEXT;
  // Cutting the outer fence would leave the marks of the inner one unpaired.
  if (fence && /^[ \t>]*(?:```|~~~)/m.test(text.slice(fence.content.start, span.start)))
    return { reason: "its fence is inside another, or one above it is never closed" };
  return set.form === "list" && endsAmidQuote(document, span) ? { reason: "its question goes on below it" } : span;
}

/** The last line is in a quotation that began inside the span, and that goes on. */
function endsAmidQuote({ lines }: QuestionDocument, { start, end }: Span): boolean {
  const depthAt = (line: number) => depthOf(lines.content(line));
  const last = lines.lineAt(end);
  return last + 1 < lines.count && Math.min(depthAt(last), depthAt(last + 1)) > depthAt(lines.lineAt(start));
}

function depthOf(line: string): number {
  return continuationOf(line).split(">").length;
}

const OPENING_TAGS = /(?:<[\w:-]+(?: [^<>]*)?>\s*){1,3}$/;

/** With the tags that wrap a call's arguments or, in a fence, the words before them that only name the tool. */
function withToolName(document: QuestionDocument, { fence, span }: WrittenSet, start: number): Span {
  const { text } = document;
  const from = Math.max(fence?.content.start ?? 0, start - 200);
  const above = text.slice(from, start);
  const [tags = ""] = OPENING_TAGS.exec(above) ?? [];
  const closing = new RegExp(`^(?:\\s*</[\\w:-]+>){${tags.split("<").length - 1}}`);
  const closers = closing.exec(text.slice(span.end, span.end + 200));
  if (closers && namesIn(tags).length > 0) return { start: start - tags.length, end: span.end + closers[0].length };
  const name = fence && namesIn(above).at(-1);
  const before = name ? textBefore(document, from + name.start) : "";
  const isBare = name && ONLY_ORDERS_TOOL.test(before + above.slice(name.end));
  return { start: isBare ? from + name.start - before.replace(/^[\s>]+/, "").length : start, end: span.end };
}

function inProse(document: QuestionDocument, { set, span, lines: added }: Replacement, previous?: Edit): Edit {
  const { lines, text } = document;
  const [first, last] = [lines.lineAt(span.start), lines.lineAt(span.end)];
  const lead = textBefore(document, span.start);
  const lineStart = span.start - lead.length;
  let prefix = continuationOf(lead);
  let before = assignmentOf(document, { ...set, span }) !== undefined ? "" : lead.slice(prefix.length);
  let after = text.slice(span.end, lines.end(last));
  // The marks of a code span or of emphasis around the set go with it.
  while (/[`*]$/.test(before) && after.startsWith(before.slice(-1)))
    [before, after] = [before.slice(0, -1), after.slice(1)];
  if (!set.block && !set.dialect) {
    if (/[(（]\s*$/.test(before)) after = after.replace(/^\s*[)）]/, "");
    before = endedBefore(before);
    if (!/[\p{L}\p{N}]/u.test(after)) after = "";
  }
  before = before.trimEnd();
  after = after.replace(/^[\s.,;。、，]+/, "");

  const below = after ? ["", after] : hasWords(document, last + 1) ? [""] : [];
  const end = lines.end(last);
  if (before) {
    const start = lineStart + prefix.length + before.length;
    const colon = set.block || set.dialect || /[.:?!：。？][*_"”]*$/.test(before) ? "" : ":";
    return { start, end, text: joinLines(document, start, prefix, [colon, "", ...added, ...below]) };
  }
  // The bullet of a list's first key or option is part of the list. A step keeps its number.
  let marks = lead.slice(0, prefix.length);
  const isOption = span.start === set.span.start && set.form === "menu";
  if (!set.block && !set.dialect) marks = marks.replace(isOption ? /(?:[-*+]|\d+[.)])\s+$/ : /[-*+]\s+$/, "");
  prefix = continuationOf(marks);
  const hasGap = !hasWords(document, first - 1) || previous?.end === lines.end(first - 1);
  const gap = hasGap || !isBlank(marks) ? "" : prefix.trimEnd() + lines.lineEndAt(lineStart);
  return { start: lineStart, end, text: gap + marks + joinLines(document, lineStart, prefix, [...added, ...below]) };
}

/** The start of a sentence that went on into a list, without the signs that only joined the two. */
function endedBefore(words: string): string {
  const isOpen = (mark: string) => words.endsWith(mark) && words.split(mark).length % 2 === 0;
  const ended = (isOpen("`") || isOpen('"') ? words.slice(0, -1) : words).replace(/[\s(（[—–→-]+$/, "");
  return /[\p{L}\p{N}]/u.test(ended) ? ended : "";
}

/** The fence closes before each run of sets and opens again after it, where it has anything else to hold. */
function cutFence(document: QuestionDocument, fence: Fence, inside: readonly Replacement[]): Edit[] {
  const { lines, text } = document;
  const prefix = indentAt(document, fence.span.start);
  const { opener, closer } = marksOfFence(document, fence);
  const edits: Edit[] = [];
  let run: { start: number; lines: string[] } | undefined;

  for (const [index, { set, span, lines: added }] of inside.entries()) {
    const [first, last] = [lines.lineAt(span.start), lines.lineAt(span.end)];
    const ownsStart =
      !set.dialect ||
      isBlank(textBefore(document, span.start)) ||
      assignmentOf(document, { ...set, span }) !== undefined;
    const rest = text.slice(span.end, lines.end(last)).replace(set.dialect ? /^[\s;,]+/ : /.*/, "");
    let previous = first - 1;
    while (lines.start(previous) >= fence.content.start && isBlank(lines.content(previous))) previous--;
    let next = last + 1;
    while (lines.start(next) < fence.content.end && isBlank(lines.content(next))) next++;

    if (run) run.lines.push("");
    else if (ownsStart && lines.start(previous) < fence.content.start) run = { start: fence.span.start, lines: [] };
    else run = { start: ownsStart ? lines.end(previous) : span.start, lines: ["", closer, ""] };
    run.lines.push(...added);
    const following = inside[index + 1];
    if (following && !rest && lines.lineAt(following.span.start) === next) continue;

    const codeAfter = rest !== "" || lines.start(next) < fence.content.end;
    const end = codeAfter ? lines.end(rest ? last : next - 1) : Math.max(fence.span.end, span.end);
    const below = codeAfter ? ["", opener, ...(rest ? [rest] : [])] : [];
    edits.push({ start: run.start, end, text: joinLines(document, run.start, prefix, [...run.lines, ...below]) });
    run = undefined;
  }
  return edits;
}
