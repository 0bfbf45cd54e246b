import type * as Yaml from "yaml";
import { withCommas } from "../../questions/count";
import { FIELDS, type Field, type Scope, fieldMeant, fieldOf, withFieldsMeant } from "../../questions/fields";
import type { Span } from "../../questions/span";
import { type Entry, type Mapping, type Node, type Scalar, entryOf } from "../../questions/syntax";
import { LIMITS } from "../limits";
import { TAG } from "./body";

/** Thrown to give up on one block. */
export class OverLimit extends Error {}

/** A diagnostic takes about as much time and memory as this many values. */
export const FAULT_WEIGHT = 8;

/** At this rate a file's aliases stand for no more text than a file may hold. */
export const CHARACTERS_A_VALUE = 25;

/** Past this many items, each is likely to raise a diagnostic. */
const MOST_ITEMS = 5;

const STYLES = {
  PLAIN: "plain",
  QUOTE_SINGLE: "single",
  QUOTE_DOUBLE: "double",
  BLOCK_LITERAL: "literal",
  BLOCK_FOLDED: "folded",
} as const;

/** What `yaml` reads in a block's body, and how well that fits the table of fields. */
export class Tree {
  readonly node?: Node;
  /** The first place that `yaml` refuses. */
  error?: number;
  /** Where a key is unknown, repeated or missing, or a value is of the wrong kind. */
  readonly misfits: number[] = [];
  /** The misfits that are one wrong word, such as a label for a default's number. No other line is to blame. */
  readonly wrongWords = new Set<number>();
  /** Texts in quotes or under `|` or `>`, and brackets: what is in them is no row of the block. */
  private readonly enclosed: Span[] = [];
  /** The keys and values, which bound the memory that the block takes. */
  values = 0;
  private readonly anchors = new Map<string, { node: Node; values: number; size: number }>();
  private readonly aliased = { values: 0, size: 0 };

  constructor(
    private readonly text: string,
    form: Scope,
  ) {
    const [document, second] = documentsOf(text);
    for (const { pos } of document?.errors ?? []) this.refuse(pos[0]);
    if (second) this.refuse(second.range[0]);
    this.values += document?.errors.length ?? 0;
    const node = this.convert(document?.contents, 0, form);
    if (node.kind === "mapping") this.node = node;
    else if (node.span.start < node.span.end) this.refuse(node.span.start);
  }

  encloses(offset: number): boolean {
    return this.enclosed.some(({ start, end }) => start < offset && offset < end);
  }

  private refuse(at: number): void {
    this.error = Math.min(at, this.error ?? at);
  }

  /** A value that is left out stands at `emptyAt`. `scope` has the fields of the mappings in it. */
  private convert(written: Yaml.ParsedNode | null | undefined, emptyAt: number, scope?: Scope): Node {
    const { isAlias, isMap, isScalar, isSeq } = yaml();
    const { values } = this;
    const { size } = this.aliased;
    this.values++;
    if (!written || written.range[0] === written.range[1]) return plainScalar({ start: emptyAt, end: emptyAt }, "");
    const start = written.range[0];
    const span = { start, end: start + this.text.slice(start, written.range[1]).trimEnd().length };
    if (isAlias(written)) return this.alias(written.source, span);

    let node: Node;
    if (isMap(written)) node = this.mapping(written, span, scope);
    else if (isSeq(written)) node = this.list(written, span, scope);
    else if (TAG.test(written.source)) node = { kind: "unknown", span, source: written.source };
    else node = { kind: "scalar", span, text: written.source, style: STYLES[written.type ?? "PLAIN"] };
    if ("flow" in node ? node.flow : "style" in node && node.style !== "plain")
      this.enclosed.push({ start, end: written.range[1] });
    // The package names the place where an open quote's text ends, which may be the end of the block.
    if (isScalar(written) && written.type?.startsWith("QUOTE") && (this.error ?? Infinity) <= written.range[1])
      this.refuse(start);
    if (written.anchor) {
      const whole = node.span.end - start + this.aliased.size - size;
      this.anchors.set(written.anchor, { node, values: this.values - values, size: whole });
    }
    return node;
  }

  private list({ items: written, flow = false }: Yaml.YAMLSeq.Parsed, span: Span, scope?: Scope): Node {
    const items = written.map((item) =>
      this.convert(item, flow ? item.range[0] : this.text.lastIndexOf("-", item.range[0]) + 1, scope),
    );
    this.values += FAULT_WEIGHT * Math.max(items.length - MOST_ITEMS, 0);
    for (const item of items) {
      if (scope && item.kind !== "mapping" && item.kind !== "unknown") this.noteMissing(item, scope);
    }
    return { kind: "list", span: flow ? span : spanOver(span, items), items, flow };
  }

