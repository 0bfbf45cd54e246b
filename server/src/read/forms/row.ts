import type { Span } from "../../questions/span";
import type { Page } from "./page";

/** One line, taken apart as an item of a list. */
export interface Row {
  readonly line: number;
  /** The width of its spaces and quote marks. */
  readonly indent: number;
  readonly bullet?: "dash" | "number";
  /** Where its bullet, letter or words begin. */
  readonly start: number;
  /** What follows the bullet. */
  readonly body: Span;
  /** `A`, `B`… or `B2`, or the 1 of "Option 1:", with the text after it. */
  readonly letter?: { readonly mark: string; readonly style: string; readonly body: Span };
  readonly key?: Key;
}

export interface Key {
  /** In lower case, without spaces. */
  readonly name: string;
  readonly span: Span;
  /** What stands in brackets between the key and its colon. */
  readonly remark: string;
  readonly value: Span;
}

/** A bullet before a quote mark opens the container, and is not the row's own. */
const LEAD = /^\ufeff?((?:[ \t>]|(?:[-*+]|\d{1,3}[.)])(?= +>))*)(?:([-*+•]|\d{1,3}[.)]) +)?/;
const LETTER = /^(\*\*)?(?:\(?([A-Za-z]\d?)(\)|\.)|Option ([A-Z1-9])(?:\*\*)?(:))(\*\*)? +/;
const KEY =
  /^([*_`"]{0,3})([a-z][a-z_-]{1,20}(?: text| select)?)(?: ?\d{1,2})?[*_`"]{0,3}(?: ?\(([^()]{0,200})\))?[*_`]{0,3}[:：](?:[*_`]{1,3}(?=\s|$))?(?: ?\(([^()]{0,200})\):?\s*$)?/i;

/** Undefined for a blank line. */
export function rowAt(page: Page, line: number): Row | undefined {
  const content = page.glance(line);
  const [lead = "", spaces = "", mark] = LEAD.exec(content) ?? [];
  const words = content.slice(lead.length);
  if (!mark && words.trim() === "") return undefined;
  const from = page.lines.start(line);
  const body = { start: from + lead.length, end: page.lines.end(line) };
  return {
    line,
    indent: spaces.replaceAll("\t", "    ").length,
    bullet: mark === undefined ? undefined : /\d/.test(mark) ? "number" : "dash",
    start: mark ? from + lead.lastIndexOf(mark) : body.start,
    body,
    letter: letterOf(words, body),
    key: keyOf(words, body),
  };
}

function letterOf(words: string, body: Span): Row["letter"] {
  const [whole, opened, letter, after, numbered, colon, closed] = LETTER.exec(words) ?? [];
  const mark = letter ?? numbered;
  if (whole === undefined || mark === undefined) return undefined;
  const start = body.start + whole.length;
  // In `**A) Label** more`, the bold that the letter opened ends after the label.
  const bold = opened && !closed && !whole.includes("**:") ? "**" : "";
  return { mark, style: (after ?? colon ?? "") + bold, body: { start, end: body.end } };
}

function keyOf(words: string, body: Span): Key | undefined {
  const [whole, marks = "", name, before, after] = KEY.exec(words) ?? [];
  if (whole === undefined || name === undefined) return undefined;
  const start = body.start + marks.length;
  return {
    name: name.toLowerCase().replace(/ text$|[ _-]/g, ""),
    span: { start, end: start + name.length },
    remark: before ?? after ?? "",
    value: { start: body.start + whole.length, end: body.end },
  };
}
