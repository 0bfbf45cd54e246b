import { FIELDS, type Field, fieldMeant, fieldOf, withFieldsMeant } from "../../questions/fields";
import type { Entry, List, Mapping, Node, Scalar } from "../../questions/syntax";
import { type Body, FAULT_WEIGHT, MOST_FIELDS } from "./body";
import { interruptsText, keyOfRow, readDash, readKey, startsField } from "./keys";
import type { BlockForm } from "./opener";
import { type Level, Placement } from "./placement";
import { type Row, skipSpace } from "./rows";
import { type Slot, readValue, takeRows } from "./values";
import { skipStray } from "./stray";

/**
 * Reads the indented structure of a block. A YAML parser gives up on the lines around a slip; this one knows the
 * fields, so it can put a misplaced line where it was meant and report it once.
 */
export class Outline {
  private readonly text: string;
  private readonly rootColumn: number;
  private readonly placement: Placement;
  private hasUnnamedList = false;

  constructor(
    private readonly body: Body,
    private readonly form: BlockForm,
  ) {
    this.text = body.text;
    this.placement = new Placement(body, form);
    this.rootColumn = this.placement.rootColumn;
  }

  read(): Node | undefined {
    const { body, rootColumn: column } = this;
    let first = body.peek();
    if (first && this.text.slice(first.at, first.end) === "---") first = (body.index++, body.peek());
    if (!first) return undefined;
    this.placement.skipWrapper(first);
    if (this.text[first.at] !== "{") return this.mapping({ column, wanted: column, depth: 1, scope: this.form });
    body.index++;
    const node = readValue(body, first, first.at, { column: -1, wanted: -1, depth: 0, scope: this.form });
    while (body.peek()) skipStray(body, column);
    return node;
  }

  private mapping(level: Level, entries: Entry[] = []): Mapping {
    const { body, text } = this;
    const { scope, wanted, depth } = level;
    body.checkDepth(depth);
    const start = entries[0]?.span.start ?? body.peek()?.at ?? 0;
    for (let row; (row = body.peek());) {
      if (depth > 1 && entries.length > 0) row = this.placement.withoutExtraDash(row, level, entries);
      const isItem = readDash(text, row) !== undefined;
      const key = isItem ? undefined : readKey(text, row);
      if (depth > 1 && !row.inline && !this.placement.belongs(row, isItem, key, level, entries)) break;
      if (key) {
        body.place(row, wanted, row === this.placement.misplaced ? "misplaced" : "indent");
        body.report(key.fault);
        body.index++;
        const field = scope && fieldMeant(scope, key.node.text);
        const entry = this.entry(key.node, row, key.end, level, field);
        const isPlain = field?.name === key.node.text && entry.span.end > key.end && entries.length < MOST_FIELDS;
        if (!isPlain) body.values += FAULT_WEIGHT;
        entries.push(entry);
      } else {
        const list = isItem && depth === 1 && !this.hasUnnamedList ? this.unnamedList(row) : undefined;
        if (list) entries.push(list);
        else skipStray(body, wanted, entries.at(-1)?.value);
      }
    }
    const span = { start, end: entries.at(-1)?.span.end ?? start };
    const mapping: Mapping = { kind: "mapping", span, entries, flow: false };
    return scope ? withFieldsMeant(mapping, scope) : mapping;
  }

  private entry(key: Scalar, row: Row, from: number, { wanted, depth }: Level, field?: Field): Entry {
    const scope = field?.items === "text" ? undefined : field?.items;
    const value = this.value(row, from, { column: row.indent, wanted, depth, scope, field }, true);
    this.body.values++;
    return { span: { start: key.span.start, end: value.span.end }, key, value };
  }

  /** The value after a key or dash: on the same row, or on the deeper rows below. */
  private value(row: Row, from: number, slot: Slot, isOfKey: boolean): Node {
    const { body, text } = this;
    const at = skipSpace(text, from, row.end);
    const rest = text.slice(at, row.end);
    const [anchor, name] = /^&([^\s,[\]{}]+)(?=\s|$)/.exec(rest) ?? [];
    if (anchor && name && (anchor === rest || text.includes(`*${name}`))) {
      body.checkDepth(slot.depth);
      return body.anchor(name, () => this.value(row, at + anchor.length, { ...slot, depth: slot.depth + 1 }, isOfKey));
    }
    const next = rest === "" || rest[0] === "#" ? body.peek() : undefined;
    if (next) {
      const { column, wanted, depth, scope, field } = slot;
      // Where only the key is indented too far, what is under it stays.
      const stays = next.indent <= column && next.indent > wanted && next.odd === undefined;
      const step = stays ? next.indent - wanted : Math.max(next.indent - column, 0);
      const level = { column: next.indent, wanted: wanted + step, depth: depth + 1 };
      if (readDash(text, next) && (next.indent > column || (isOfKey && (next.indent === column || scope)))) {
        return this.list({ ...level, scope: isOfKey ? scope : undefined });
      }
      const dash =
        isOfKey && scope && next.indent > column ? this.placement.missingDash(next, scope, column) : undefined;
      if (dash !== undefined)
        return this.list({ ...level, column: dash, wanted: wanted + Math.max(dash - column, 0), scope });
      if (next.indent > column && !(startsField(text, next) && next.indent === this.rootColumn)) {
        const isMapping = field?.kind === "text" ? interruptsText(text, next) : readKey(text, next);
        if (isMapping) return this.mapping({ ...level, scope: isOfKey ? undefined : scope });
        takeRows(body, [next], slot);
        return readValue(body, next, next.at, slot);
      }
    }
    return readValue(body, row, at === row.end ? from : at, slot);
  }

