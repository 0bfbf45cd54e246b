import type { Span } from "../../questions/span";
import { optionsIn, phraseAt, trimmed, type ReadOption } from "./option";
import { follows, markAt } from "./rows";
import { FOR_EXAMPLE, OPTIONS_WORD } from "./words";

/** Where a run may begin in a sentence: after a colon, bracket or dash, or at a quote or a first mark. */
const BEGINS =
  /(?<=[:：(（—–→])(?![*`]*(?:$|[:：]))|(?<=\s)(?=["“「`]|\*\*|\[|\(?[Aa1]\) )|(?<=(?:options|choices) )(?=[A-Z])/g;
const ANNOUNCED = new RegExp(
  `(?:${OPTIONS_WORD}|\\boffer(?:ing)?|\\bbetween)(?: are| per \\w+| ?\\([^()]*\\))?[\\s*:：(（]*$`,
  "i",
);
const BRACKETS = "\\s?\\((?:[^()]|\\([^()]*\\))*\\)|（[^（）]*）";
/** A remark or description after a quoted label, and then what leads to the next. */
const REMARK = `((?:${BRACKETS})?(?:\\s[—–→-]\\s[^"“\`]{1,200}?)?)`;
const BETWEEN = new RegExp(
  `^${REMARK}(?:\\s*([/|／])|\\s*[,;、，](?: or| and)?|\\s(?:or|and|vs\\.?)|(?=\\s?[「[]))[\\s>]*(?=["“'\`「[]|\\*\\*)`,
);
const LAST = new RegExp(`^(?:${BRACKETS}|\\s[—–→-]\\s[^"“\`.]{1,200})`);
/** What any run has between two options. */
const SEPARATES = /[/|／,;、，)\]」]|\s(?:or|and|vs\.?|\w[.:]|Option)\s/;
const MOST_BEGINNINGS = 24;

/** The first run of options in a stretch of prose, which begins just after a question or a tool's name. */
export function runInProse(text: string, span: Span): ReadOption[] | undefined {
  const words = text.slice(span.start, span.end);
  if (!SEPARATES.test(words)) return undefined;
  const sentenceEnd = words.search(/[.。](?<!\be\.g\.)(?:\s|$)/);
  for (const { index } of [...words.matchAll(BEGINS)].slice(0, MOST_BEGINNINGS)) {
    const before = words.slice(Math.max(0, index - 80), index);
    const announced = ANNOUNCED.test(before);
    const rest = trimmed(text, { start: span.start + index, end: span.end });
    if (!announced && sentenceEnd >= 0 && index > sentenceEnd && !markAt(text, rest.start)) continue;
    if (FOR_EXAMPLE.test(before)) return undefined;
    // A comma is too common in prose to count on, unless something says that options follow.
    const isLedTo = /^[\s*_`:：(（—–→-]*$/.test(words.slice(0, index)) || /[:：]\s*$/.test(before);
    const isListed = /^["“「]|^\[[^[\]]*\]$|^[^.]*, or /.test(text.slice(rest.start, rest.end));
    const options = inlineOptions(text, rest, announced || (isLedTo && isListed));
    if (options) return options;
  }
  return undefined;
}

/** The options that a span begins with: `A) Oak B) Elm`, `"Oak", "Elm"` or `Oak / Elm`. */
export function inlineOptions(text: string, within: Span, commas = true): ReadOption[] | undefined {
  // A last remark on how many may be picked is about them all.
  const remark = /\(multi[^()]*\)\s*$/i.exec(text.slice(within.start, within.end));
  const span = trimmed(text, remark ? { start: within.start, end: within.start + remark.index } : within);
  if (!SEPARATES.test(text.slice(span.start, span.end))) return undefined;
  for (const read of [markedRun, wrappedRun, bareRun]) {
    const spans = read(text, span, commas);
    if (spans.length > 1) return optionsIn(text, spans);
  }
  return undefined;
}

function markedRun(text: string, span: Span): Span[] {
  let mark = markAt(text, span.start);
  if (!mark || !/^[Aa1]$/.test(mark.name) || /[`"]/.test(mark.opened)) return [];
  const starts = [span.start];
  for (const { index } of text.slice(span.start, span.end).matchAll(/\s(?=\S)/g)) {
    const next = markAt(text, span.start + index + 1);
    if (next?.style !== mark.style || !follows(next.name, mark.name) || next.rest >= span.end) continue;
    starts.push(span.start + index + 1);
    mark = next;
  }
  return starts.map((start, index) => {
    const own = text.slice(start, starts[index + 1] ?? clauseEnd(text, { start: mark.rest, end: span.end }));
    return { start, end: start + own.trimEnd().replace(/(?:[,;.]|\s[/|]|,?\s(?:or|and))$/, "").length };
  });
}

