import type { Span } from "../../questions/span";
import type { Entry, List, Mapping, Node, Scalar } from "../../questions/syntax";
import { LIMITS } from "../limits";
import { Scanner } from "./scanner";
import { readString } from "./strings";

// Authors mix JavaScript, Python, JSON and prose in one call, inside block quotes. A JavaScript parser needs
// that text rewritten first and a second, loose pass; this reads it in place, once, with nothing to load.

export interface Literal {
  /** Brackets give a list or a mapping. Round ones give their named arguments, as a mapping. */
  readonly node: List | Mapping;
  /** The arguments that have no name. */
  readonly positional: readonly Node[];
  /** Every bracket and quote was closed as it should be. */
  readonly sound: boolean;
  readonly effort: Effort;
}

/** What reading a literal took. */
export interface Effort {
  /** How many values it holds, at any depth. */
  readonly values: number;
  /** How far it was read, comments included. */
  readonly length: number;
  /** It was still open at the limit. */
  readonly cutShort: boolean;
  /** How far in it passed `LIMITS.nesting`. */
  readonly tooDeep?: number;
}

const LETTER = "A-Za-z_$\\u00c0-\\u1fff\\u3040-\\ud7ff";
const LITERAL_KEY = new RegExp(
  `(?:[${LETTER}][${LETTER}\\d-]{0,60}|"[^"\\r\\n]{0,60}"|'[^'\\r\\n]{0,60}'|“[^”\\r\\n]{0,60}”)[ \\t]{0,40}(?::|=(?![=>]))`,
  "y",
);
const CONSTANT = /(?:true|false|null|True|False|None|-?\d+(?:\.\d+)?)\b/y;
const NEXT_ITEM = /[{"'“]|\.{3}|…/y;
const ELLIPSIS = /\.{3}|…/;
/** An ellipsis, or a bar between two items. It leaves their number open, and needs no comma. */
const OPEN_GAP = /(?:\.{3}|…)(?=[ \t]*[\r\n]| [{"])|\|(?= \{)/y;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/**
 * Reads from an opening bracket to its partner, or from a key to the last of its siblings.
 * Whatever is not a literal becomes an unknown node, and nothing is run.
 */
export function readLiteral(text: string, start: number, limit: number): Literal {
  const reader = new LiteralReader(text, start, limit);
  const { node, positional } = reader.group(0);
  const { values, sound, tooDeep, at } = reader;
  const effort = { values, length: at - start, cutShort: !sound && at >= limit, tooDeep: tooDeep && tooDeep - start };
  return { node, positional, sound, effort };
}

class LiteralReader extends Scanner {
  sound = true;
  values = 0;
  tooDeep?: number;

  group(depth: number): Pick<Literal, "node" | "positional"> {
    const start = this.at;
    const closer = CLOSERS[this.peek()];
    if (closer) this.at++;
    const firstComment = this.comments.length;
    const entries: Entry[] = [];
    const items: Node[] = [];
    const remarks: Span[] = [];
    let end = this.at;
    let seen = firstComment;
    let closed = !closer;
    for (;;) {
      this.skip();
      for (const comment of this.comments.slice(seen)) remarks.push(comment);
      seen = this.comments.length;
      const char = this.peek();
      if (char === ",") {
        this.at++;
        continue;
      }
      if (char === closer) [closed, end] = [true, ++this.at];
      if (char === "" || ")]}".includes(char)) break;
      const key = closer === "]" ? undefined : this.match(LITERAL_KEY);
      if (!key && (!closer || this.startsProse())) {
        this.halt();
        break;
      }
      this.values++;
      if (key) entries.push(this.entry(key, depth));
      else items.push(this.value(depth, closer === "]"));
      end = (key ? entries.at(-1) : items.at(-1))?.span.end ?? end;
      while (seen < this.comments.length && (this.comments[seen]?.start ?? end) < end) seen++;
    }
    this.sound &&= closed;
    const span = { start, end };
    const said = (pattern: RegExp) => remarks.some((remark) => pattern.test(this.text.slice(remark.start, remark.end)));
    if (closer === "]") {
      // In a list that is all but empty, any comment stands for the items.
      const elided = items.some((item) => item.kind === "unknown") || said(items.length < 2 ? /./ : ELLIPSIS);
      return { node: { kind: "list", span, items, flow: true, open: !closed || elided }, positional: [] };
    }
    const elided = items.some((item) => closer === "}" || item.kind === "unknown") || said(ELLIPSIS);
    return { node: { kind: "mapping", span, entries, flow: true, open: !closed || elided }, positional: items };
  }

  /** Words that start a line after a blank one are the text after an unclosed call. */
  private startsProse(): boolean {
    return /(?:\n\r?\n|\r\r)$/.test(this.text.slice(Math.max(0, this.at - 3), this.at)) && !this.match(NEXT_ITEM);
  }

  private entry(written: string, depth: number): Entry {
    const start = this.at;
    const name = written.slice(0, -1).trimEnd();
    const style = /^["“]/.test(name) ? "double" : name.startsWith("'") ? "single" : "plain";
    const text = style === "plain" ? name : name.slice(1, -1);
    const key: Scalar = { kind: "scalar", span: { start, end: start + name.length }, text, style };
    const afterColon = (this.at += written.length);
    this.skip();
    const missing = ",)]}".includes(this.peek()) || (this.linesSkipped > 0 && this.match(LITERAL_KEY));
    const value = missing ? this.unknown(afterColon, afterColon) : this.value(depth, false);
    return { span: { start, end: value.span.end }, key, value };
  }

  private value(depth: number, inList: boolean): Node {
    const start = this.at;
    const gap = this.match(OPEN_GAP);
    if (gap) return this.unknown(start, (this.at += gap.length));
    const node = this.primary(depth, inList);
    if (node) {
      this.skip();
      const char = this.peek();
      if (",)]}".includes(char) || (inList && this.match(OPEN_GAP))) return node;
      // The comma is missing, and the next item begins.
      if (
        this.match(LITERAL_KEY) ||
        char === "{" ||
        (this.linesSkipped > 0 && !this.match(/[+|?:%]|\.\w|(?:if|for|or) /y))
      ) {
        return node;
      }
    }
    return this.unknown(start, Math.max(this.skipCode(), node?.span.end ?? start));
  }

  private primary(depth: number, inList: boolean): Node | undefined {
    const start = this.at;
    const char = this.peek();
    if (char in CLOSERS) {
      if (depth >= LIMITS.nesting) {
        this.tooDeep ??= start;
        return undefined;
      }
      const { node, positional } = this.group(depth + 1);
      if (char !== "(") return node;
      return positional.length === 1 && positional[0]?.kind === "scalar"
        ? positional[0]
        : this.unknown(start, node.span.end);
    }
    const constant = this.match(CONSTANT);
    if (constant === undefined) return this.string(inList);
    return { kind: "scalar", span: { start, end: (this.at += constant.length) }, text: constant, style: "plain" };
  }

  /** One string, or several that are joined by `+` or, as in Python, by standing side by side. */
  private string(inList: boolean): Node | undefined {
    const start = this.at;
    let part = readString(this.text, start, this.limit);
    if (!part) return undefined;
    const { style } = part;
    let text = "";
    let end = start;
    while (part) {
      text += part.text;
      this.sound &&= part.sound;
      end = this.at = part.end;
      const comments = this.comments.length;
      this.skip();
      const plus = this.peek() === "+";
      if (plus) {
        this.at++;
        this.skip();
      }
      const joined = plus || (!inList && this.peek() !== "`" && !this.match(LITERAL_KEY));
      part = joined && this.peek() ? readString(this.text, this.at, this.limit) : undefined;
      if (!part) [this.at, this.comments.length] = [end, comments];
    }
    return { kind: "scalar", span: { start, end }, text, style };
  }

  private unknown(start: number, end: number): Node {
    return { kind: "unknown", span: { start, end }, source: this.text.slice(start, end) };
  }
}
