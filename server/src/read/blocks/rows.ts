import { FIELDS, type Scope } from "../../questions/fields";
import { nearest } from "../../questions/nearest";

/** One line of a block, by its looks alone: what it means is for `yaml` to say. It has no marks of Markdown quotes. */
export interface BlockRow {
  readonly start: number;
  /** Where its indent ends, where its dash ends, and where its colon ends, each with the space after it. */
  readonly at: number;
  readonly keyAt: number;
  readonly valueAt: number;
  /** After its last character that is not space. */
  readonly end: number;
  readonly lineEnd: number;
  readonly indent: string;
  /** All from `at` to `end`. */
  readonly content: string;
  readonly dash: string;
  /** Without its quotes. A field's name is a key even where its colon is mistyped or left out. */
  readonly key?: string;
  /** What stands between the key and the value. */
  readonly colon: string;
  readonly value: string;
}

const FIELD_NAMES = [FIELDS.query, FIELDS.option, FIELDS.gather, FIELDS.field].flat().map(({ name }) => name);

const BULLET = /^(?:[-–—•*+]|\d\d?[.)])\s*/;
const MISTYPED_KEY = /^([A-Za-z-]{4,12})(:(?=\S)| ?[：=;]\s*| +(?![\s:])|$)/;
const YAML_KEY = /^("[^"\\]*"|'[^']*'|(?![-?:]\s)[^\s"'[\]{},#&*!|>%@`](?:(?! #).){0,1024}?)([ \t]{0,40}:(?:\s+|$))/;

/** The lines that start after `from` and before `to`. */
export function* rowsOf(text: string, from: number, to: number, prefix = ""): Generator<BlockRow> {
  const line = new RegExp(`(\\r\\n?|\\n)((?:[ \\t]*>){0,${prefix.split(">").length - 1}})([^\\r\\n]*)`, "g");
  for (const { 0: whole, 3: own = "", index } of text.slice(from, to).matchAll(line)) {
    yield rowOf(own, from + index + whole.length - own.length);
  }
}

export function rowOf(line: string, start: number): BlockRow {
  const indent = /^[\s\u200b]*/.exec(line)?.[0] ?? "";
  const content = line.slice(indent.length).trimEnd();
  // Before a field's name or a number, another bullet or a dash with no space is a dash too.
  const bullet = BULLET.exec(content)?.[0] ?? "";
  const dash =
    bullet && (/^-(?:\s|$)|^[-–—•*+]\s*\d$/.test(content) || isFieldName(keyAndColon(content.slice(bullet.length))[1]))
      ? bullet
      : "";
  const [typed = "", written, colon = ""] = keyAndColon(content.slice(dash.length));
  const key = written?.replace(/^["'](.*)["']$/, "$1");
  const at = start + indent.length;
  const keyAt = at + dash.length;
  const value = content.slice(dash.length + typed.length);
  const [valueAt, end, lineEnd] = [keyAt + typed.length, at + content.length, start + line.length];
  return { start, at, keyAt, valueAt, end, lineEnd, indent, content, dash, key, colon, value };
}

function keyAndColon(text: string): readonly (string | undefined)[] {
  const mistyped = MISTYPED_KEY.exec(text) ?? [];
  const [, word, colon] = mistyped;
  // With no colon at all, a capital shows that it is the first word of a sentence.
  return isFieldName(colon?.trim() ? word?.toLowerCase() : word) ? mistyped : (YAML_KEY.exec(text) ?? []);
}

/** Neither blank nor a comment. */
export function isWritten({ content }: BlockRow): boolean {
  return content !== "" && !content.startsWith("#");
}

export function hasColon({ colon, value }: BlockRow): boolean {
  return /:\s/.test(colon) || (colon.endsWith(":") && value === "");
}

/** A block, and the items of each of its lists. */
export function scopesIn(form: Scope): Scope[] {
  return [form, ...FIELDS[form].flatMap(({ items }) => (items && items !== "text" ? items : []))];
}

/** The name of a field of any block or item. */
export function isFieldName(word = ""): boolean {
  return FIELD_NAMES.includes(word);
}

/** The start of a field's name, a slip for one, or a lone dash: what an author who is still typing has written. */
export function resemblesFieldName(word: string): boolean {
  return word === "-" || FIELD_NAMES.some((name) => name.startsWith(word)) || nearest(word, FIELD_NAMES) !== undefined;
}

/** The column of a row's first mark. A tab is taken for one step of the usual indent. */
export function columnOf({ indent }: Pick<BlockRow, "indent">): number {
  return indent.replaceAll("\t", "  ").replaceAll("\u200b", "").length;
}

export function keyColumnOf(row: BlockRow): number {
  return columnOf(row) + row.dash.length;
}

/** The space that a prefix ends in. */
export function marginOf(prefix: string): string {
  return prefix.slice(prefix.lastIndexOf(">") + 1);
}