function wrappedRun(text: string, { start, end }: Span, commas: boolean): Span[] {
  const spans: Span[] = [];
  for (let at = start; ;) {
    const button = /^\[[^[\]]{1,60}\]/.exec(text.slice(at, end));
    const close = button ? at + button[0].length : phraseAt(text, { start: at, end })?.end;
    if (close === undefined) return [];
    const after = text.slice(close, end);
    const [between, remark = "", slash] = BETWEEN.exec(after) ?? [];
    const length = between === undefined ? (LAST.exec(after)?.[0].length ?? 0) : remark.length;
    spans.push(button ? { start: at + 1, end: close - 1 } : { start: at, end: close + length });
    // What goes on in another style, as in `"Oak", "Elm" or any other`, would be left out.
    if (between === undefined) return /^\s*[/|]/.test(after.slice(length)) ? [] : spans;
    if (!slash && !commas && !markAt(text, start) && !(button && !between.trim())) return [];
    at = close + between.length;
  }
}

function bareRun(text: string, span: Span, commas: boolean): Span[] {
  const inset = /^(?:\[[^[\]]+\]|"[^"]+")\.?$/.test(text.slice(span.start, span.end)) ? 1 : 0;
  const start = span.start + inset;
  const end = inset ? start + text.slice(start, span.end).search(/[\]"]\.?$/) : clauseEnd(text, span);
  const words = text.slice(start, end);
  const slashes = partsOf(words, start, /\s[/|]\s|／|(?<=^[Yy]es)\/(?=[Nn]o)/g);
  const parts = slashes.length > 1 || !commas ? slashes : partsOf(words, start, /,\s(?:or\s)?|[、，]|\sor\s/g);
  const labels = parts.map((part) =>
    text
      .slice(part.start, part.end)
      .trim()
      .replace(/\s?\(.*|\s[—–-]\s.*/s, ""),
  );
  if (labels.some((label) => label === "" || label.length > 60 || /[:：?？"“]|\*\*/.test(label))) return [];
  if (parts === slashes) return parts;
  // Between commas, only short names or capitals tell options from a sentence about them.
  const areNames = labels.length > 2 && labels.every((label) => label.split(" ").length <= 4);
  return areNames || labels.every((label) => /^[^a-z\d]/.test(label)) ? parts : [];
}

/** The parts between separators that stand outside brackets. */
function partsOf(words: string, offset: number, separator: RegExp): Span[] {
  const masked = words.replace(/\([^()]*\)|\[[^[\]]*\]|（[^（）]*）/g, ({ length }) => "_".repeat(length));
  const parts: Span[] = [];
  let start = 0;
  for (const { index, 0: between } of masked.matchAll(separator)) {
    parts.push({ start: offset + start, end: offset + index });
    start = index + between.length;
  }
  return [...parts, { start: offset + start, end: offset + words.length }];
}

/** Where the sentence ends, or the bracket that it stands in closes. */
function clauseEnd(text: string, { start, end }: Span): number {
  let depth = 0;
  for (const { index, 0: sign } of text.slice(start, end).matchAll(/[()（）。]|[.;?](?="?(?:\s|$))/g)) {
    if ("(（".includes(sign)) depth++;
    else if (depth === 0) return start + index;
    else if (")）".includes(sign)) depth--;
  }
  return end;
}
