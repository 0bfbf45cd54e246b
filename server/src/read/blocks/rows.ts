/** One line of a block, without the marks of its quotes. */
export interface Row {
  /** Where its indent starts. */
  readonly from: number;
  /** Its first character that is not space. */
  readonly at: number;
  /** After its last character that is not space. */
  readonly end: number;
  /** Before its line end. */
  readonly lineEnd: number;
  /** In columns. */
  readonly indent: number;
  /** The first tab or unusual space in its indent, beyond what the block's container puts there. */
  readonly odd?: number;
  /** It is the rest of a line, after a dash or the opener, so it has no indent of its own to mend. */
  readonly inline?: boolean;
}

const LINE_END = /[\r\n]/g;
const SPACE = /[\s\u200b]/;

/** The lines that start after `from` and before `to`. */
export function* rowsOf(text: string, from: number, to: number, prefix: string): Generator<Row> {
  const quotes = prefix.split(">").length - 1;
  const margin = marginOf(prefix);
  for (let lineEnd = endOfLine(text, from, to); lineEnd < to;) {
    let start = lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1);
    lineEnd = endOfLine(text, start, to);
    for (let count = 0; count < quotes; count++) {
      let mark = start;
      while (text[mark] === " " || text[mark] === "\t") mark++;
      if (text[mark] !== ">" || mark >= lineEnd) break;
      start = mark + 1;
    }
    let odd: number | undefined;
    let at = start;
    for (; at < lineEnd && isSpace(text, at); at++) {
      if (text[at] !== " " && odd === undefined && !(text[at] === "\t" && margin[at - start] === "\t")) odd = at;
    }
    yield { from: start, at, end: trimmed(text, at, lineEnd), lineEnd, indent: widthOf(text.slice(start, at)), odd };
  }
}

/** The space that a prefix ends in. */
export function marginOf(prefix: string): string {
  return prefix.slice(prefix.lastIndexOf(">") + 1);
}

/** A tab is taken for one step of the usual indent. */
export function widthOf(space: string): number {
  let width = 0;
  for (const character of space) width += character === "\t" ? 2 : character === "\u200b" ? 0 : 1;
  return width;
}

export function endOfLine(text: string, from: number, to: number): number {
  LINE_END.lastIndex = from;
  return Math.min(LINE_END.test(text) ? LINE_END.lastIndex - 1 : to, to);
}

export function skipSpace(text: string, from: number, to: number): number {
  while (from < to && isSpace(text, from)) from++;
  return from;
}

export function trimmed(text: string, from: number, to: number): number {
  while (to > from && isSpace(text, to - 1)) to--;
  return to;
}

export function isSpace(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code === 32 || ((code < 32 || code > 126) && SPACE.test(text.charAt(offset)));
}

/** Blank, or only a comment. */
export function isEmpty(text: string, row: Row): boolean {
  return row.at === row.end || text[row.at] === "#";
}
