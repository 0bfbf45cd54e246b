import type { Tag } from "../../questions/host";
import type { Span } from "../../questions/span";
import { Finder } from "../markdown/finder";
import { TAG, withTagsMasked } from "./body";
import { type Opener, readOpener } from "./opener";
import { type BlockRow, columnOf, hasColon, marginOf, resemblesFieldName, rowsOf } from "./rows";

/** How far a block reaches, as its author meant it. */
export interface Extent {
  readonly closed: boolean;
  /** Where its YAML ends. */
  readonly bodyEnd: number;
  /** After its `-->`, or after its last field if it has none. */
  readonly end: number;
  /** What stands in the place of a missing `-->`, such as `->`. */
  readonly nearCloser?: Span;
}

const NEAR_CLOSER = /^(?:-{1,3} ?>|- ->|[—–]-?>|-[—–]>|--|--!>|→|--&gt;|<--|<!-->?)$/;
const BEGUN = /<!-- ?([a-z]{1,5})(?=[\r\n])/y;

/** Finds where blocks end. It must be asked in the order of the text. */
export class Extents {
  private readonly openers: Finder;
  private readonly closers: Finder;
  private readonly lineEnds: Finder;

  constructor(
    private readonly text: string,
    private readonly tags: readonly Tag[],
  ) {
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
    if (closer < next && isAlone) return closedAt(closer);
    const rest = withTagsMasked(text, opener.end, this.nextComment(next), this.tags);
    return extentIn(rest, opener.end, prefix);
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
}

function closedAt(bodyEnd: number, length = "-->".length): Extent {
  return { closed: true, bodyEnd, end: bodyEnd + length };
}

/** Where the first `-->` is not plainly the end. `rest` runs from the opener's end, at `from`, to the next comment. */
function extentIn(rest: string, from: number, prefix: string): Extent {
  const { end, next } = endOfFields(rest, prefix);
  const [closer] = /^-{2,}>/.exec(next?.content ?? "") ?? [];
  if (next && closer) return closedAt(from + next.at, closer.length);

  const fields = rest.slice(0, end);
  const among = [...fields.matchAll(/-->(?=[ \t]*$)/gm)].at(-1)?.index ?? fields.indexOf("-->");
  if (among >= 0) return closedAt(from + among);

  // Below the fields, an arrow within a sentence or a diagram closes nothing, and nor does another comment's.
  const below = rest.indexOf("-->", end);
  const isAtEdge = /-->(?=[ \t]*$)|(?<=^[ \t>]*)-->/my;
  isAtEdge.lastIndex = below;
  if (below >= 0 && isAtEdge.test(rest) && !rest.slice(end, below).includes("<!--")) return closedAt(from + below);

  const nearCloser =
    next && NEAR_CLOSER.test(next.content) ? { start: from + next.at, end: from + next.end } : undefined;
  return { closed: false, bodyEnd: from + end, end: nearCloser?.end ?? from + end, nearCloser };
}

/** Where the last row that is surely the block's ends, and the first row that surely is not. */
function endOfFields(rest: string, prefix: string): { end: number; next?: BlockRow } {
  const margin = columnOf({ indent: marginOf(prefix) });
  let end = rest.search(/[\r\n]|$/);
  let afterGap = false;
  // The last field's value may go on below a blank line.
  let inText = false;
  for (const row of rowsOf(rest, 0, rest.length, prefix)) {
    const { content, key, value } = row;
    const column = columnOf(row);
    if (NEAR_CLOSER.test(content) || (/^(?:-{2,}>|```|~~~|<\/)/.test(content) && !(inText && column > margin)))
      return { end, next: row };
    if (content === "" || (content.startsWith("#") && !content.includes("-->"))) {
      afterGap ||= content === "" || content.startsWith("##");
      continue;
    }
    // The last field may be only begun.
    const word = hasColon(row) ? (key ?? "") : content;
    const isField = /^[a-z][a-z-]*$/.test(word) && resemblesFieldName(word);
    const isUnder =
      column > margin ? !afterGap || inText : !afterGap && column === margin && /^(?:[#{}\]]|-(?: |$))/.test(content);
    if (isField || isUnder || TAG.test(content.charAt(0))) end = row.lineEnd;
    // Another key, such as `Note:`, is the block's only if more of the block follows it.
    else if (afterGap || key === undefined) return { end, next: row };
    if (isField) inText = /^(?:[|>][-+\d]*|"[^"]*|'[^']*)?$/.test(value);
    afterGap = false;
  }
  return { end };
}
