import type { ToolSchema } from "../../platforms/schema";
import type { Span } from "../../questions/span";
import type { Mapping, Node } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { namesIn, toolsNamed } from "../forms/tools";
import { LIMITS } from "../limits";
import { readLiteral } from "../literal/literal";
import { bracketAfter, dialectOf } from "./call";

/** A place in a call where a key can be written. */
export interface KeyPlace {
  /** The tools of the name that is called. */
  readonly tools: readonly ToolSchema[];
  readonly dialect: WrittenSet["dialect"];
  /** The keys that lead here from the call's arguments, such as `questions`, `options`. */
  readonly path: readonly string[];
  /** The object around the cursor, without the key that is being typed. */
  readonly mapping: Mapping;
  /** Among a call's named arguments, not in braces. */
  readonly isArgument: boolean;
  /** What has been typed of the key, with its quotes. */
  readonly word: Span;
  /** A colon follows already. */
  readonly hasValue: boolean;
}

const STAND_IN = "keyBeingTyped";

/** Puts a whole entry in place of the half-typed key and reads the call again, so an unclosed call works too. */
export function keyPlaceAt(document: QuestionDocument, offset: number): KeyPlace | undefined {
  const { text } = document;
  const call = callAround(document, offset);
  if (!call) return undefined;
  const typed = /["']?\w{0,40}$/.exec(text.slice(Math.max(call.start + 1, offset - 41), offset))?.[0] ?? "";
  const quote = /^["']/.test(typed) ? `${typed.charAt(0)}?` : "";
  const ahead = text.slice(offset, offset + 60);
  const word = {
    start: offset - typed.length,
    end: offset + (new RegExp(`^\\w*${quote}`).exec(ahead)?.[0].length ?? 0),
  };
  const hasValue = /^ ?[:=]/.test(text.slice(word.end, word.end + 2));
  const before = text.slice(call.start, word.start);
  const repaired = before + STAND_IN + (hasValue ? "" : ": 0,") + text.slice(word.end, Math.max(word.end, call.end));
  const { node, positional } = readLiteral(repaired, 0, repaired.length);
  const roots = [node, ...positional];
  for (const root of roots) {
    const found = find(root, before.length, root.kind === "list" ? ["questions"] : []);
    if (!found) continue;
    const isArgument = found.mapping === node && repaired.startsWith("(");
    if (isArgument && positional.some(({ kind }) => kind === "mapping" || kind === "list")) return undefined;
    const mapping = { ...found.mapping, entries: found.mapping.entries.filter(({ key }) => key.text !== STAND_IN) };
    return { tools: call.tools, dialect: call.dialect, path: found.path, mapping, isArgument, word, hasValue };
  }
  return undefined;
}

function find(node: Node, at: number, path: readonly string[]): Pick<KeyPlace, "mapping" | "path"> | undefined {
  const holds = ({ span }: { span: Span }) => span.start <= at && at < span.end;
  if (node.kind === "list") {
    const item = node.items.find(holds);
    return item && find(item, at, path);
  }
  const entry = node.kind === "mapping" ? node.entries.find(holds) : undefined;
  if (node.kind !== "mapping" || !entry) return undefined;
  const isKey = entry.key.span.start === at && entry.key.text === STAND_IN;
  return isKey ? { mapping: node, path } : find(entry.value, at, [...path, entry.key.text]);
}

function callAround(document: QuestionDocument, offset: number) {
  const { text, sets } = document;
  const set = sets.find(({ form, span }) => form === "call" && span.start < offset && offset <= span.end);
  if (set?.call && bracketAfter(text, set.marker.end) === undefined) {
    return { ...set.span, tools: toolsNamed(set.call.tool), dialect: set.dialect };
  }
  const from = set?.span.start ?? Math.max(0, offset - LIMITS.blockSize);
  const names = namesIn(text.slice(from, offset)).filter(({ end }) => bracketAfter(text, from + end) !== undefined);
  const name = set ? names[0] : names.at(-1);
  const start = name && bracketAfter(text, from + name.end);
  if (!name || start === undefined || start >= offset) return undefined;
  const fence = document.layout.fences.find(({ content }) => content.start <= start && start < content.end);
  const end = Math.min(fence?.content.end ?? text.length, offset + LIMITS.blockSize);
  // Outside a fence, an unclosed call ends with its paragraph.
  if (offset > end || (!fence && !set && /\n\r?\n|\r\r/.test(text.slice(start, offset)))) return undefined;
  const dialect = dialectOf(text, { start: from + name.start, end: offset }, fence);
  return { start, end, tools: name.tools, dialect };
}
