import type { Span } from "../../questions/span";
import { Finder } from "../markdown/finder";
import { isFieldName, keyOfRow, readDash, resemblesFieldName } from "./keys";
import { type Opener, readOpener } from "./opener";
import { type Row, endOfLine, isEmpty, marginOf, rowsOf, widthOf } from "./rows";

/** How far a block reaches, as its author meant it. */
export interface Extent {
  readonly closed: boolean;
  /** Where its YAML ends. */
  readonly bodyEnd: number;
  /** After its `-->`, or after its last field if it has none. */
  readonly end: number;
  /** What stands in the place of a missing `-->`, such as `->`. */
  readonly nearCloser?: Span;
  /** Where the blank lines under an unclosed block end. */
  readonly roomEnd?: number;
}

const NEAR_CLOSER = /^(?:-{1,3} ?>|- ->|[—–]-?>|-[—–]>|--|--!>|→|--&gt;|<--|<!-->?)$/;
const BEGUN = /<!-- ?([a-z]{1,5})(?=[\r\n])/y;

/** Finds where blocks end. It must be asked in the order of the text. */
export class Extents {
  private readonly openers: Finder;
  private readonly closers: Finder;
  private readonly lineEnds: Finder;

  constructor(private readonly text: string) {
    this.openers = new Finder(text, "<!--");
    this.closers = new Finder(text, "-->");
    this.lineEnds = new Finder(text, /[\r\n]/g);
  }

  /** Nothing, where the comment ends or another starts on the opener's own line. */
  find(opener: Opener, prefix: string): Extent | undefined {
    const { text } = this;
    const closer = this.closers.next(opener.end);
    const next = this.openers.next(opener.end);
    if (!opener.exact && Math.min(closer, next) < this.lineEnds.next(opener.end)) return undefined;
    const isAlone =
      /[\r\n]/.test(text.charAt(closer - prefix.length - 1)) && text.startsWith(prefix, closer - prefix.length);
    if (closer < next && isAlone) return { closed: true, bodyEnd: closer, end: closer + 3 };
    return this.walk(opener, prefix, this.nextComment(next));
  }

  /** Where an opener that is still being typed ends, such as `<!-- qu`, if it would hide the comment below it. */
  endOfBegun(start: number): number | undefined {
    BEGUN.lastIndex = start;
    const word = BEGUN.exec(this.text)?.[1];
    if (word === undefined || !("query".startsWith(word) || "gather".startsWith(word))) return undefined;
    const end = BEGUN.lastIndex;
    return this.openers.next(end) < this.closers.next(end) ? end : undefined;
  }

  /** The next `<!--` that starts a comment of its own, and is not part of a value. */
  private nextComment(from: number): number {
    const { text } = this;
    let at = from;
    for (; at < text.length; at = this.openers.next(at + 4)) {
      if (/[\r\n][ \t>]*(?:(?:[-*+]|\d+[.)]) +)?$/.test(text.slice(Math.max(0, at - 40), at))) break;
      if (readOpener(text, at) && this.closers.next(at) >= this.lineEnds.next(at)) break;
    }
    return at;
  }

  private walk(opener: Opener, prefix: string, limit: number): Extent {
    const { text } = this;
    const margin = widthOf(marginOf(prefix));
    let last = endOfLine(text, opener.end, limit);
    let roomEnd = last;
    let afterGap = false;
    // The last field's value may go on below a blank line.
    let inText = false;
    let foreign: Row | undefined;
    // The `-->` that closes the block if none stands on a line of its own.
    let closer: number | undefined;

    for (const row of rowsOf(text, opener.end, limit, prefix)) {
      const line = text.slice(row.at, row.end);
      const dashes = /^-{2,}>/.exec(line)?.[0];
      if (dashes && (dashes === line || row.indent <= margin)) {
        return { closed: true, bodyEnd: row.at, end: row.at + dashes.length };
      }
      const arrow = line.indexOf("-->");
      if (arrow < 0 && isEmpty(text, row)) {
        if (
          line === "" &&
          !foreign &&
          roomEnd >= row.from - prefix.length - 2 &&
          (row.lineEnd < limit || limit === text.length)
        )
          roomEnd = row.lineEnd;
        afterGap ||= line === "" || line.startsWith("##");
        continue;
      }
      const isField = isFieldName(keyOfRow(text, row) ?? "");
      if (!foreign && !isField && line[0] !== "#" && !continuesYaml(text, row, margin, afterGap, inText)) foreign = row;
      if (isField) inText = /: +(?:[|>][-+\d]*|"[^"]*|'[^']*)?$/.test(line.slice(0, 2000)) || line.endsWith(":");
      if (foreign && closer !== undefined) break;
      const endsInArrow = line.endsWith("-->") && !(foreign && !isField && line.includes("<!--"));
      if (arrow >= 0 && foreign && !isField && !endsInArrow) break;
      if (endsInArrow && (isField || closer === undefined)) closer = row.end - 3;
      else if (arrow >= 0) closer ??= row.at + arrow;
      // A stray line among the fields was not the end of them.
      if (isField && arrow >= 0) foreign = undefined;
      if (!foreign) last = roomEnd = row.lineEnd;
      afterGap = false;
    }

    if (closer !== undefined) return { closed: true, bodyEnd: closer, end: closer + 3 };
    if (foreign && NEAR_CLOSER.test(text.slice(foreign.at, foreign.end))) {
      return {
        closed: false,
        bodyEnd: last,
        end: foreign.end,
        nearCloser: { start: foreign.at, end: foreign.end },
        roomEnd,
      };
    }
    return { closed: false, bodyEnd: last, end: last, roomEnd };
  }
}

/** Whether a row that starts no field is more of the block, or the prose after it. */
function continuesYaml(text: string, row: Row, margin: number, afterGap: boolean, inText: boolean): boolean {
  const line = text.slice(row.at, row.end);
  if (NEAR_CLOSER.test(line) || /^(?:```|~~~|<\/)/.test(line)) return false;
  const word = /^(?:- )?([a-z_-]{1,20})(?::(?: |$)|$)/.exec(line)?.[1];
  if (word !== undefined && line !== "---" && row.indent >= margin && (!afterGap || resemblesFieldName(word)))
    return true;
  if (readDash(text, row)) return afterGap ? row.indent > margin && inText : row.indent >= margin;
  return (row.indent > margin && (!afterGap || inText)) || (!afterGap && /^[\w-]{1,20}:(?: |$)|^[{}\]]/.test(line));
}
