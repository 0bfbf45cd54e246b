import type { Field, Scope } from "../../questions/fields";
import type { Span } from "../../questions/span";
import type { Node, Scalar } from "../../questions/syntax";
import { readBlockScalar } from "./block-scalar";
import type { Body } from "./body";
import { readFlow } from "./flow";
import { interruptsText } from "./keys";
import { readQuoted } from "./quoted";
import { type Row, skipSpace, trimmed } from "./rows";

/** The place that a value fills. */
export interface Slot {
  /** The column of its key or dash. Rows that go on from it are deeper. */
  readonly column: number;
  /** Where that key or dash will be once its indent is mended. */
  readonly wanted: number;
  readonly depth: number;
  /** The fields that the mappings in it should have. */
  readonly scope?: Scope;
  readonly field?: Field;
}

/** Reads the value that starts at `at` in a row that has been taken, and takes the rows that go on from it. */
export function readValue(body: Body, row: Row, at: number, slot: Slot): Node {
  const { text } = body;
  const rest = text.slice(at, row.end);
  body.values++;
  const isText = slot.field ? slot.field.kind === "text" : slot.scope !== undefined;
  if (rest.trim() === "" || (rest[0] === "#" && !(isText && /^#\S/.test(rest)))) {
    const start = rest[0] === "#" ? trimmed(text, row.at, at) : at;
    return plain({ start, end: start }, "");
  }

  let node: Node | undefined;
  if (rest[0] === '"' || rest[0] === "'") node = readQuoted(body, row, at, slot);
  else if (rest[0] === "[" || rest[0] === "{") node = readFlow(body, row, at, slot);
  else if (rest[0] === "|" || rest[0] === ">") node = readBlockScalar(body, row, at, slot);
  else if (rest[0] === "*") {
    const name = /^\*(\S+)(?:$|\s+#)/.exec(rest)?.[1];
    node = name === undefined ? undefined : body.alias(name, { start: at, end: at + name.length + 1 });
  } else if (/^!!(?:str|int|bool)[ \t]+[^\s!]/.test(rest)) {
    return readValue(body, row, skipSpace(text, at + rest.search(/\s/), row.end), slot);
  }
  return node ?? readBare(body, row, at, slot, isText);
}

/** The rows below that are deeper than a value's key, up to the next field. It does not take them. */
export function continuation({ rows, index, text }: Body, { column }: Slot, endsAtComment = true): Row[] {
  let end = index;
  for (let next = index, row; (row = rows[next]); next++) {
    if (row.at === row.end) continue;
    if (row.indent <= column || (endsAtComment && text[row.at] === "#") || interruptsText(text, row)) break;
    end = next + 1;
  }
  return rows.slice(index, end);
}

/** Takes the rows that go on from a value, and keeps them in step with its key. */
export function takeRows(body: Body, rows: readonly Row[], { column, wanted }: Slot): void {
  body.index += rows.length;
  for (const row of rows) {
    const isIndented = row.odd === undefined || (row.odd - row.from > column && wanted === column);
    if (row.at === row.end || (isIndented && wanted === column && row.indent > column)) continue;
    body.place(row, wanted + (row.indent > column ? row.indent - column : 2));
  }
}

/** Joins lines as YAML does: by a space, and a blank line is a line break. */
export function folded(lines: readonly string[]): string {
  return lines.reduce(
    (text, line, index) => (line === "" ? `${text}\n` : text + (lines[index - 1] ? " " : "") + line),
    "",
  );
}

/** Text without quotes. Where YAML would refuse it or cut it short, it is read whole, as its author meant it. */
function readBare(body: Body, row: Row, at: number, slot: Slot, isText: boolean): Scalar {
  const { text } = body;
  const all = [{ ...row, at }, ...continuation(body, slot)];
  const parts: Span[] = [];
  let lost: Span | undefined;
  for (const { at: start, end } of all) {
    const line = text.slice(start, end);
    const hash = line.search(start === at ? /^#|[ \t]#/ : /[ \t]#/);
    const isComment = hash >= 0 && (!isText || readsAsComment(line, hash, slot.field));
    if (hash >= 0 && !isComment) lost ??= { start: start + line.indexOf("#", hash), end };
    parts.push({ start, end: isComment ? trimmed(text, start, start + hash) : end });
    if (isComment) break;
  }
  takeRows(body, all.slice(1, parts.length), slot);
  const span = { start: at, end: parts.at(-1)?.end ?? at };
  const scalar = plain(span, folded(parts.map(({ start, end }) => text.slice(start, end))));

  const mark = /^(?:[[\]{},*!&|>%@`]|[-?:](?=[ \t\n]|$))/.exec(scalar.text)?.[0];
  const colon = firstColon(text, parts, lost?.start ?? Infinity);
  if (mark === "!" || (mark === "&" && /^&\S/.test(scalar.text))) {
    const word = /^\S+/.exec(scalar.text)?.[0] ?? mark;
    body.report({ cause: "dropped-word", span: { start: at, end: at + word.length }, detail: word, scalar });
  } else if (mark) {
    body.report({ cause: "leading-mark", span: { start: at, end: at + 1 }, detail: mark, scalar });
  } else if (
    (colon !== undefined || lost || takesNoText(slot.field, scalar.text)) &&
    /^[“‘„].*[”’“"]$/s.test(scalar.text)
  ) {
    const inner = plain(span, scalar.text.slice(1, -1));
    body.report({ cause: "curly-quote", span: { start: at, end: at + 1 }, scalar: inner });
    return inner;
  } else if (colon !== undefined && at === row.at && colon < row.end) {
    body.report({ cause: "inner-key", span: { start: colon, end: colon + 1 }, detail: text.slice(at, colon), scalar });
  } else if (colon !== undefined) {
    reportColon(body, scalar, colon, slot);
  } else if (lost) {
    body.report({ cause: "hash", span: lost, detail: text.slice(at, Math.min(lost.start, row.end)).trim(), scalar });
  }
  return scalar;
}

/** Quotes may be part of a text, or of a label given as the default, but never of a word or a number. */
function takesNoText(field: Field | undefined, quoted: string): boolean {
  return field?.kind === "word" || (field?.kind === "numbers" && /^.\d+.$/.test(quoted));
}

/** A `# remark` that is set off by more space, or follows a whole sentence or a name, is meant as a comment. */
function readsAsComment(line: string, hash: number, field?: Field): boolean {
  if (hash === 0 || !/^.#+(?:\s|$)/.test(line.slice(hash))) return false;
  return field?.name === "name" || line[hash] === "\t" || /[\s.?!。？]/.test(line.charAt(hash - 1));
}

function firstColon(text: string, parts: readonly Span[], before: number): number | undefined {
  for (const { start, end } of parts) {
    const colon = text.slice(start, end).search(/:(?:[ \t]|$)/);
    if (colon >= 0) return start + colon < before ? start + colon : undefined;
  }
  return undefined;
}

function reportColon(body: Body, scalar: Scalar, colon: number, slot: Slot): void {
  const { start } = scalar.span;
  const [gap, word = ""] = /,? ([a-z]+)$/.exec(body.text.slice(Math.max(start, colon - 14), colon)) ?? [];
  // "For example: 8080" is prose; a field's name is only taken for one where it is what comes next.
  const isNextField = gap !== undefined && NEXT_FIELD.get(slot.field?.name ?? "") === word;
  if (!isNextField) return body.report({ cause: "colon", span: { start: colon, end: colon + 1 }, scalar });
  body.partial = true;
  const repair = [{ start: colon - gap.length, end: colon - word.length, text: body.newLine(slot.wanted) }];
  body.report({
    cause: "joined-fields",
    span: { start: colon - word.length, end: colon },
    detail: word,
    repair,
    scalar,
  });
}

const NEXT_FIELD = new Map([
  ["label", "description"],
  ["name", "question"],
  ["type", "question"],
]);

export function plain(span: Span, text: string): Scalar {
  return { kind: "scalar", span, text, style: "plain" };
}
