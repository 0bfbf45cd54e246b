import type { Scalar } from "../../questions/syntax";

export interface Quoted {
  readonly text: string;
  readonly end: number;
  readonly style: Scalar["style"];
  /** False after a stray or missing quote. */
  readonly sound: boolean;
}

const OPENING_QUOTE = /([fFrRbBuU]{0,2})("""|'''|["'`“])/y;
/** What may follow a string that has really ended. */
const AFTER_STRING = /[ \t]*(?:$|[\r\n,)\]}:+|%#]|\/[/*]|-- |\.\w+\(|(?:if|or|for) |[ \t][fr]?["'])/y;
const MAX_STRAY_QUOTES = 8;
const MAX_WRAPPED_LINES = 40;

/** The string that starts at an offset, in any of JavaScript's, Python's or JSON's quotes. */
export function readString(text: string, start: number, limit: number): Quoted | undefined {
  OPENING_QUOTE.lastIndex = start;
  const [opener, flags = "", quote = ""] = OPENING_QUOTE.exec(text) ?? [];
  if (!opener) return undefined;
  const from = Math.min(start + opener.length, limit);
  const mark = quote === "“" ? "”" : quote;
  const style = quote.length === 3 ? "triple" : quote === "`" ? "template" : quote === "'" ? "single" : "double";
  const long = style === "triple" || style === "template";
  const { close, end, sound } = long ? longEnd(text, from, limit, mark) : shortEnd(text, from, limit, mark);
  // A line end inside plain quotes is the author wrapping a line, not part of the text.
  const body = text.slice(from, close).replace(/(?:\r\n?|\n)[ \t>]*/g, long ? "\n" : " ");
  return { text: /r/i.test(flags) ? body : unescape(body), end, style, sound };
}

interface Ending {
  readonly close: number;
  readonly end: number;
  readonly sound: boolean;
}

function longEnd(text: string, from: number, limit: number, mark: string): Ending {
  // A template's `${…}` may hold templates of its own.
  let braces = 0;
  for (let at = from; at + mark.length <= limit; at++) {
    if (text[at] === "\\") at++;
    else if (mark === "`" && text[at] === "{" && (braces > 0 || text[at - 1] === "$")) braces++;
    else if (braces > 0) braces -= text[at] === "}" ? 1 : 0;
    else if (text.startsWith(mark, at)) return { close: at, end: at + mark.length, sound: true };
  }
  return { close: limit, end: limit, sound: false };
}

/** Reads through the inner quotes of `"Keep the "warm" look?"`, which a model has no trouble with either. */
function shortEnd(text: string, from: number, limit: number, mark: string): Ending {
  let first: number | undefined;
  let strays = 0;
  let inner = false;
  let at = from;
  for (; at < limit && !isLineEnd(text, at) && strays <= MAX_STRAY_QUOTES; at++) {
    if (text[at] === "\\" && !isLineEnd(text, at + 1)) at++;
    else if (text[at] === mark) {
      if (!inner && endsString(text, at)) return { close: at, end: at + 1, sound: strays === 0 };
      first ??= at;
      strays++;
      inner = !inner && /[\s(]/.test(text.charAt(at - 1));
    }
  }
  if (first !== undefined) return { close: first, end: first + 1, sound: true };
  const lineEnd = Math.min(at, limit);
  return wrappedEnd(text, lineEnd, limit, mark) ?? { close: lineEnd, end: lineEnd, sound: false };
}

/** The closing quote on a later line, unless the next quote opens another string. */
function wrappedEnd(text: string, from: number, limit: number, mark: string): Ending | undefined {
  let lines = 0;
  for (let at = from; at < limit && lines <= MAX_WRAPPED_LINES; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === mark) return endsString(text, at) ? { close: at, end: at + 1, sound: true } : undefined;
    else if (isLineEnd(text, at) && !text.startsWith("\r\n", at)) lines++;
  }
  return undefined;
}

function endsString(text: string, quote: number): boolean {
  AFTER_STRING.lastIndex = quote + 1;
  return AFTER_STRING.test(text);
}

export function isLineEnd(text: string, at: number): boolean {
  return text[at] === "\n" || text[at] === "\r";
}

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

function unescape(body: string): string {
  if (!body.includes("\\")) return body;
  return body.replace(/\\(?:u\{[\da-fA-F]{1,5}\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|[nrtbf"'`\\/$])/g, (escape) =>
    escape.length > 2
      ? String.fromCodePoint(parseInt(escape.replace(/[\\ux{}]/g, ""), 16))
      : (ESCAPES[escape.charAt(1)] ?? escape.charAt(1)),
  );
}
