import { FIELDS } from "../../questions/fields";
import { nearest } from "../../questions/nearest";
import type { Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import type { Fault } from "../../questions/block-faults";
import { type Row, isSpace, skipSpace, trimmed } from "./rows";

export interface Key {
  readonly node: Scalar;
  /** After the colon. */
  readonly end: number;
  readonly fault?: Fault;
}

export interface Dash {
  /** Where the item starts. */
  readonly next: number;
  readonly fault?: Fault;
}

const NAMES = new Set(
  [FIELDS.query, FIELDS.option, FIELDS.gather, FIELDS.field].flatMap((fields) => fields.map(({ name }) => name)),
);

const QUOTED_KEY = /^(?:"([^"\\]*)"|'([^']*)')[ \t]*:(?=\s|$)/;
const MISTYPED_KEY = /^([A-Za-z]{4,11})(?::(?=\S)| ?[：=;][ \t]*| (?=["']))/;
/** With no colon at all, only a value that could be nothing else shows that a field was meant. */
const BARE_KEY = /^(options$|fields$|type(?= +(?:multi-)?choice$)|default(?= +\d$)|required(?= +(?:true|false)$)) */;
const BULLET = /^(?:[-–—•*+]|\d\d?[.)])\s*/;

/** The name of a field of any block or item. */
export function isFieldName(word: string): boolean {
  return NAMES.has(word);
}

/** The start of a field's name, a slip for one, or a lone dash: what an author who is still typing has written. */
export function resemblesFieldName(word: string): boolean {
  const names = [...NAMES];
  return word === "-" || names.some((name) => name.startsWith(word)) || nearest(word, names) !== undefined;
}

/** The `key:` that a row starts with. A field's name is a key even where its colon is mistyped. */
export function readKey(text: string, { at, end }: Pick<Row, "at" | "end">): Key | undefined {
  const line = text.slice(at, end);
  const [typed, name] = MISTYPED_KEY.exec(line) ?? BARE_KEY.exec(line) ?? [];
  if (typed && name && isFieldName(name.toLowerCase())) {
    const span = { start: at + name.length, end: at + typed.length };
    const cause = typed.endsWith(":") ? "no-space" : "no-colon";
    const repair = [{ ...span, text: span.end < end ? ": " : ":" }];
    const fault: Fault = { cause, span: { start: at, end: span.end }, detail: name, repair };
    return { node: key({ start: at, end: span.start }, name), end: span.end, fault };
  }

  if (line[0] === '"' || line[0] === "'") {
    const [quoted, double, single] = QUOTED_KEY.exec(line) ?? [];
    const inner = double ?? single;
    if (quoted === undefined || inner === undefined) return undefined;
    const node = key({ start: at, end: at + inner.length + 2 }, inner, double === undefined ? "single" : "double");
    return { node, end: at + quoted.length, fault: oddSpace(text, at + quoted.length, end) };
  }
  if (/^(?:[[\]{},#&*!|>%@`]|(?:[-?:]|---|\.\.\.)(?:\s|$))/.test(line)) return undefined;
  const colon = line.search(/:(?:\s|$)|[ \t]#/);
  if (colon < 0 || line[colon] !== ":") return undefined;
  const span = { start: at, end: trimmed(text, at, at + colon) };
  const after = at + colon + 1;
  return { node: key(span, text.slice(at, span.end)), end: after, fault: oddSpace(text, after, end) };
}

/** The dash that starts a list's item. Before a field's name, another bullet or a dash with no space counts too. */
export function readDash(text: string, row: Row): Dash | undefined {
  const { at, end } = row;
  if (text[at] === "-" && (at + 1 === end || isSpace(text, at + 1))) {
    const next = skipSpace(text, at + 1, end);
    const span = { start: at + 1, end: next };
    // Before a key, the gap is that key's indent.
    const isTab = text.slice(span.start, next).includes("\t") && readKey(text, { at: next, end }) !== undefined;
    return {
      next,
      fault: isTab ? { cause: "tab", span, repair: [{ ...span, text: " " }] } : oddSpace(text, at + 1, end),
    };
  }
  const bullet = /[a-z]/.test(text.charAt(at)) ? undefined : BULLET.exec(text.slice(at, end))?.[0];
  if (bullet === undefined) return undefined;
  const span = { start: at, end: at + bullet.length };
  if (!isFieldName(readKey(text, { at: span.end, end })?.node.text ?? "")) return undefined;
  const detail = bullet.trim();
  return { next: span.end, fault: { cause: "bullet", span, detail, repair: [{ ...span, text: "- " }] } };
}

/** The key of a row, after its dash if it has one. */
export function keyOfRow(text: string, row: Row): string | undefined {
  return readKey(text, { at: readDash(text, row)?.next ?? row.at, end: row.end })?.node.text;
}

/** A row that plainly starts a field, whatever its indent. */
export function startsField(text: string, row: Row): boolean {
  return isFieldName(keyOfRow(text, row) ?? "");
}

/** The same for a row under a text, where `default=1` or `options` is only more of that text. */
export function interruptsText(text: string, row: Row): boolean {
  const key = readKey(text, { at: readDash(text, row)?.next ?? row.at, end: row.end });
  return key !== undefined && !key.fault && isFieldName(key.node.text);
}

function oddSpace(text: string, from: number, end: number): Fault | undefined {
  let odd = from;
  while (odd < end && (text[odd] === " " || text[odd] === "\t")) odd++;
  if (odd >= end || !isSpace(text, odd)) return undefined;
  const span = { start: odd, end: skipSpace(text, odd, end) };
  return { cause: "odd-space", span, detail: text.charAt(odd), repair: [{ ...span, text: odd > from ? "" : " " }] };
}

function key(span: Span, text: string, style: Scalar["style"] = "plain"): Scalar {
  return { kind: "scalar", span, text, style };
}
