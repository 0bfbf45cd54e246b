import { commentIn } from "../../questions/host";
import { firstWhere, type Span } from "../../questions/span";
import type { QuestionDocument } from "../../questions/written";
import { RULES } from "../../rules";
import { continuationOf, textAfter, textBefore } from "../../write/layout";
import type { Completion } from "../completion";
import { WHOLE_BLOCKS } from "../whole-blocks";

const SUPPRESSIONS = [
  { name: "skill-questions-disable-next", detail: "Silence rules for the next question" },
  { name: "skill-questions-disable-file", detail: "Silence rules in this file" },
];

/** At the start of a line: a whole block, a comment that silences rules, or the names of those rules. */
export function completeComment(document: QuestionDocument, offset: number, trigger: string | undefined): Completion[] {
  const before = textBefore(document, offset);
  const typed = before.slice(continuationOf(before).length);
  const open = ["<!--", document.host.comment.open].find((mark) => typed.startsWith(mark));
  if (!open) return trigger === undefined ? byName(document, offset, typed) : [];
  const start = offset - typed.length;
  const after = textAfter(document, offset);
  const named = /^\s*skill-questions-disable-(?:next|file)\s([\w\s,-]*)$/.exec(typed.slice(open.length))?.[1];
  const found =
    named === undefined
      ? openers(document, { start, end: offset }, after, trigger)
      : ruleNames(offset, named, after, trigger);
  return found.length > 0 && isExample(document, start) ? [] : found;
}

/** A block's name, or the start of it, alone on its line. */
function byName(document: QuestionDocument, offset: number, word: string): Completion[] {
  const span = { start: offset - word.length, end: offset };
  if (!word || textAfter(document, offset).trim()) return [];
  return wholeBlocks(document, offset)
    .filter(({ label }) => label.startsWith(word) && !isExample(document, span.start))
    .map((block) => ({ ...block, kind: "snippet", span }));
}

function wholeBlocks(document: QuestionDocument, offset: number) {
  if (document.host.isMdx) return [];
  const lineBreak = document.lines.lineEndAt(offset) + continuationOf(textBefore(document, offset));
  return WHOLE_BLOCKS.map(({ name, description, body }) => {
    return { label: name, detail: description, snippet: body.join(lineBreak) };
  });
}

function openers(document: QuestionDocument, typed: Span, after: string, trigger?: string): Completion[] {
  const { text } = document;
  const [, lead, word = ""] = /^((?:<!--|\{\/\*)[ \t]*)([\w-]*)$/.exec(text.slice(typed.start, typed.end)) ?? [];
  // The editor may have closed the comment already, or just its first character.
  const [tail, closer] = /^(?:(-->|\*\/\})|[>}])?$/.exec(after.replace(/^\w+/, "").trim()) ?? [];
  if (lead === undefined || tail === undefined) return [];
  // Enter after `<!--` or after a finished marker begins a comment by hand.
  const isFinished = word === "query" || word === "gather";
  if (trigger !== undefined && (isFinished || (word === "" && lead === lead.trimEnd()))) return [];
  if (!closer && hasBody(document, typed.start)) return [];

  const span = { start: typed.start, end: typed.end + after.length };
  const blocks = wholeBlocks(document, typed.start).map((block) => ({
    ...block,
    // A multi-choice is a query too.
    words: block.label === "multi-choice" ? [block.label, "query"] : [block.label],
  }));
  const suppressions = SUPPRESSIONS.map(({ name, detail }) => {
    const snippet = commentIn(document.host, `${name} $1`);
    return { label: name, detail, snippet, retrigger: true, words: [name, name.slice(-12)] };
  });
  return [...blocks, ...suppressions].flatMap(({ words, ...item }, index) => {
    const match = words.find((each) => each.startsWith(word));
    return match
      ? [{ ...item, kind: "snippet", span, filterText: lead + match, sortText: String(index) } as const]
      : [];
  });
}

function ruleNames(offset: number, named: string, after: string, trigger: string | undefined): Completion[] {
  const names = named.split(/[\s,]+/);
  const typed = names.pop() ?? "";
  const [remainder = ""] = after.split(/-->|\*\//, 1);
  const rest = /^[\w-]*/.exec(remainder)?.[0] ?? "";
  const taken = new Set([...names, ...remainder.slice(rest.length).split(/[\s,]+/)]);
  if (trigger !== undefined && RULES.some(({ name }) => name === typed + rest)) return [];
  const span = { start: offset - typed.length, end: offset + rest.length };
  const gap = /^(?:-->|\*\/)/.test(after.slice(rest.length)) ? " " : "";
  return RULES.filter(({ name }) => !taken.has(name)).map(({ name, severity, summary }) => ({
    label: name,
    kind: "value",
    detail: severity,
    documentation: summary,
    span,
    snippet: name + gap,
  }));
}

/** The opener belongs to lines that are written already, so a whole block would orphan them. */
function hasBody({ sets, text, lines }: QuestionDocument, start: number): boolean {
  if (sets[firstWhere(sets, ({ span }) => span.start >= start)]?.span.start === start) return true;
  const lineEnd = lines.end(lines.lineAt(start));
  const closer = text.indexOf("-->", lineEnd);
  return (
    closer >= 0 &&
    text.lastIndexOf("<!--", closer) === start &&
    !/(?:\r\n|\r(?!\n)|\n)[ \t>]*[\r\n]/.test(text.slice(lineEnd, closer))
  );
}

/** In front matter, a fence or another comment. */
function isExample({ layout }: QuestionDocument, offset: number): boolean {
  const fence = layout.fences[firstWhere(layout.fences, ({ span }) => span.end > offset)];
  const comment = layout.comments[firstWhere(layout.comments, ({ end }) => end > offset)];
  return [layout.frontMatter, fence?.span, comment].some((span) => span && span.start < offset && offset < span.end);
}
