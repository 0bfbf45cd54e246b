import { columnsOf } from "../../questions/width";

let segmenter: Intl.Segmenter | undefined;

/** An author's text with nothing left in it that moves a terminal's cursor or turns its text around. */
export function safe(text: string, replacement = "\uFFFD"): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, replacement);
}

/** The characters as a reader counts them: an emoji, or a letter with its accents, is one. */
export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter();
  const all: string[] = [];
  // Segmenting takes quadratic time on older engines, so a long text goes in pieces.
  for (let start = 0; start < text.length;) {
    const piece = Array.from(segmenter.segment(text.slice(start, start + 512)), ({ segment }) => segment);
    if (start + 512 < text.length && piece.length > 1) piece.pop();
    for (const each of piece) start += each.length;
    all.push(...piece);
  }
  return all;
}

/** As much of a text's start as fits. */
export function fit(text: string, columns: number): string {
  let kept = "";
  let used = 0;
  for (const each of graphemes(text)) {
    used += columnsOf(each);
    if (used > columns) break;
    kept += each;
  }
  return kept;
}

/** The text, or its start and an ellipsis where it is too wide. */
export function shorten(text: string, columns: number): string {
  return columnsOf(text) <= columns ? text : `${fit(text, columns - 1)}…`;
}

/**
 * Fills rows with words and single spaces, and splits a word that is wider than a whole row. For one that does not fit
 * the row begun, the agent's `overflow` says whether it moves to a new row, stays, or is dropped.
 */
export function fillRows(
  text: string,
  columns: number,
  overflow: (word: string, used: number, offset: number) => "moves" | "stays" | "dropped",
): string[] {
  const rows: string[] = [];
  let row = "";
  let used = 0;
  const finish = (kept: string) => {
    rows.push(kept);
    [row, used] = ["", 0];
  };
  for (const { 0: word, index } of text.matchAll(/ |[^ ]+/g)) {
    const width = columnsOf(word);
    const fate = used > 0 && used + width > columns ? overflow(word, used, index) : "stays";
    if (fate === "dropped") continue;
    if (fate === "moves") finish(row.trimEnd());
    for (const piece of width > columns ? graphemes(word) : [word]) {
      const size = columnsOf(piece);
      if (used > 0 && used + size > columns) finish(row);
      row += piece;
      used += size;
    }
  }
  return [...rows, row];
}
