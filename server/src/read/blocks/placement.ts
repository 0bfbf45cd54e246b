import { FIELDS, type Scope, fieldOf } from "../../questions/fields";
import type { Entry } from "../../questions/syntax";
import type { Body } from "./body";
import { type Key, interruptsText, keyOfRow, readDash, readKey } from "./keys";
import type { BlockForm } from "./opener";
import { type Row, isEmpty, skipSpace } from "./rows";

/** Where a list or mapping stands. `wanted` differs from `column` when a parent's indent has to be mended. */
export interface Level {
  readonly column: number;
  readonly wanted: number;
  readonly depth: number;
  /** The fields that it, or each of its items, should have. */
  readonly scope?: Scope;
}

/** Tells where a row was meant to stand, from its key and its neighbours, whatever its indent says. */
export class Placement {
  readonly rootColumn: number;
  /** A row that is valid YAML where it stands, but is a field of the mapping next to it. */
  misplaced?: Row;
  private readonly text: string;
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly body: Body,
    private readonly form: BlockForm,
  ) {
    this.text = body.text;
    this.rootColumn = this.commonestColumn();
  }

  /** Steps over a first line such as `query:` that has the block's fields under it. */
  skipWrapper(row: Row): void {
    const { body, text, form } = this;
    const key = row.inline || row.indent >= this.rootColumn ? undefined : readKey(text, row);
    const first = key && body.peekSecond();
    if (!key || !first || readDash(text, first) || !interruptsText(text, first)) return;
    const rest = { ...row, at: skipSpace(text, key.end, row.end) };
    const name = key.node.text;
    if (!isEmpty(text, rest) || (fieldOf(form, name) && this.countOf(name) === 1)) return;
    const below = body.rows.slice(body.index + 1);
    const beside = below.filter((each) => each.indent <= row.indent && !isEmpty(text, each));
    if (beside.some((each) => !interruptsText(text, each))) return;
    const removed =
      rest.at < row.end ? { start: row.at, end: rest.at } : { start: row.from, end: (below[0] ?? first).from };
    body.report({ cause: "wrapper", span: key.node.span, detail: name, repair: [{ ...removed, text: "" }] });
    body.index++;
  }

  /** The column of the dash that a list's first item lacks, where other items follow it. */
  missingDash(row: Row, scope: Scope, least: number): number | undefined {
    const name = FIELDS[scope][0]?.name ?? "";
    if (readKey(this.text, row)?.node.text !== name || this.countOf(name) < 2) return undefined;
    return this.nextDash()?.indent ?? Math.max(row.indent - 2, least + 2);
  }

  /** Whether a row is more of an inner mapping, or is for its parents to read. */
  belongs(row: Row, isItem: boolean, key: Key | undefined, { column, scope }: Level, entries: Entry[]): boolean {
    if (!scope) return row.indent > column || (row.indent === column && !isItem);
    if (isItem) return false;
    if (!key) return row.indent > this.rootColumn;
    if (this.startsItem(row, entries)) return false;
    const name = key.node.text;
    const outer = fieldOf(scope, name) ? undefined : fieldOf(this.form, name);
    if (row.indent === column) {
      const isFlag = /^(?:true|false|yes|no)\b/i.test(this.text.slice(key.end, row.end).trim());
      if (outer?.need !== "advised" || isFlag || this.body.peekSecond() || this.countOf(name) > 1) return true;
      this.misplaced = row;
      return false;
    }
    if (row.indent > this.rootColumn) return !outer;
    if (!fieldOf(scope, name) || entries.some((entry) => entry.key.text === name)) return false;
    const next = this.body.peekSecond();
    if (!next || (next.indent <= row.indent && !readDash(this.text, next))) this.misplaced = row;
    return true;
  }

  /** A row that repeats an item's first key, with another repeated key below, is the next item without its dash. */
  startsItem(row: Row, entries: readonly Entry[]): boolean {
    if (entries.length < 2 || keyOfRow(this.text, row) !== entries[0]?.key.text) return false;
    const next = this.body.peekSecond();
    return next !== undefined && !readDash(this.text, next) && keyOfRow(this.text, next) === entries[1]?.key.text;
  }

  /** A dash before a field that the item above lacks, as in `- label: A` over `- description: B`, is dropped. */
  withoutExtraDash(row: Row, { scope, column, wanted }: Level, entries: readonly Entry[]): Row {
    const { body, text } = this;
    const dash = scope && readDash(text, row);
    if (!dash) return row;
    const name = keyOfRow(text, row) ?? "";
    const has = (key: string | undefined) => entries.some((entry) => entry.key.text === key);
    if (name === FIELDS[scope][0]?.name || !fieldOf(scope, name) || has(name) || !has(FIELDS[scope][0]?.name))
      return row;
    const next = body.peekSecond();
    if (next && !readDash(text, next) && has(keyOfRow(text, next))) return row;
    const repair = [{ start: row.from, end: dash.next, text: body.indentTo(wanted) }];
    body.report({ cause: "extra-dash", span: { start: row.at, end: dash.next + name.length }, detail: name, repair });
    return (body.rows[body.index] = { ...row, at: dash.next, indent: column, inline: true });
  }

  /** Where only a list's first dash is out of line, the others set the column. */
  aligned(level: Level): Level {
    const { body, text } = this;
    const first = body.peek();
    const second = body.peekSecond();
    const dash = first && readDash(text, first);
    if (!dash || !second || first.odd !== undefined || second.indent === first.indent + dash.next - first.at)
      return level;
    if (readDash(text, { ...first, at: dash.next })) return level;
    if (!interruptsText(text, second) || /[|>][-+\d]*$/.test(text.slice(first.end - 3, first.end))) return level;
    const other = this.nextDash();
    if (!other || other === second || other.indent + 2 !== second.indent || other.indent < this.rootColumn)
      return level;
    return { ...level, column: other.indent, wanted: other.indent };
  }

  countOf(name: string): number {
    const count = this.counts.get(name) ?? this.body.rows.filter((row) => keyOfRow(this.text, row) === name).length;
    this.counts.set(name, count);
    return count;
  }

  /** The next item's row, if it is near enough to be of the same list. */
  private nextDash(): Row | undefined {
    const { rows, index } = this.body;
    return rows.slice(index + 1, index + 20).find((row) => readDash(this.text, row));
  }

  /** The column of most of the block's own fields. */
  private commonestColumn(): number {
    const counts = new Map<number, number>();
    let best = this.body.peek()?.indent ?? 0;
    // Rows deeper than this are a key's value. The first key may be a wrapper, so the rows under it have a say.
    let valueColumn = Infinity;
    for (const row of this.body.rows) {
      if (row.indent > valueColumn) continue;
      // An item's keys are not the block's, whatever they and their list are called.
      if (counts.size > 0 && readDash(this.text, row)) break;
      const key = readKey(this.text, row);
      if (!key) continue;
      const opensText = /^ +(?:[|>]|"[^"]*$|'[^']*$)/.test(this.text.slice(key.end, row.end));
      valueColumn = opensText || (counts.size > 0 && key.end === row.end) ? row.indent : Infinity;
      const field = key.fault ? undefined : fieldOf(this.form, key.node.text);
      // The first key has a say even if it is unknown, or a line of its own value could outvote it.
      if (!field && counts.size > 0) continue;
      const count = (counts.get(row.indent) ?? 0) + 1;
      counts.set(row.indent, count);
      if (count > (counts.get(best) ?? 0)) best = row.indent;
      if (field?.kind === "list") break;
    }
    return best;
  }
}
