import { spanOf, trimmed, type Span } from "../../questions/span";
import { GLANCE, type Page } from "../forms/page";
import { ENDS_IN_COLON, roleOf, type Role } from "./words";

/**
 * A line with the lines that wrap from it. Authors lay questions out alike in prose, quotes, fences and tags, where
 * Markdown sees lists in only some, so rows are nested by their indent alone.
 */
export interface Row extends Span {
  /** A `frame` opens or closes a fence or a tag. A `break` ends a passage. */
  readonly kind: "text" | "comment" | "heading" | "cells" | "frame" | "break";
  readonly line: number;
  readonly lastLine: number;
  /** The width of its spaces and quote marks. */
  readonly indent: number;
  readonly quotes: number;
  readonly bullet?: string;
  /** What follows the bullet, as far as `GLANCE`. */
  readonly body: Span;
  readonly words: string;
  readonly mark?: Mark;
  readonly key?: RowKey;
}

/** `A)`, `(a)`, `[A]` or `Option 1:`. */
export interface Mark {
  readonly name: string;
  /** The mark without its name, which is the same throughout a run. */
  readonly style: string;
  readonly span: Span;
  /** The bold, quote or backtick that opens before the mark and closes after the label. */
  readonly opened: string;
  /** Where the label begins. */
  readonly rest: number;
}

/** An item of a list, with the rows below it. */
export type Item = [head: Row, ...deeper: Row[]];

export type KeyRow = Row & { readonly key: RowKey };

export interface RowKey {
  readonly role?: Role;
  readonly span: Span;
  readonly value: Span;
}

/** A row has at most this many. */
const MOST_LINES = 20;

