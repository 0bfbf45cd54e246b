import type { Span } from "../../questions/span";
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
  readonly key?: Key;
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

export type KeyRow = Row & { readonly key: Key };

export interface Key {
  readonly role?: Role;
  readonly span: Span;
  /** What stands in brackets before the colon. */
  readonly remark: string;
  readonly value: Span;
}

/** A row has at most this many. */
const MOST_LINES = 20;

/** A bullet before a quote mark, or a number before another bullet, opens the container, and is not the row's own. */
const LEAD =
  /^\ufeff?((?:[ \t>]|[-*+](?= +>)|\d{1,3}[.)](?= +(?:>|[-*+] |\d{1,3}[.)] )))*)(?:([-*+•・○□]|[├└]─+|\d{1,3}[.)]) +|(<option\b)(?=[ >])|(#{1,6}) +)?/;
const MARK =
  /(\*\*|[`"]|)((?:Option |\(|\[)?([A-Za-z]\d?|\d{1,2})(?:[)\].:]|(?<=Option \w)(?=\*\*| [—–-])))(\1:?)?(?: [—–-])? +/y;
const KEY =
  /^([*_`]{0,3})([^\s*_`"“(:：<#|[][^*`"“(:：?.]{0,29}?)[*_`]{0,3}(?: ?\(([^()]{0,200})\))?[*_`]{0,3}(?:：|:(?![^\s*_`"[]))/;
const TAG_KEY = /^(<)(\w+)()>/;
const SYMBOL = /^[\u2600-\u27bf\ud83c-\ud83e]/;
const FRAME = /^(?:```|~~~|<\/(?:option|question)s?>$|<(?!options>)\w[^<>]*>$|[{}[\],]+$)/;
const RULE = /^(?:[-*_=━─═] ?){3,}$/;

export class Rows {
  readonly text: string;
  private readonly known = new Map<number, Row | undefined>();

  constructor(readonly page: Page) {
    this.text = page.text;
  }

  /** The first row from a line on. Blank lines, comments and front matter are no rows. */
  from(first: number): Row | undefined {
    const { lines } = this.page;
    for (let line = first; line < lines.count; line++) {
      if (!this.known.has(line)) this.known.set(line, this.wrapped(line));
      const row = this.known.get(line);
      if (row?.words.startsWith("<!--")) line = this.commentEnd(line);
      else if (row && !this.page.isHidden(row.start)) return row;
    }
    return undefined;
  }

  after(row: Row): Row | undefined {
    return this.from(row.lastLine + 1);
  }

  /** A comment in a fence shows a block as an example. */
  private commentEnd(first: number): number {
    for (let line = first; line < first + 5 * MOST_LINES; line++)
      if (/-->\s*$/.test(this.page.glance(line))) return line;
    return first;
  }

  private wrapped(line: number): Row | undefined {
    const row = this.single(line);
    if (row?.kind !== "text") return row;
    const hangs = (row.bullet ?? row.mark ?? row.key?.role) !== undefined;
    let last = row;
    let inQuote = /^\s*"[^"]*$/.test(this.text.slice((row.key?.value ?? row.body).start, row.body.end));
    while (last.line < line + MOST_LINES && last.end - row.start < GLANCE) {
      const next = this.single(last.line + 1);
      if (next?.kind !== "text" || next.quotes !== row.quotes || next.key?.role || next.words.startsWith("<")) break;
      const begins =
        next.bullet ?? next.mark ?? (/^[a-z]/.test(next.words) ? undefined : next.key) ?? SYMBOL.exec(next.words);
      const goesOn = !begins && !ENDS_IN_COLON.test(last.words) && next.indent >= row.indent + (hangs ? 1 : 0);
      if (!goesOn && !(inQuote && !next.mark && !next.words.startsWith('"'))) break;
      inQuote &&= !next.words.includes('"');
      last = next;
    }
    if (last === row) return row;
    const body = { start: row.body.start, end: last.body.end };
    const key = row.key && { ...row.key, value: { start: row.key.value.start, end: body.end } };
    return { ...row, lastLine: last.line, end: last.end, body, words: this.text.slice(body.start, body.end), key };
  }

  private single(line: number): Row | undefined {
    const content = this.page.glance(line);
    const [lead = "", spaces = "", dash, tag, hashes] = LEAD.exec(content) ?? [];
    const words = content.slice(lead.length).trimEnd();
    if (!words) return undefined;
    const { lines } = this.page;
    const from = lines.start(line);
    const start = from + spaces.length + (content.startsWith("\ufeff") ? 1 : 0);
    const isComment = (hashes !== undefined || words.startsWith("// ")) && this.page.fenceAt(start) !== undefined;
    const body = { start: isComment ? start : from + lead.length, end: from + lead.length + words.length };
    const bullet = dash?.replace("└", "├") ?? tag;
    return {
      kind: bullet ? "text" : isComment ? "comment" : hashes ? "heading" : this.kindOf(words, start),
      line,
      lastLine: line,
      start,
      end: content.length < GLANCE ? body.end : lines.end(line),
      indent: spaces.replaceAll("\t", "    ").length,
      quotes: spaces.split(">").length - 1,
      bullet,
      body,
      words: this.text.slice(body.start, body.end),
      mark: markAt(this.text, body.start),
      key: isComment ? undefined : keyOf(words, body),
    };
  }

  private kindOf(words: string, start: number): Row["kind"] {
    if (FRAME.test(words)) return "frame";
    if (RULE.test(words)) return this.page.fenceAt(start) ? "frame" : "break";
    // A key in quotes is JSON, which is read as a call or not at all.
    if (/^(?:<\/\w|"\w+":)/.test(words)) return "break";
    return words.startsWith("|") ? "cells" : "text";
  }
}

export function markAt(text: string, at: number): Mark | undefined {
  MARK.lastIndex = at;
  const [whole, opener = "", written = "", name = "", closer] = MARK.exec(text) ?? [];
  const style = written.replace(/\w{1,2}(?=\W?$)/, "");
  // "Q:" and "A:" are keys, and a box is ticked with an x.
  if (whole === undefined || style === ":" || /^\[x/i.test(written)) return undefined;
  const start = at + opener.length;
  const span = { start, end: start + written.length };
  return { name, style, span, opened: closer ? "" : opener, rest: at + whole.length };
}

/** `B` follows `A`, `10` follows `9`, and `B2` follows `B1`. */
export function follows(name: string, previous: string): boolean {
  if (/^\d/.test(name)) return parseInt(name) === parseInt(previous) + 1;
  const step = name.charCodeAt(0) - previous.charCodeAt(0);
  return step === 1 || (step === 0 && name.length > 1);
}

function keyOf(words: string, body: Span): Key | undefined {
  const [whole, opener = "", name = "", remark = ""] = TAG_KEY.exec(words) ?? KEY.exec(words) ?? [];
  if (whole === undefined) return undefined;
  const rest = words.slice(whole.length);
  // What opened the key closes before its colon, after it, or after its value.
  const closer = opener === "<" ? `</${name}>` : whole.includes(opener, opener.length) ? "" : opener;
  const closes = rest.indexOf(closer);
  const start = body.start + opener.length;
  const from = body.start + whole.length;
  const value =
    closes > 0
      ? { start: from, end: from + closes }
      : { start: from + (closes < 0 ? 0 : closer.length), end: body.end };
  return { role: roleOf(name), span: { start, end: start + name.length }, remark, value };
}
