import { trimmed, type Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import { inlineOptions, runInProse } from "./inline";
import type { ReadOption } from "./option";
import { masked, OPEN_QUOTES, phraseAt, scalarIn } from "./pairs";
import type { Row } from "./rows";
import { ASKS, FOR_EXAMPLE, OPTIONS_WORD } from "./words";

/** The words of a question. */
export interface Asked {
  readonly node: Scalar;
  /** The row that it ends in, or whose key it stands under. */
  readonly row: Row;
  /** Where its quotes or bold end, and options may begin. */
  readonly end: number;
  /** It stands under a key or in quotes, so it is surely meant for the user. */
  readonly firm: boolean;
}

/** What one row holds of a question. */
export type Said = { asked?: Asked; title?: Scalar; options?: ReadOption[] };

const ENDS_QUESTION = new RegExp(`^[\\s*_\\].]*(?:$|[(（—–→:[]|${OPTIONS_WORD}|with)`, "i");
/** A quoted question is asked where it follows nothing, a sign, a word of asking, or a word of another script. */
const INTRODUCES = /(?:^|[:(.\x80-\uffff]|\s-|\bask(?:ing)?(?: the user)?|\bwith|\bconfirm|question|prompt)[\s*`]*$/i;
const LEADS_TO_PROMPT = /^(?:\W*tool)?[\s*_`:：(（—–-]*$|(?:\bask|question|prompt)\W*$/i;
const QUOTE = new RegExp(`["${OPEN_QUOTES}]|(?<!\\w)'`, "g");
const BEFORE_OPTIONS = new RegExp(`(?:${OPTIONS_WORD})?[\\s:：(（]*$`, "i");
const MOST_QUOTES = 12;

/** The value of a question's key, without a remark or options after it. */
export function askedInValue(text: string, row: Row, within: Span): Asked | undefined {
  const value = trimmed(text, within);
  if (value.start === value.end) return undefined;
  const phrase = phraseAt(text, value);
  const isWhole = phrase && /^\s*(?:$|[,.(（#—–→[]|--? |\/\/|options)/i.test(text.slice(phrase.end, value.end));
  if (isWhole) return { ...phrase, row, firm: true };
  const end = endOfQuestion(text, value);
  return { node: scalarIn(text, { start: value.start, end }), end, row, firm: true };
}

/** The question in a row of prose. With a tool's name there, it is only what is quoted or follows a colon. */
export function askedInProse(text: string, row: Row, name?: Span): Asked | undefined {
  return quotedQuestion(text, row, name) ?? (ASKS.test(row.words) ? plainQuestion(text, row, name) : undefined);
}

function quotedQuestion(text: string, row: Row, name?: Span): Asked | undefined {
  const { body, words } = row;
  QUOTE.lastIndex = 0;
  for (let left = MOST_QUOTES; left > 0 && QUOTE.test(words); left--) {
    const start = body.start + QUOTE.lastIndex - 1;
    const phrase = phraseAt(text, { start, end: body.end });
    if (!phrase) continue;
    QUOTE.lastIndex = phrase.end - body.start;
    const before = text.slice(name && name.end < start ? name.end : body.start, start);
    const after = text.slice(phrase.end, body.end);
    if (FOR_EXAMPLE.test(before.slice(-40))) break;
    if (name && start < name.start && name.end < phrase.end) continue;
    // With no question mark, it is asked where it is led into and ends its row, a sentence or a call.
    const isWhole = /^[\s*_\].]*(?:$|options)|^\)/i.test(after) || (name && /[^.]\.$/.test(phrase.node.text));
    const isLedTo = INTRODUCES.test(before.slice(-40)) || (name && before.split(" ").length <= 5);
    const isAsked = ASKS.test(phrase.node.text)
      ? isLedTo && (name || ENDS_QUESTION.test(after))
      : isWhole && LEADS_TO_PROMPT.test(before) && !inlineOptions(text, phrase.node.span, false);
    if (isAsked) return { ...phrase, row, firm: true };
  }
  return undefined;
}

function plainQuestion(text: string, row: Row, name?: Span): Asked | undefined {
  const from = name?.end ?? (row.mark?.name.startsWith("Q") ? row.mark.rest : row.body.start);
  const words = text.slice(from, row.body.end);
  const outside = masked(words);
  const mark = outside.search(ASKS);
  const lead = /^.*(?:[:：]\**|\s[—–]|\*\* -|→|(?<=ask) (?=\*))\s*/s.exec(outside.slice(0, mark))?.[0].length ?? 0;
  if (mark < 0 || (name && lead === 0) || /^(?:ask|if)\b/i.test(words.slice(lead))) return undefined;
  // One in the middle of a paragraph is only rhetoric.
  if (!name && /\.\s/.test(outside.slice(0, lead)) && /\.\W*$/.test(outside)) return undefined;
  const end = endOfQuestion(text, { start: from + lead, end: row.body.end }, name !== undefined);
  const node = scalarIn(text, { start: from + lead, end });
  return { node: { ...node, text: node.text.replace(/\*\*|^"(?!.*")/g, "") }, end, row, firm: name !== undefined };
}

/** A question runs to the end of its row, or to its last question mark where options or orders to the agent follow. */
function endOfQuestion(text: string, span: Span, isInOrder = false): number {
  const [upTo = ""] = /^.*[?？](?![\w/=])\**/s.exec(text.slice(span.start, span.end)) ?? [];
  const rest = { start: span.start + upTo.length, end: span.end };
  const leadsOn = /(?:options|choices)\W*$|^\s*[(（].*multi/is.test(text.slice(rest.start, rest.end));
  const isSetApart = upTo.endsWith("**") && /^ [—–-] /.test(text.slice(rest.start, rest.end));
  return upTo && (isInOrder || isSetApart || leadsOn || runInProse(text, rest)) ? rest.start : span.end;
}

/** A question whose quotes also hold its options, as the two. */
export function withoutOptions(text: string, asked: Asked): Said {
  const [start, close] = [asked.node.span.start + 1, asked.node.span.end - 1];
  const options = asked.node.style === "plain" ? undefined : runInProse(text, { start, end: close });
  const first = options?.[0];
  const before = text.slice(start, (first?.markSpan ?? first?.span)?.start ?? start);
  if (!first || !(first.markSpan ?? /[?？] ?[(（][^,]* \/ /.test(text.slice(start, close)))) return { asked };
  const end = start + before.search(BEFORE_OPTIONS);
  return { asked: { ...asked, node: scalarIn(text, { start, end }), end }, options };
}

/** A prompt in a block quote is all of its paragraphs. */
export function withParagraph(text: string, asked: Asked | undefined, row: Row): Asked {
  const own = scalarIn(text, row.body);
  const span = { start: asked?.node.span.start ?? own.span.start, end: own.span.end };
  const gap = text.slice(asked?.row.end ?? row.start, row.start).split(/\r\n?|\n/).length > 2 ? "\n\n" : " ";
  const words = [asked?.node.text, own.text.replaceAll("**", "")].filter(Boolean).join(gap);
  const node = { ...own, span, text: words.replace(/^"([^"]*)"?$|^([^"]*)"$/, "$1$2") };
  return { node, end: row.body.end, row, firm: own.style !== "plain" || ASKS.test(words) };
}
