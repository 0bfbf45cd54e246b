import type { Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import { inlineOptions, runInProse } from "./inline";
import { phraseAt, scalarIn, trimmed, type ReadOption } from "./option";
import type { Row } from "./rows";
import { FOR_EXAMPLE, OPTIONS_WORD } from "./words";

/** The words of a question. */
export interface Asked {
  readonly node: Scalar;
  /** Where its quotes or bold end, and options may begin. */
  readonly end: number;
  /** It stands under a key or in quotes, so it is surely meant for the user. */
  readonly firm: boolean;
}

export const ASKS = /[?？](?![\w/=])/;
const ENDS_QUESTION = new RegExp(`^[\\s*_\\].]*(?:$|[(（—–→:[]|${OPTIONS_WORD}|with)`, "i");
/** A quoted question is asked where it follows nothing, a sign, a word of asking, or a word of another script. */
const INTRODUCES = /(?:^|[:(.\x80-\uffff]|\s-|\bask(?:ing)?(?: the user)?|\bwith|\bconfirm|question|prompt)[\s*`]*$/i;
const MOST_QUOTES = 12;

/** The value of a question's key, without a remark or options after it. */
export function askedInValue(text: string, within: Span): Asked | undefined {
  const value = trimmed(text, within);
  const start = value.start + (/^[|>][-+]?(?:\s|$)/.exec(text.slice(value.start, value.end))?.[0].length ?? 0);
  if (start >= value.end) return undefined;
  const phrase = phraseAt(text, { start, end: value.end });
  if (phrase && /^\s*(?:$|[,.(（#—–→[]|--? |\/\/|options)/i.test(text.slice(phrase.end, value.end))) {
    return { ...phrase, firm: true };
  }
  const end = endOfQuestion(text, { start, end: value.end });
  return { node: scalarIn(text, { start, end }), end, firm: true };
}

/** The question in a row of prose. With a tool's name there, it is only what is quoted or follows a colon. */
export function askedInProse(text: string, row: Row, name?: Span): Asked | undefined {
  const { body, words } = row;
  let from = body.start;
  for (const { index } of [...words.matchAll(/["“「«]|(?<![\w])'/g)].slice(0, MOST_QUOTES)) {
    const start = body.start + index;
    const phrase = start < from ? undefined : phraseAt(text, { start, end: body.end });
    if (!phrase) continue;
    from = phrase.end;
    const before = text.slice(name && name.end < start ? name.end : body.start, start);
    const after = text.slice(phrase.end, body.end);
    if (FOR_EXAMPLE.test(before)) break;
    if (name && start < name.start && name.end < phrase.end) continue;
    const isLast = ENDS_QUESTION.test(after);
    const isLedTo =
      /^[\s*_`:：(（—–-]*$|(?:\bask|question|prompt)\W*$/i.test(before) &&
      !inlineOptions(text, { start, end: body.end });
    if (
      ASKS.test(phrase.node.text)
        ? INTRODUCES.test(before.slice(-40)) && (name || isLast)
        : isLedTo && /^[\s*_\].]*(?:$|options)/i.test(after)
    ) {
      return { ...phrase, firm: true };
    }
  }

  const floor = name ? name.end - body.start : 0;
  const masked = words.replace(/\([^()]*\)|（[^（）]*）|"[^"]*"|“[^”]*”|`[^`]*`/g, ({ length }) => "_".repeat(length));
  const mark = masked.slice(floor).search(ASKS);
  if (mark < 0) return undefined;
  const before = masked.slice(floor, floor + mark);
  const lead =
    (/^.*(?:[:：]\**|\s[—–]|→)\s*/s.exec(before) ?? (name && /^.*(?:\.\s|。)/s.exec(before)))?.[0].length ?? 0;
  if ((name && lead === 0) || /^(?:ask|if)\b/i.test(words.slice(floor + lead))) return undefined;
  const start = body.start + floor + lead;
  const end = endOfQuestion(text, { start, end: body.end });
  const node = scalarIn(text, { start, end });
  return { node: { ...node, text: node.text.replace(/\*\*|^"(?!.*")/g, "") }, end, firm: name !== undefined };
}

/** A question runs to the end of its row, or to its last question mark where options or a lead-in to them follow. */
function endOfQuestion(text: string, span: Span): number {
  const [upTo = ""] = /^.*[?？](?![\w/=])\**/s.exec(text.slice(span.start, span.end)) ?? [];
  const rest = { start: span.start + upTo.length, end: span.end };
  const leadsOn = /(?:options|choices)\W*$|^\s*[(（].*multi/is.test(text.slice(rest.start, rest.end));
  return upTo && (leadsOn || runInProse(text, rest)) ? rest.start : span.end;
}

/** A question whose quotes also hold its options, as the two. */
export function withoutOptions(text: string, asked: Asked): { asked: Asked; options: ReadOption[] } | undefined {
  const { span, style } = asked.node;
  const options = style === "plain" ? undefined : runInProse(text, { start: span.start + 1, end: span.end - 1 });
  const start = options?.[0]?.markSpan?.start;
  if (!options || start === undefined) return undefined;
  const end = span.start + text.slice(span.start, start).replace(/(?:options|choices)?[\s:]*$/i, "").length;
  return { asked: { ...asked, node: scalarIn(text, { start: span.start + 1, end }), end }, options };
}

/** A prompt in a block quote is all of its paragraphs. */
export function withParagraph(text: string, asked: Asked | undefined, { body }: Row): Asked {
  const own = scalarIn(text, body);
  const span = { start: asked?.node.span.start ?? own.span.start, end: own.span.end };
  const words = [asked?.node.text, own.text.replaceAll("**", "")].filter(Boolean).join(" ");
  return { node: { ...own, span, text: words.replace(/^"([^"]*)"?$/, "$1") }, end: body.end, firm: ASKS.test(words) };
}