/** A bullet before a quote mark, or a number before another bullet, opens the container, and is not the row's own. */
const LEAD =
  /^((?:[ \t>]|[-*+](?= +>)|\d{1,3}[.)](?= +(?:>|[-*+] |\d{1,3}[.)] )))*)(?:((?:[-*+•]|[├└]─+|\d{1,3}[.)])(?= )|[①-⑨]|\d、|<option(?=[ >])) *|(#{1,6}) +)?/;
/** A dash, dot, arrow or shape is a bullet where the line above or below opens with it too. */
const SIGN_BULLET = /^([ \t>]*)([·\u2013-\u2043\u2190-\u21ff\u25a0-\u25ff\u2794-\u27bf☐・]|[-=]>) */;
const MARK =
  /(\*\*|[`"]|)((?:Option |\(|\[)?([A-Za-z]\d?|\d{1,2})(?:[)\].:]|(?<=Option \w)(?=\*\*| [—–-])))(\1:?)?(?: [—–-])? +/y;
const ROW_KEY =
  /^([*_`]{0,3})([^\s*_`"“(:：<#|[][^*`"“(:：?.]{0,29}?)[*_`]{0,3}(?: ?\([^()]{0,200}\))?[*_`]{0,3} *(?:：|:(?![^\s*_`"[]))/;
const TAG_KEY = /^(<)(\w+)>/;
const SYMBOL = /^[<\u2600-\u27bf\ud83c-\ud83e]/;
const FRAME = /^(?:```|~~~|<\/(?:option|question)s?>$|<(?!options>)\w[^<>]*>$|[{}[\],]+$)/;
const RULE = /^(?:[-*_=━─═] ?){3,}$/;

export class Rows {
  readonly text: string;
  private readonly known = new Map<number, Row | undefined>();
  /** The line that ended the last row, which begins the next. */
  private ahead?: Row;

  constructor(readonly page: Page) {
    this.text = page.text;
  }

  /** The first row from a line on. Blank lines, comments and front matter are no rows. */
  from(first: number): Row | undefined {
    const { page, known } = this;
    for (let line = first; line < page.lines.count; line++) {
      if (!known.has(line)) known.set(line, this.wrapped(line));
      const row = known.get(line);
      if (!row || page.isHidden(row.start)) continue;
      if (!row.words.startsWith("<!--") || !page.fenceAt(row.start)) return row;
      // A comment in a fence shows a block as an example.
      const length = this.text.slice(row.start, row.start + 2 * GLANCE).search(/-->\s*$/m);
      line = page.lines.lineAt(row.start + Math.max(0, length));
    }
    return undefined;
  }

  after(row: Row): Row | undefined {
    return this.from(row.lastLine + 1);
  }

  /**
   * A value that begins below its key is the deeper rows: all of them after YAML's `|` or `>`, or else up to a list.
   * One that is unfinished goes on to the next key, over a list or a gap only while its quote is open.
   */
  valueUnder(own: KeyRow): Span {
    let { start, end } = own.key.value;
    const value = this.text.slice(start, end);
    const opening = /^\s*(?:([|>][-+]?)(?:\s[\s>]*|$)|$)/.exec(value);
    if (!opening && /["?？]\W*$/.test(value)) return own.key.value;
    const inQuote = /^\s*"[^"]*$/.test(value);
    start += opening?.[0].length ?? 0;
    let row = this.after(own);
    for (; row && !row.key?.role && row.line <= own.line + 3 * MOST_LINES; row = this.after(row)) {
      const isNextLine = row.line === this.page.lines.lineAt(end) + 1;
      const goesOn = opening ? row.indent > own.indent : row.kind === "text" && (inQuote || isNextLine);
      if (!goesOn || (!opening?.[1] && !inQuote && (row.bullet ?? row.mark))) break;
      if (start === end) start = row.start;
      end = row.body.end;
    }
    return opening || row?.key?.role ? { start, end } : own.key.value;
  }

  private wrapped(line: number): Row | undefined {
    const row = this.ahead?.line === line ? this.ahead : this.single(line);
    if (row?.kind !== "text") return row;
    let last = row;
    let inQuote: boolean | undefined;
    while (last.line < line + MOST_LINES && last.end - row.start < GLANCE) {
      const next = (this.ahead = this.single(last.line + 1));
      if (next?.kind !== "text" || next.quotes !== row.quotes || next.key?.role || next.mark) break;
      inQuote ??= /^\s*"[^"]*$/.test(this.text.slice((row.key?.value ?? row.body).start, row.body.end));
      if (!inQuote && !wrapsFrom(row, last, next)) break;
      inQuote &&= !next.words.includes('"');
      last = next;
    }
    if (last === row) return row;
    const body = { start: row.body.start, end: last.body.end };
    const key = row.key && { ...row.key, value: { start: row.key.value.start, end: body.end } };
    return { ...row, lastLine: last.line, end: last.end, body, words: this.text.slice(body.start, body.end), key };
  }

  private single(line: number): Row | undefined {
    const { page, text } = this;
    // A byte-order mark is no part of the first line.
    const from = line === 0 && text.startsWith("\ufeff") ? 1 : page.lines.start(line);
    const content = text.slice(from, Math.min(page.lines.end(line), from + GLANCE)).trimEnd();
    const lead = content && (this.signBullet(content, line) ?? LEAD.exec(content));
    if (!lead || lead[0].length === content.length) return undefined;
    const { 1: spaces = "", 2: bullet, 3: hashes } = lead;
    const start = from + spaces.length;
    const isComment = (hashes !== undefined || text.startsWith("// ", start)) && page.fenceAt(start) !== undefined;
    const body = { start: isComment ? start : from + lead[0].length, end: from + content.length };
    const words = text.slice(body.start, body.end);
    return {
      kind: bullet ? "text" : isComment ? "comment" : hashes ? "heading" : this.kindOf(words, start),
      line,
      lastLine: line,
      start,
      end: content.length < GLANCE ? body.end : page.lines.end(line),
      indent: spaces.includes("\t") ? spaces.replaceAll("\t", "    ").length : spaces.length,
      quotes: spaces.includes(">") ? spaces.split(">").length - 1 : 0,
      bullet: bullet?.replace("└", "├").replace(/[②-⑨]/, "①"),
      body,
      words,
      mark: hashes ? undefined : markAt(text, body.start),
      key: keyIn(words, body),
    };
  }

  private signBullet(content: string, line: number): RegExpExecArray | undefined {
    const lead = SIGN_BULLET.exec(content);
    const beside = lead ? [line - 1, line + 1].filter((other) => other >= 0 && other < this.page.lines.count) : [];
    return lead && beside.some((other) => this.page.glance(other).startsWith(lead[0])) ? lead : undefined;
  }

  private kindOf(words: string, start: number): Row["kind"] {
    if (/^[A-Za-z]/.test(words)) return "text";
    if (FRAME.test(words)) return "frame";
    if (RULE.test(words)) return this.page.fenceAt(start) ? "frame" : "break";
    // A key in quotes is JSON, which is read as a call or not at all.
    if (/^(?:<\/\w|[{[ ]*"\w+":)/.test(words)) return "break";
    return words.startsWith("|") ? "cells" : "text";
  }
}

/** Whether a line goes on with the row that runs from `first` to `last`. */
function wrapsFrom(first: Row, last: Row, { bullet, key, words, indent }: Row): boolean {
  if (bullet || (key && /^[^a-z]/.test(words)) || SYMBOL.test(words) || ENDS_IN_COLON.test(last.words)) return false;
  if (first.bullet ?? first.mark ?? first.key?.role) return indent > first.indent;
  // What is indented or parted by bars below a question is its answers, and lines in quotes stand each alone.
  if (indent > first.indent || / [|/] |^\[/.test(words)) return !/[?？]\W*$/.test(last.words) && indent >= first.indent;
  return indent === first.indent && !(words.startsWith('"') && last.words.startsWith('"'));
}

/** A label or a description is a part of an option, and any other known key a part of the question. */
export function isQuestionKey(row: Row): row is KeyRow & { key: { role: Role } } {
  return row.key?.role !== undefined && row.key.role !== "label" && row.key.role !== "description";
}

export function isListed({ bullet, mark, kind }: Row): boolean {
  return (bullet ?? mark) !== undefined || kind === "cells";
}

/** Two items of one list. The second is the next step or the next part, and no option of the first. */
export function isBeside(row: Row | undefined, above: Row): boolean {
  if (!row?.bullet || !above.bullet || row.indent > above.indent) return false;
  return row.bullet.replace(/\d+/, "") === above.bullet.replace(/\d+/, "");
}

/** The cells of a table's row, after a first that holds only its letter or number. */
export function cellsOf(text: string, { words, body }: Row): { cells: Span[]; letter?: string; markSpan?: Span } {
  const cells = [...words.matchAll(/(?:\\\||[^|])+/g)].map((cell) => trimmed(text, spanOf(cell, body.start)));
  const [, letter] = /^\|[\s*`([]*(?:Option |Q)?([A-Z]|\d{1,2})[\s*`.)\]]*\|/.exec(words) ?? [];
  return { letter, markSpan: letter === undefined ? undefined : cells.shift(), cells };
}

export function markAt(text: string, at: number): Mark | undefined {
  MARK.lastIndex = at;
  const match = MARK.exec(text);
  if (!match) return undefined;
  const { 0: whole, 1: opener = "", 2: written = "", 3: name = "", 4: closer } = match;
  const style = written.replace(/\w{1,2}(?=\W?$)/, "");
  // "Q:" and "x:" are keys, and a box is ticked with an x.
  if ((style === ":" && !/^[A-H]$/.test(name)) || written === "[x]") return undefined;
  const start = at + opener.length;
  return {
    name,
    style,
    span: { start, end: start + written.length },
    opened: closer ? "" : opener,
    rest: at + whole.length,
  };
}

/** `B` follows `A`, `10` follows `9`, and `B2` follows `B1`. */
export function follows(name: string, previous: string): boolean {
  if (/^\d/.test(name)) return parseInt(name) === parseInt(previous) + 1;
  const step = name.charCodeAt(0) - previous.charCodeAt(0);
  return step === 1 || (step === 0 && name.length > 1);
}

function keyIn(words: string, body: Span): RowKey | undefined {
  const match = words.startsWith("<") ? TAG_KEY.exec(words) : /[:：]/.test(words) && ROW_KEY.exec(words);
  if (!match) return undefined;
  const { 0: whole, 1: opener = "", 2: name = "" } = match;
  // What opened the key closes before its colon, after it, or after its value.
  const closer = opener === "<" ? `</${name}>` : whole.includes(opener, opener.length) ? "" : opener;
  const closes = words.slice(whole.length).indexOf(closer);
  const start = body.start + opener.length;
  const from = body.start + whole.length;
  const value = { start: closes === 0 ? from + closer.length : from, end: closes > 0 ? from + closes : body.end };
  return { role: roleOf(name, words), span: { start, end: start + name.length }, value };
}
