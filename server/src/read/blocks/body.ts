import { withCommas } from "../../questions/count";
import type { Edit } from "../../questions/span";
import type { Node } from "../../questions/syntax";
import { type Cause, type Fault, INDENT_CAUSES } from "../../questions/block-faults";
import { LIMITS } from "../limits";
import { type Row, isEmpty, marginOf, widthOf } from "./rows";

/** Thrown to give up on one block. */
export class OverLimit extends Error {}

/** A diagnostic takes about as much time and memory as this many values. */
export const FAULT_WEIGHT = 8;

/** Past this many entries or items, each is likely to raise a diagnostic. */
export const MOST_FIELDS = 5;

/** At this rate a file's aliases stand for no more text than a file may hold. */
const CHARACTERS_A_VALUE = 25;

/** One slip of these kinds spoils many lines, so they make one fault. */
const SPREADING = new Set<Cause>([
  "tab",
  "odd-space",
  "indent",
  "misplaced",
  "bullet",
  "no-space",
  "no-colon",
  "no-dash",
  "merged-items",
  "extra-dash",
  "comma",
]);

/** A block's rows as they are read, with what was found on the way. */
export class Body {
  readonly faults: Fault[] = [];
  partial = false;
  /** The keys and values read so far, which bound the memory that the block takes. */
  values = 0;
  index = 0;
  private aliased = 0;
  private aliasedSize = 0;
  private readonly repairs = new Map<Cause, Edit[]>();
  private readonly anchors = new Map<string, { node: Node; values: number; size: number }>();
  readonly margin: string;

  constructor(
    readonly text: string,
    readonly rows: Row[],
    readonly prefix: string,
  ) {
    this.margin = marginOf(prefix);
  }

  /** Moves to the next row that is not blank or a comment. */
  peek(): Row | undefined {
    this.index = this.indexFrom(this.index);
    return this.rows[this.index];
  }

  /** The row after the one that `peek` gives. */
  peekSecond(): Row | undefined {
    return this.rows[this.indexFrom(this.indexFrom(this.index) + 1)];
  }

  report(fault: Fault | undefined): void {
    if (!fault) return;
    this.values += FAULT_WEIGHT + (fault.repair?.length ?? 0);
    if (!SPREADING.has(fault.cause)) return void this.faults.push(fault);
    const cause = fault.cause === "merged-items" && this.repairs.has("no-dash") ? "no-dash" : fault.cause;
    const repair = this.repairs.get(cause) ?? [];
    if (!this.repairs.has(cause)) this.faults.push({ ...fault, repair });
    this.repairs.set(cause, repair);
    repair.push(...(fault.repair ?? []));
  }

  /** Reports a row that does not start at the column where it was taken to be, or gets there by tabs. */
  place(row: Row, column: number, cause: Cause = "indent"): void {
    if (row.inline || (row.indent === column && row.odd === undefined)) return;
    const repair = [{ start: row.from, end: row.at, text: this.indentTo(column) }];
    if (row.odd !== undefined) {
      const detail = this.text.charAt(row.odd);
      return this.report({
        cause: detail === "\t" ? "tab" : "odd-space",
        span: { start: row.odd, end: row.at },
        detail,
        repair,
      });
    }
    // Where tabs have thrown the columns out, a row of spaces that no longer lines up has the same cause.
    const blamed = INDENT_CAUSES.find((other) => this.repairs.has(other));
    const word = /^(?:- )?[^\s:]*/.exec(this.text.slice(row.at, row.end))?.[0] ?? "";
    this.report({ cause: blamed ?? cause, span: { start: row.at, end: row.at + word.length }, detail: word, repair });
  }

  indentTo(column: number): string {
    this.checkIndent(column);
    const extra = column - widthOf(this.margin);
    return extra < 0 ? " ".repeat(Math.max(column, 0)) : this.margin + " ".repeat(extra);
  }

  /** The line end that the block uses, and the marks of its quotes. */
  newLine(column: number): string {
    const lineEnd = /\r\n?|\n/.exec(this.text)?.[0] ?? "\n";
    return lineEnd + this.prefix.slice(0, this.prefix.length - this.margin.length) + this.indentTo(column);
  }

  checkDepth(depth: number): void {
    if (depth > LIMITS.nesting) throw new OverLimit(`is nested more than ${LIMITS.nesting} deep`);
  }

  /** A fix writes this much on every line, so it could be far larger than the block. */
  checkIndent(columns: number): void {
    if (columns > LIMITS.indent) throw new OverLimit(`is indented by more than ${LIMITS.indent} columns`);
  }

  /** Reads a value under an anchor's name. */
  anchor(name: string, read: () => Node): Node {
    const { values, aliasedSize } = this;
    const node = read();
    const size = node.span.end - node.span.start + this.aliasedSize - aliasedSize;
    this.anchors.set(name, { node, values: this.values - values + 1, size });
    return node;
  }

  /** What an alias stands for, at the alias's own place. */
  alias(name: string, span: Node["span"]): Node | undefined {
    const anchor = this.anchors.get(name);
    if (!anchor) return undefined;
    this.values += anchor.values;
    this.aliased += anchor.values;
    if (this.aliased > LIMITS.aliasedValues) {
      throw new OverLimit(`has aliases that stand for more than ${withCommas(LIMITS.aliasedValues)} values`);
    }
    // Each alias is drawn and sent as the whole text that it stands for.
    this.values += Math.floor(anchor.size / CHARACTERS_A_VALUE);
    this.aliasedSize += anchor.size;
    if (this.aliasedSize > LIMITS.blockSize) {
      throw new OverLimit(`has aliases that stand for more than ${withCommas(LIMITS.blockSize)} characters`);
    }
    return { ...anchor.node, span };
  }

  private indexFrom(index: number): number {
    for (let row; (row = this.rows[index]) && isEmpty(this.text, row);) index++;
    return index;
  }
}
