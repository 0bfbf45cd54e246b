import type { Document, ParsedNode } from "yaml";
import { type Scope, fieldMeant, fieldOf, withFieldsMeant } from "../../questions/fields";
import { LIMITS } from "../limits";
import type { Entry, List, Mapping, Node, Scalar } from "../../questions/syntax";
import { type Body, FAULT_WEIGHT, MOST_FIELDS, OverLimit } from "./body";
import { Brackets } from "./brackets";
import { readKey } from "./keys";
import { yaml } from "./library";
import type { Row } from "./rows";
import { type Slot, plain } from "./values";

const NUMBERS = /^\[ *(?:\d+ *(?:, *\d+ *)*)?\](?=$| +#)/;

/** Reads a value in brackets or braces. Nothing, where it is only a text that starts with one. */
export function readFlow(body: Body, row: Row, at: number, slot: Slot): Node | undefined {
  const { text } = body;
  const numbers = NUMBERS.exec(text.slice(at, row.end))?.[0];
  if (numbers) return numberList(body, numbers, at);

  // The same length as the text, so that the parser's offsets are the text's.
  let source = text.slice(at, row.lineEnd);
  let end = row.end;
  let index = body.index;
  const brackets = new Brackets((depth) => body.checkDepth(slot.depth + depth));
  brackets.add(source);
  for (let blanks = "", next; brackets.depth > 0 && (next = body.rows[index]); index++) {
    blanks += "\n";
    if (next.at === next.end) continue;
    if (next.indent <= slot.column && (readKey(text, next) || text[next.at] === "-")) break;
    const line = text.slice(next.at, next.lineEnd);
    source += blanks.padEnd(next.at - at - source.length) + line;
    blanks = "";
    end = next.end;
    brackets.add(line);
  }
  body.values += FAULT_WEIGHT + (source.length >> 2);

  const { contents, errors } = parse(source);
  body.values += FAULT_WEIGHT * errors.length;
  const isFlow = (yaml().isSeq(contents) || yaml().isMap(contents)) && contents.flow;
  const isText = slot.field ? slot.field.kind === "text" : slot.depth > 0 && !source.includes(":");
  if ((errors[0] || !isFlow) && isText) return undefined;
  body.index = index;
  if (!errors[0] && isFlow) return convert(body, contents, at, at, slot.scope);

  const [from, to] = errors[0]?.pos ?? [0, 1];
  const detail = /end with a ([\]}])/.exec(errors[0]?.message ?? "")?.[1];
  const start = detail ? at : Math.min(at + from, end - 1);
  const repair = detail && errors.length === 1 ? [{ start: end, end, text: detail }] : undefined;
  body.report({
    cause: "brackets",
    span: { start, end: detail ? at + 1 : Math.min(Math.max(at + to, start + 1), end) },
    detail,
    repair,
  });
  body.partial = true;
  return { kind: "unknown", span: { start: at, end }, source: text.slice(at, end) };
}

/** The parser also nests for each colon or dash of `a: b: c`, where there is no bracket to count. */
function parse(source: string): Document.Parsed {
  try {
    return yaml().parseDocument(source, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  } catch (error) {
    throw error instanceof RangeError ? new OverLimit(`is nested more than ${LIMITS.nesting} deep`) : error;
  }
}

function numberList(body: Body, source: string, at: number): List {
  const items = [...source.matchAll(/\d+/g)].map(({ 0: digits, index }) =>
    plain({ start: at + index, end: at + index + digits.length }, digits),
  );
  body.values += items.length;
  return { kind: "list", span: { start: at, end: at + source.length }, items, flow: true };
}

/** `offset` is where the parsed source starts; `emptyAt` is where a value that is left out would be. */
function convert(body: Body, node: ParsedNode | null, offset: number, emptyAt: number, scope?: Scope, depth = 0): Node {
  const { isAlias, isMap, isSeq } = yaml();
  if (!node?.range) return plain({ start: emptyAt, end: emptyAt }, "");
  body.checkDepth(depth);
  body.values++;
  const span = { start: offset + node.range[0], end: offset + node.range[1] };
  const source = body.text.slice(span.start, span.end);
  if (isAlias(node)) {
    const target = body.alias(node.source, span);
    if (!target) body.report({ cause: "leading-mark", span, detail: "*", scalar: plain(span, source) });
    return target ?? plain(span, source);
  }

  if (isSeq(node) || isMap(node)) body.values += FAULT_WEIGHT * Math.max(node.items.length - MOST_FIELDS, 0);
  const read = (): Node => {
    if (isSeq(node)) {
      const items = node.items.map((item) => convert(body, item, offset, span.start, scope, depth + 1));
      return { kind: "list", span, items, flow: true };
    }
    if (isMap(node)) {
      const entries: Entry[] = [];
      for (const pair of node.items) {
        const written = convert(body, pair.key, offset, span.start, undefined, depth + 1);
        const key =
          written.kind === "scalar"
            ? written
            : plain(written.span, body.text.slice(written.span.start, written.span.end));
        const items = scope && fieldMeant(scope, key.text)?.items;
        const value = convert(body, pair.value, offset, key.span.end, items === "text" ? undefined : items, depth + 1);
        const previous = entries.at(-1);
        const whole = scope && !pair.value && previous && uncut(body, scope, previous, key);
        if (whole) entries[entries.length - 1] = whole;
        else entries.push({ span: { start: key.span.start, end: value.span.end }, key, value });
      }
      const mapping: Mapping = { kind: "mapping", span, entries, flow: true };
      return scope ? withFieldsMeant(mapping, scope) : mapping;
    }
    const style: Scalar["style"] =
      node.type === "QUOTE_DOUBLE" ? "double" : node.type === "QUOTE_SINGLE" ? "single" : "plain";
    return { kind: "scalar", span, text: node.source, style };
  };
  return node.anchor ? body.anchor(node.anchor, read) : read();
}

/** In `{description: Small, but fast}` the comma ends the text, and YAML takes the rest for a key with no value. */
function uncut(body: Body, scope: Scope, entry: Entry, rest: Scalar): Entry | undefined {
  const { value } = entry;
  const isText = value.kind === "scalar" && value.style === "plain" && value.text !== "" && rest.style === "plain";
  if (!isText || fieldMeant(scope, entry.key.text)?.kind !== "text" || fieldOf(scope, rest.text)) return undefined;
  const gap = body.text.slice(value.span.end, rest.span.start);
  if (!/^ *, *$/.test(gap)) return undefined;
  const scalar = plain({ start: value.span.start, end: rest.span.end }, value.text + gap + rest.text);
  const last = body.faults.at(-1);
  const earlier = last?.scalar === value ? body.faults.pop() : undefined;
  const span = { start: value.span.end, end: rest.span.end };
  body.report({ cause: "cutting-comma", span, detail: value.text, ...earlier, scalar });
  return { span: { start: entry.span.start, end: span.end }, key: entry.key, value: scalar };
}
