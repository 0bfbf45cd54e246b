import { trimmed, type Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";

/** The marks that come in pairs, in every script. The straight quote, which closes itself, has rules of its own. */
const QUOTES = ["“”", '„“”"', "«»", "「」", "『』"];
const BRACKETS = ["()", "（）", "[]", "【】"];

/** For a character class. */
export const OPEN_QUOTES = QUOTES.map(([open]) => open).join("");

const QUOTED = QUOTES.map((marks) => `${marks[0]}[^${marks}]*[${marks.slice(1)}]`).join("|");
const BRACKETED = BRACKETS.map(([open, close]) => {
  const other = `[^\\${open}\\${close}]`;
  return `\\${open}(?:${other}|\\${open}${other}*\\${close})*\\${close}`;
}).join("|");
const PAIRED = new RegExp(`${BRACKETED}|${QUOTED}|"[^"]*"|\`[^\`]*\``, "g");

/** Words in quotes, backticks, bold or italics, or in quotes inside one of the others. */
const STRAIGHT = String.raw`"(?:[^"\\]|\\.|"(?=\w)[^"]{0,60}")*"|'(?:[^']|'(?=\w))*'`;
const STRESSED = /^(?:\*\*[^]+?\*\*|`[^`]+`|([*_])[^\s*_][^*_]*\1(?!\w))/;
const WRAPPED = new RegExp(`^(\\*{1,2}|[_\`]|)(${STRAIGHT}|${QUOTED})\\1(?!\\w)`);

/** The `\n` of a path such as `C:\new` is none. */
const ESCAPE = /\\(["\\]|(?<!\b[A-Z]:\S{1,80})n)/g;

/** The words with `_` for all that stands inside a pair, so that a search finds only what is outside. */
export function masked(words: string): string {
  return words.replace(PAIRED, (pair) => pair.charAt(0).padEnd(pair.length - 1, "_") + pair.slice(-1));
}

/** The words in quotes, backticks or bold at the start of a span, and where their marks end. */
export function phraseAt(text: string, span: Span): { node: Scalar; end: number } | undefined {
  const { start, end } = trimmed(text, span);
  const source = text.slice(start, end);
  const match = WRAPPED.exec(source);
  if (!match) return stressedAt(text, start, source);
  const { 0: whole, 1: around = "", 2: quoted = "" } = match;
  const after = start + whole.length;
  // French sets a space inside its quotes.
  const words = quoted.startsWith("«") ? quoted.slice(1, -1).trim() : quoted.slice(1, -1);
  const node: Scalar = {
    kind: "scalar",
    span: { start: start + around.length, end: after - around.length },
    text: unwrapped(words).replace(ESCAPE, (_, sign: string) => (sign === "n" ? "\n" : sign)),
    style: quoted.startsWith("'") ? "single" : "double",
  };
  return { node, end: after };
}

function stressedAt(text: string, start: number, source: string): ReturnType<typeof phraseAt> {
  const whole = STRESSED.exec(source)?.[0];
  if (!whole) return undefined;
  const end = start + whole.length;
  if (!whole.startsWith("**")) return { node: plain(text, { start: start + 1, end: end - 1 }), end };
  const node = plain(text, { start: start + 2, end: end - (/[:：]\*\*$/.test(whole) ? 3 : 2) });
  return { node: { ...node, text: node.text.replace(/^"([^"]+)"(?= \()/, "$1") }, end };
}

/** All of a span, without its quotes where they enclose all of it. */
export function scalarIn(text: string, span: Span): Scalar {
  const phrase = phraseAt(text, span);
  return phrase?.end === trimmed(text, span).end ? phrase.node : plain(text, span);
}

export function plain(text: string, within: Span): Scalar {
  const span = trimmed(text, within);
  return { kind: "scalar", span, text: unwrapped(text.slice(span.start, span.end)), style: "plain" };
}

/** A paragraph's lines are joined, and paragraphs stay apart. */
function unwrapped(words: string): string {
  return words.replace(/ ?[\r\n][\s>]*/g, (gap) => (gap.split(/\r\n?|\n/).length > 2 ? "\n\n" : " "));
}