  private mapping({ items, flow = false }: Yaml.YAMLMap.Parsed, span: Span, scope?: Scope): Node {
    const entries: Entry[] = [];
    for (const pair of items) {
      const read = this.convert(pair.key, pair.key?.range[0] ?? span.start);
      const key =
        read.kind === "scalar" ? read : plainScalar(read.span, this.text.slice(read.span.start, read.span.end));
      const inner = scope && fieldMeant(scope, key.text)?.items;
      const afterColon = pair.value ? this.text.indexOf(":", key.span.end) + 1 : 0;
      const value = this.convert(pair.value, Math.max(afterColon, key.span.end), inner === "text" ? undefined : inner);
      if (read.kind !== "unknown") entries.push({ span: { start: key.span.start, end: value.span.end }, key, value });
    }
    const open = entries.length < items.length && { open: true };
    const mapping: Mapping = { kind: "mapping", span: flow ? span : spanOver(span, entries), entries, flow, ...open };
    if (!scope) return mapping;

    const seen = new Set<string>();
    for (const { key, value } of entries) {
      const field = seen.has(key.text) ? undefined : fieldOf(scope, key.text);
      seen.add(key.text);
      if (!field || !fitsField(value, field)) {
        this.misfits.push(key.span.start);
        const isWord = value.kind === "scalar" && /^.+$/.test(this.text.slice(key.span.end + 1, value.span.end));
        if (field && field.kind !== "list" && isWord) this.wrongWords.add(key.span.start);
      }
      if (!field || value.span.start === value.span.end) this.values += FAULT_WEIGHT;
    }
    const named = withFieldsMeant(mapping, scope);
    this.noteMissing(named, scope);
    return named;
  }

  private noteMissing(node: Node, scope: Scope): void {
    for (const { name, need } of FIELDS[scope]) {
      if (need === "required" && !entryOf(node, name)) this.misfits.push(node.span.start);
    }
  }

  /** What an alias stands for, at the alias's own place. Each is drawn and sent as the whole text. */
  private alias(name: string, span: Span): Node {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      this.refuse(span.start);
      return plainScalar(span, `*${name}`);
    }
    this.values += anchor.values + Math.floor(anchor.size / CHARACTERS_A_VALUE);
    if ((this.aliased.values += anchor.values) > LIMITS.aliasedValues)
      throw new OverLimit(`has aliases that stand for more than ${withCommas(LIMITS.aliasedValues)} values`);
    if ((this.aliased.size += anchor.size) > LIMITS.blockSize)
      throw new OverLimit(`has aliases that stand for more than ${withCommas(LIMITS.blockSize)} characters`);
    return { ...anchor.node, span };
  }
}

/** The package's three stages, so that it is stopped at the depth that would overflow the last one's stack. */
function documentsOf(text: string): Yaml.Document.Parsed[] {
  const { Composer, Lexer, Parser } = yaml();
  const parser = new Parser();
  const tokens: Yaml.CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // Only the first error is of use, and each costs a stack trace.
    if (tokens.at(-1)?.type === "error") break;
    // Beside the lists and mappings, the stack holds the document and one text.
    if (parser.stack.length > LIMITS.nesting + 2) throw new OverLimit(`is nested more than ${LIMITS.nesting} deep`);
  }
  return [...new Composer({ schema: "failsafe", uniqueKeys: false }).compose([...tokens, ...parser.end()])];
}

let library: typeof Yaml | undefined;

/** Most files have no block, and never wait for the package to load. */
function yaml(): typeof Yaml {
  return (library ??= require("yaml") as typeof Yaml);
}

function fitsField(value: Node, { kind, values }: Field): boolean {
  if (value.kind === "unknown") return true;
  if (kind === "list") return value.kind === "list";
  const parts = kind === "numbers" && value.kind === "list" ? value.items : [value];
  if (kind === "numbers") return parts.every((part) => part.kind === "scalar" && /^\d+$/.test(part.text));
  if (kind === "word") return value.kind === "scalar" && (values ?? []).some(({ name }) => name === value.text);
  return kind !== "text" || (value.kind === "scalar" && value.text !== "");
}

/** The package counts the comments below a list or mapping as part of it. */
function spanOver({ start, end }: Span, parts: readonly { span: Span }[]): Span {
  return { start, end: parts.at(-1)?.span.end ?? end };
}

function plainScalar(span: Span, text: string): Scalar {
  return { kind: "scalar", span, text, style: "plain" };
}
