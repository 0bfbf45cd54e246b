import type { Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import type { WrittenOption } from "../../questions/written";
import { readLiteral } from "../literal/literal";
import { optionFrom, valueOf } from "../forms/question";
import { markAt } from "./rows";

export interface ReadOption extends WrittenOption {
  /** The author set its label apart: in quotes, bold or backticks, or under a key. */
  readonly setApart: boolean;
}

/** Words in quotes, backticks or bold, or in two of them. */
const WRAPPED =
  /^(\*\*|`|)("(?:[^"\\]|\\.|"(?=\w)[^"]{0,60}")*"|'(?:[^']|'(?=\w))*'|“[^”]*”|「[^」]*」|«[^»]*»)\1(?!\w)|^\*\*([^]+?)\*\*|^`([^`]+)`/;
/** What parts a label from its description, unless it stands in brackets or code. */
const OUTSIDE = "(?![^()]{0,200}\\)|[^[\\]]{0,200}\\])";
const DASH = new RegExp(`(?:\\s(?:[—–→]|--?|[-=]>)\\s|—|(?<=[^\\s.]{3}|\\))\\.\\s(?=[A-Z]))${OUTSIDE}`);
const DASH_OR_COLON = new RegExp(`${DASH.source}|(?::\\s|：)${OUTSIDE}`);
const GAP = /^[\s.]*(?:[—–→:：]|--?\s|[-=]>)?\s*/;

/** The options in some spans. One list is written one way, so they are read together. */
export function optionsIn(text: string, spans: readonly Span[]): ReadOption[] {
  const colons = spans.filter(({ start, end }) => /^[^:：]{1,60}(?::\s|：)/.test(text.slice(start, end))).length;
  const options = spans.map((span) => optionIn(text, span, colons > spans.length / 2 ? DASH_OR_COLON : DASH));
  const uses = new Map<string, number>();
  for (const { label } of options) uses.set(label, (uses.get(label) ?? 0) + 1);
  // In `Yes — this repo` and `Yes — every repo` it takes all of each to tell them apart.
  return options.map((option, at) => (uses.get(option.label) === 1 ? option : optionIn(text, spans[at] as Span)));
}

function optionIn(text: string, within: Span, separator?: RegExp): ReadOption {
  // A prompt's quotation may close only after its last option.
  const whole = trimmed(text, {
    start: within.start,
    end: within.end - Number(/^[^"]*\D"$/.test(text.slice(within.start, within.end))),
  });
  const mark = markAt(text, whole.start);
  const start = Math.min(mark?.rest ?? whole.start + (text.startsWith("[ ] ", whole.start) ? 4 : 0), whole.end);
  const closes = mark?.opened ? text.slice(start, whole.end).indexOf(mark.opened) : -1;
  const span = closes < 0 ? { start, end: whole.end } : whole;
  // Written out, since spreading one object into another would be most of the time that a list takes.
  const placed = ({ label, description, node, labelNode, descriptionNode }: WrittenOption, setApart: boolean) => {
    return {
      label,
      description,
      node,
      labelNode,
      descriptionNode,
      span,
      letter: mark?.name,
      markSpan: mark?.span,
      setApart,
    };
  };
  const keyed = keyedOption(text, span);
  if (keyed) return placed(keyed, true);

  const cutIn = (from: number, to: number) => {
    const cut = separator ? text.slice(from, to).search(separator) : -1;
    return cut < 0 || from + cut === start ? to : from + cut;
  };
  const phrase = phraseAt(text, span);
  let label: Scalar;
  let rest: Span;
  let setApart = true;
  if (mark && closes > 0) {
    // In `[A] Oak — slow`, the marks that enclose the letter may enclose the description too.
    const end = start + closes;
    const cut = mark.opened === "**" && end + 2 < whole.end ? end : cutIn(start, end);
    label = plain(text, { start, end: text[cut - 1] === ":" ? cut - 1 : cut });
    rest = cut < end ? { start: cut, end } : { start: end + mark.opened.length, end: whole.end };
  } else if (phrase && isApart(text.slice(start, phrase.end), text.slice(phrase.end, whole.end))) {
    label = phrase.node;
    rest = { start: phrase.end, end: whole.end };
  } else {
    label = plain(text, { start, end: cutIn(phrase?.end ?? start, whole.end) });
    rest = { start: label.span.end, end: whole.end };
    setApart = false;
  }
  const from = rest.start + (GAP.exec(text.slice(rest.start, rest.end))?.[0].length ?? 0);
  const description = from < rest.end ? scalarIn(text, { start: from, end: rest.end }) : undefined;
  return placed(optionFrom(label, label, description), setApart);
}

/** In `**Yes** if you are sure` the marks only stress a word. */
function isApart(phrase: string, after: string): boolean {
  return /[.:：]\*\*$|["”」»]$/.test(phrase) || /^\s*(?:$|[—–→:：(（[,./|#*_]|--?\s|[-=]>)/.test(after);
}

/** `{ label: "Oak" }`, or the same without its braces. */
function keyedOption(text: string, span: Span): WrittenOption | undefined {
  const source = text.slice(span.start, span.end);
  if (/^`?\{\s*["']?label\b/.test(source)) {
    const { node } = readLiteral(text, span.start + source.indexOf("{"), span.end);
    return node.kind === "mapping" ? optionFrom(node, valueOf(node, "label"), valueOf(node, "description")) : undefined;
  }
  const key = /^(?:[*`]{0,2}label[*`]{0,2}:\**|[^<>]*\blabel=)\s*/i.exec(source);
  if (!key) return undefined;
  const next = /[\s,;|—–-]{1,4}[*`]{0,2}description[*`]{0,2}[:=]\**\s*/i.exec(source);
  const own = { start: span.start + key[0].length, end: next ? span.start + next.index : span.end };
  const phrase = phraseAt(text, own);
  const rest = { start: next ? own.end + next[0].length : (phrase?.end ?? own.end), end: span.end };
  rest.start += GAP.exec(text.slice(rest.start, rest.end))?.[0].length ?? 0;
  const label = phrase?.node ?? plain(text, own);
  const description = rest.start < rest.end ? (phraseAt(text, rest)?.node ?? plain(text, rest)) : undefined;
  return optionFrom(label, label, description);
}

/** The words in quotes, backticks or bold at the start of a span, and where their marks end. */
export function phraseAt(text: string, span: Span): { node: Scalar; end: number } | undefined {
  const { start, end } = trimmed(text, span);
  const [whole, around = "", quoted, bold] = WRAPPED.exec(text.slice(start, end)) ?? [];
  if (whole === undefined) return undefined;
  const after = start + whole.length;
  if (quoted === undefined) {
    const inset = bold === undefined ? 1 : 2;
    const colon = bold && /[:：]$/.test(bold) ? 1 : 0;
    return { node: plain(text, { start: start + inset, end: after - inset - colon }), end: after };
  }
  const node: Scalar = {
    kind: "scalar",
    span: { start: start + around.length, end: after - around.length },
    text: unwrapped(quoted.slice(1, -1).replace(/\\(["\\])/g, "$1")),
    style: quoted.startsWith("'") ? "single" : "double",
  };
  return { node, end: after };
}

/** All of a span, without its quotes where they enclose all of it. */
export function scalarIn(text: string, span: Span): Scalar {
  const phrase = phraseAt(text, span);
  return phrase?.end === trimmed(text, span).end ? phrase.node : plain(text, span);
}

function plain(text: string, within: Span): Scalar {
  const span = trimmed(text, within);
  return { kind: "scalar", span, text: unwrapped(text.slice(span.start, span.end)), style: "plain" };
}

function unwrapped(words: string): string {
  return words.replace(/ ?[\r\n][\s>]*/g, " ");
}

export function trimmed(text: string, { start, end }: Span): Span {
  const source = text.slice(start, end);
  const from = end - source.trimStart().length;
  return { start: from, end: Math.max(from, start + source.trimEnd().length) };
}
