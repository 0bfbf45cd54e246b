import type { Line } from "../dialog";
import { endsOf, olderLineBreaks } from "../screen/line-breaks";
import { slice, textOf } from "../screen/runs";
import { graphemes } from "../screen/text";
import { codexCells } from "./cells";

/** Where a row starts and ends in its text. The spaces after it are left out. */
export type RowSpan = readonly [start: number, end: number];

/** Wraps by Unicode's rules, and after a hyphen inside a word. The rows after the first may have another width. */
export function wrapText(line: Line, columns: number, laterColumns = columns): Line[] {
  const text = textOf(line);
  const [[, end] = [0, 0]] = rowSpans(text, columns);
  const rest = text.slice(end).replace(/^ +/, "");
  const from = text.length - rest.length;
  const later = rest ? rowSpans(rest, laterColumns) : [];
  return [slice(line, 0, end), ...later.map(([start, stop]) => slice(line, from + start, from + stop))];
}

/** A line that holds a URL breaks only at spaces, and a URL wider than the row is left to overflow. */
export function wrapProse(line: Line, columns: number): Line[] {
  const text = textOf(line);
  if (!text.split(" ").some(looksLikeUrl)) return wrapText(line, columns);
  const pieces = (text.match(/[^ ]+ *| +/g) ?? []).flatMap((word) =>
    looksLikeUrl(word.trimEnd()) ? word : chop(word, columns),
  );
  return fillSpans(pieces, columns).map(([start, end]) => slice(line, start, end));
}

export function rowSpans(text: string, columns: number): RowSpan[] {
  return fillSpans(unbrokenPieces(text, columns), columns);
}

/** The stretches that a row never parts, each with the spaces after it. */
export function unbrokenPieces(text: string, columns: number): string[] {
  return breakableWords(text).flatMap((word) => chop(word, columns));
}

/** Codex keeps an opening bracket with the quote before it, and a wide one with a letter or digit. */
const KEPT_BY_CODEX =
  /["'\p{Pi}\p{Pf}] +(?=[([{（「『【《])|[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d](?=[（「『【《〈〔［｛])/gu;

function breakableWords(text: string): string[] {
  const kept = new Set([...endsOf(KEPT_BY_CODEX, text), ...endsOf(/[-\u00AD]/g, text), text.length]);
  const breaks = olderLineBreaks(text).filter((end) => !kept.has(end));
  return [...breaks, text.length]
    .map((end, index) => text.slice(breaks[index - 1] ?? 0, end))
    .flatMap((word) => word.split(/(?<=[\p{Alpha}\p{N}]-)(?=[\p{Alpha}\p{N}])/u));
}

/** Cuts a word that is wider than a row into pieces as wide as one. */
function chop(word: string, columns: number): string[] {
  const letters = withoutPadding(word);
  if (codexCells(letters) <= columns) return [word];
  const pieces: string[] = [];
  let [piece, used] = ["", 0];
  for (const each of graphemes(letters)) {
    const width = codexCells(each);
    if (used > 0 && width > 0 && used + width > columns) {
      pieces.push(piece);
      [piece, used] = ["", 0];
    }
    piece += each;
    used += width;
  }
  return [...pieces, piece + word.slice(letters.length)];
}

function fillSpans(pieces: readonly string[], columns: number): RowSpan[] {
  const rows: RowSpan[] = [];
  let [start, end, offset, used] = [0, 0, 0, 0];
  for (const piece of pieces) {
    const word = withoutPadding(piece);
    if (offset > start && used + codexCells(word) > columns) {
      rows.push([start, end]);
      [start, used] = [offset, 0];
    }
    end = offset + word.length;
    offset += piece.length;
    used += codexCells(piece);
  }
  return [...rows, [start, end]];
}

/** Without the spaces at its end. Other blanks count as text. */
export function withoutPadding(word: string): string {
  let end = word.length;
  while (word[end - 1] === " ") end--;
  return word.slice(0, end);
}

const PUNCTUATION = `()[]{}<>,.;:!'"`;

/** What Codex keeps whole when it wraps: `https://a.b`, `www.a.com`, `a.com/b` or `localhost:3000/b`, but no path. */
export function looksLikeUrl(word: string): boolean {
  let [start, end] = [0, word.length];
  while (start < end && PUNCTUATION.includes(word.charAt(start))) start++;
  while (start < end && PUNCTUATION.includes(word.charAt(end - 1))) end--;
  const token = word.slice(start, end);
  if (/^[a-z][a-z\d+.-]*:\/\/./i.test(token)) return true;

  const [, host = "", port = 0, more] = /^([a-z\d.-]+)(?::(\d{1,5}))?(?:([/?#])|$)/i.exec(token) ?? [];
  if (!(more || /^www\./i.test(host)) || Number(port) > 65535) return false;
  const labels = host.toLowerCase().split(".");
  if (labels.length === 1) return labels[0] === "localhost";
  if (labels.length === 4 && labels.every((label) => /^\d+$/.test(label) && Number(label) < 256)) return true;
  return /^[a-z]{2,63}$/.test(labels.at(-1) ?? "") && labels.every((label) => /^(?!-).{1,63}(?<!-)$/.test(label));
}
