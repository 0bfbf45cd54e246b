import type { Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import type { WrittenOption } from "../../questions/written";
import { readLiteral } from "../literal/literal";
import { optionFrom, valueOf } from "./question";

/** The words at the start of a span, without the quotes, backticks or bold around them. */
export interface Phrase {
  readonly node: Scalar;
  /** Where what follows begins. */
  readonly rest: number;
  /** The author set it apart from what follows. */
  readonly marked: boolean;
}

const MARKED = /^(\*\*|`|)(?:("(?:[^"\\]|\\.|"(?=\w)[^"]{0,60}")*"|'[^']*'|“[^”]*”)\1(?!\w))|^\*\*(.+?)\*\*|^`([^`]+)`/;
/** What parts a label from its description, unless it stands in brackets. */
const SEPARATOR = /(?: (?:—|–|--?|→|->|=>) |—)(?![^()]{0,200}\))/;

export function phraseIn(text: string, span: Span): Phrase {
  const { start, end } = trimmed(text, span);
  const source = text.slice(start, Math.min(end, start + 4000));
  const [whole, around = "", quoted, bold, code] = MARKED.exec(source) ?? [];
  if (whole === undefined) return { node: plain(text, { start, end }), rest: end, marked: false };
  const rest = start + whole.length;
  if (quoted === undefined) {
    const inset = code === undefined ? 2 : 1;
    const colon = bold?.endsWith(":") ? 1 : 0;
    return { node: plain(text, { start: start + inset, end: rest - inset - colon }), rest, marked: true };
  }
  const node: Scalar = {
    kind: "scalar",
    span: { start: start + around.length, end: rest - around.length },
    text: quoted.slice(1, -1).replace(/\\(["\\])/g, "$1"),
    style: quoted.startsWith("'") ? "single" : "double",
  };
  return { node, rest, marked: true };
}

/** An option on one line: `"Label" — what it does`, `**Label**: what it does`, or an object. */
export function optionIn(text: string, within: Span): WrittenOption & { readonly marked: boolean } {
  const span = trimmed(text, within);
  const source = text.slice(span.start, span.end);
  const brace = /^`?\{\s*["']?label\b/.test(source) ? span.start + source.indexOf("{") : undefined;
  const object = brace === undefined ? undefined : readLiteral(text, brace, span.end).node;
  if (object?.kind === "mapping") {
    return { ...optionFrom(object, valueOf(object, "label"), valueOf(object, "description")), span, marked: true };
  }

  const phrase = phraseIn(text, span);
  const after = text.slice(phrase.rest, span.end);
  // In `**Yes** if you are sure` the marks only stress a word.
  const ends = /[.:]\*\*$/.test(text.slice(span.start, phrase.rest));
  const apart = phrase.marked && (ends || /^(?:\s*(?:$|[—–→:(,/|#*_]|--? |[-=]>))/.test(after));
  const from = phrase.marked ? phrase.rest : span.start;
  const cut = text.slice(from, span.end).search(SEPARATOR);
  const rest = apart ? phrase.rest : cut >= 0 ? from + cut : span.end;
  const label = apart ? phrase.node : plain(text, { start: span.start, end: rest });
  const gap = /^\s*(?:[—–→:]|--? |[-=]>)?\s*/.exec(text.slice(rest, span.end))?.[0].length ?? 0;
  const description = rest + gap < span.end ? wholePhrase(text, { start: rest + gap, end: span.end }) : undefined;
  return { ...optionFrom(label, label, description), span, marked: apart };
}

/** In `Yes — this repo` and `Yes — every repo` the dash starts no description: it takes all of each to tell them apart. */
export function toldApart<T extends WrittenOption & { marked: boolean }>(text: string, options: readonly T[]): T[] {
  const uses = new Map<string, number>();
  for (const { label } of options) uses.set(label, (uses.get(label) ?? 0) + 1);
  return options.map((option) => {
    const { marked, label, labelNode, descriptionNode, span } = option;
    if (marked || uses.get(label) === 1 || !labelNode || option.description === undefined) return option;
    const whole = plain(text, { start: labelNode.span.start, end: descriptionNode?.span.end ?? span.end });
    return { ...option, ...optionFrom(whole, { ...whole, text: whole.text.replace(/\s*[\r\n][\s>]*/g, " ") }), span };
  });
}

/** All of a span, without its quotes where they enclose all of it. */
export function wholePhrase(text: string, span: Span): Scalar {
  const whole = trimmed(text, span);
  const phrase = phraseIn(text, whole);
  return phrase.rest === whole.end ? phrase.node : plain(text, whole);
}

function plain(text: string, within: Span): Scalar {
  const span = trimmed(text, within);
  return { kind: "scalar", span, text: text.slice(span.start, span.end), style: "plain" };
}

export function trimmed(text: string, { start, end }: Span): Span {
  const source = text.slice(start, end);
  const from = end - source.trimStart().length;
  return { start: from, end: Math.max(from, start + source.trimEnd().length) };
}
