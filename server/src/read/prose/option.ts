import { trimmed, type Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import type { WrittenOption } from "../../questions/written";
import { optionFrom } from "../forms/question";
import { masked, phraseAt, plain, scalarIn } from "./pairs";
import { markAt } from "./rows";

export interface ReadOption extends WrittenOption {
  /** The author set its label apart: in quotes, bold or backticks, or under a key. */
  readonly setApart: boolean;
}

/** What parts a label from its description, in masked words. */
const DASH = /\s(?:[—–→]|--?|[-=]>)\s|—|(?<=[^\s.]{3}|\))\.\s(?=[A-Z])/;
const DASH_OR_COLON = new RegExp(`${DASH.source}|:\\s|：`);
const LABEL_KEY = /^(?:(`?\{\s*)?[*`"']{0,2}label[*`"']{0,2}(?::\**| (?="))|[^<>]*\blabel=)\s*/i;
const DESCRIPTION_KEY = /[\s,;|—–-]{1,4}[*`"']{0,2}description[*`"']{0,2}(?:[:=]\**| (?="))\s*/i;
const CLOSED = /[.:：]\*\*$|["”“」』»]$/;
const SIGN = /^\s*(?:$|[—–→:：(（[,./|#*_]|--?\s|[-=]>)/;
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
  const isStray = /^[^"„]*\D"$/.test(text.slice(within.start, within.end));
  const whole = trimmed(text, isStray ? { start: within.start, end: within.end - 1 } : within);
  const mark = markAt(text, whole.start);
  const start = Math.min(mark?.rest ?? whole.start + (text.startsWith("[ ] ", whole.start) ? 4 : 0), whole.end);
  // In `[A] Oak — slow`, the marks that enclose the letter may enclose the description too.
  const closes = mark?.opened ? text.slice(start, whole.end).indexOf(mark.opened) : -1;
  const span = { start, end: whole.end };
  const enclosed = mark && closes > 0 ? enclosedParts(text, span, closes, mark.opened, separator) : undefined;
  const parts = keyedParts(text, span) ?? enclosed ?? plainParts(text, span, separator);
  return Object.assign(optionFrom(parts.label, parts.label, parts.description), {
    span: closes < 0 ? span : whole,
    letter: mark?.name,
    markSpan: mark?.span,
    setApart: parts.setApart ?? true,
  });
}

type Parts = { label: Scalar; description?: Scalar; setApart?: false };

function plainParts(text: string, { start, end }: Span, separator?: RegExp): Parts {
  const phrase = phraseAt(text, { start, end });
  // In `**Yes** if you are sure` the marks only stress a word.
  const isApart = phrase && (CLOSED.test(text.slice(start, phrase.end)) || SIGN.test(text.slice(phrase.end, end)));
  if (isApart) return { label: phrase.node, description: descriptionIn(text, phrase.end, end) };
  const cut = cutIn(text, phrase?.end ?? start, end, separator);
  return { label: plain(text, { start, end: cut }), description: descriptionIn(text, cut, end), setApart: false };
}

function enclosedParts(text: string, { start, end }: Span, length: number, closer: string, separator?: RegExp): Parts {
  const close = start + length;
  const cut = closer === "**" && close + 2 < end ? close : cutIn(text, start, close, separator);
  const description = cut < close ? descriptionIn(text, cut, close) : descriptionIn(text, close + closer.length, end);
  return { label: plain(text, { start, end: text[cut - 1] === ":" ? cut - 1 : cut }), description };
}

function cutIn(text: string, start: number, end: number, separator?: RegExp): number {
  const words = text.slice(start, end);
  const cut = separator?.test(words) ? masked(words).search(separator) : -1;
  return cut < 0 ? end : start + cut;
}

function descriptionIn(text: string, from: number, end: number): Scalar | undefined {
  const start = from + (GAP.exec(text.slice(from, end))?.[0].length ?? 0);
  return start < end ? scalarIn(text, { start, end }) : undefined;
}

/** `label: "Oak", description: "Slow"`, bare, in braces or in a tag. */
function keyedParts(text: string, { start, end }: Span): Parts | undefined {
  const source = text.slice(start, end);
  const key = LABEL_KEY.exec(source);
  if (!key) return undefined;
  const next = DESCRIPTION_KEY.exec(source);
  const own = { start: start + key[0].length, end: next ? start + next.index : end };
  const phrase = phraseAt(text, own);
  const label = phrase?.node ?? plain(text, own);
  if (!next) return { label, description: key[1] ? undefined : descriptionIn(text, phrase?.end ?? end, end) };
  const rest = { start: own.end + next[0].length, end };
  return { label, description: phraseAt(text, rest)?.node ?? plain(text, rest) };
}