  private list(given: Level): List {
    const { body, text } = this;
    const level = given.scope ? this.placement.aligned(given) : given;
    const { column, wanted, depth, scope } = level;
    body.checkDepth(depth);
    const items: Node[] = [];
    const start = body.peek()?.at ?? 0;
    for (let row; (row = body.peek());) {
      const dash = readDash(text, row);
      const previous = items.at(-1);
      if (dash && (scope || row.indent >= column)) {
        body.report(dash.fault);
        body.place(row, wanted);
        const gap = dash.fault ? 2 : dash.next - row.at;
        const rest = { ...row, at: dash.next, indent: row.indent + dash.next - row.at, inline: true };
        items.push(
          this.item(row, rest, { column: rest.indent, wanted: wanted + gap, depth: depth + 1, scope }, wanted),
        );
      } else if (
        !dash &&
        scope &&
        (!previous || (previous.kind === "mapping" && this.placement.startsItem(row, previous.entries)))
      ) {
        const isAligned = previous && row.indent === column + 2;
        const repair = [{ start: row.from, end: row.at, text: `${body.indentTo(wanted)}- ` }];
        const span = readKey(text, row)?.node.span ?? { start: row.at, end: row.end };
        body.report({ cause: isAligned ? "merged-items" : "no-dash", span, detail: keyOfRow(text, row), repair });
        body.rows[body.index] = { ...row, inline: true };
        items.push(this.mapping({ column: column + 2, wanted: wanted + 2, depth: depth + 1, scope }));
      } else break;
      body.values += items.length > MOST_FIELDS ? FAULT_WEIGHT : 1;
    }
    return { kind: "list", span: { start, end: items.at(-1)?.span.end ?? start }, items, flow: false };
  }

  private item(row: Row, rest: Row, level: Level, dashWanted: number): Node {
    const { body, text } = this;
    const isList = rest.at < rest.end && readDash(text, rest) !== undefined;
    if (isList || readKey(text, rest)) {
      body.rows[body.index] = rest;
      return isList ? this.list({ ...level, scope: undefined }) : this.mapping(level);
    }
    body.index++;
    const { depth, scope } = level;
    const value = this.value(row, rest.at, { column: row.indent, wanted: dashWanted, depth: depth - 1, scope }, false);
    const next = body.peek();
    const name = scope && FIELDS[scope][0]?.name;
    if (!name || !next || next.indent <= row.indent || readDash(text, next)) return value;
    if (value.kind !== "scalar" || !fieldOf(scope, keyOfRow(text, next) ?? "")) return value;
    if (value.span.end > row.end) return value;
    // Only the first key is left out, as in `- Postgres` over a `description`.
    const { start } = value.span;
    body.report({
      cause: "no-key",
      span: value.span,
      detail: name,
      repair: [{ start, end: start, text: `${name}: ` }],
    });
    return this.mapping(level, [{ span: value.span, key: unwritten(name, start), value }]);
  }

  /** Items with no `options:` or `fields:` above them. */
  private unnamedList(row: Row): Entry | undefined {
    const { body, rootColumn } = this;
    const { name = "", items: scope } = FIELDS[this.form].find(({ kind }) => kind === "list") ?? {};
    if (
      !scope ||
      scope === "text" ||
      !fieldOf(scope, keyOfRow(this.text, row) ?? "") ||
      this.placement.countOf(name) > 0
    )
      return undefined;
    const text = `${body.indentTo(rootColumn)}${name}:${body.newLine(0)}`;

    body.report({
      cause: "no-key",
      span: { start: row.at, end: row.at + 1 },
      detail: name,
      repair: [{ start: row.from, end: row.from, text }],
    });
    this.hasUnnamedList = true;
    const value = this.list({ column: row.indent, wanted: Math.max(row.indent, rootColumn), depth: 2, scope });
    return { span: value.span, key: unwritten(name, row.at), value };
  }
}

/** A key that the author left out. */
function unwritten(text: string, at: number): Scalar {
  return { kind: "scalar", span: { start: at, end: at }, text, style: "plain" };
}
