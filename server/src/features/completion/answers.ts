/** Completion of what refers to an earlier answer: the keys and labels of a `when`, and `{key}`. */
import { answerLabels, type Flow, flowOf, resolve } from "../../answers/flow";
import { scriptOf } from "../../answers/script";
import { type Span, touches } from "../../questions/span";
import type { QuestionDocument } from "../../questions/written";
import { yamlScalar } from "../../write/scalar";
import type { Completion } from "../completion";
import { oneLine } from "../display";
import { completeKeys } from "./keys";
import { isInText, isTopLevel, listAround, type OpenBlock, type TypedRow, unquoted, until } from "./open-block";

interface Cursor {
  readonly document: QuestionDocument;
  readonly block: OpenBlock;
  readonly offset: number;
  readonly trigger: string | undefined;
  /** The line's content on each side of it. */
  readonly before: string;
  readonly after: string;
  /** It is in `when: { … }`, and those two hold only its own entry. */
  readonly isInBraces?: boolean;
}

/** Undefined where the cursor is neither in a `when` nor after a brace in a text. */
export function completeAnswers(
  document: QuestionDocument,
  block: OpenBlock,
  offset: number,
  trigger: string | undefined,
): Completion[] | undefined {
  const { current } = block;
  const at = offset - current.start - current.column;
  if (at < 0) return undefined;
  const [before, after] = [current.content.slice(0, at), current.content.slice(at)];
  const cursor = { document, block, offset, trigger, before, after };
  return mentions(cursor) ?? inBraces(cursor) ?? (isInText(block) ? undefined : inWhen(cursor));
}

function inWhen(cursor: Cursor): Completion[] | undefined {
  const { block, before, offset, trigger } = cursor;
  const { above, current } = block;
  if (current.key === "when" && before.includes(":")) return afterWhen(cursor);
  const opens = (row: TypedRow | undefined): row is TypedRow => row?.key === "when" && /^(?:#|$)/.test(row.value);
  const last = above.at(-1);
  // Enter may leave the cursor under `when`, where nothing but its first entry makes sense.
  if (opens(last) && !current.dash && !current.content.includes(":")) return entryKeys(cursor, last, indentUnder(last));

  const parent = parentOf(above, current);
  if (parent && current.dash) {
    const when = parentOf(above.slice(0, above.indexOf(parent)), parent);
    if (!opens(when)) return undefined;
    const siblings = [...above, ...block.below].filter((row) => row.dash && row.lead === current.lead);
    return labels(cursor, when, typedKeyIn(parent.content), before, siblings.map(({ content }) => content).join(","));
  }
  if (!opens(parent)) return undefined;
  const value = valueIn(before);
  if (value !== undefined) return labels(cursor, parent, typedKeyIn(before), value, "");
  // After an entry, the block's next key is the likelier wish.
  const others = current.key === undefined ? completeKeys(block, offset, trigger) : [];
  return [...others, ...(trigger !== undefined && !before ? [] : entryKeys(cursor, parent, current.lead))];
}

/** On its own line, or in a field that is written in braces too. */
const WHEN_IN_BRACES = /(?:^|[{,]\s*)when:\s*\{/;

/** In these a comma or a brace ends no entry. The last may still be open. */
const ENCLOSED = /(?<![^\s:,[])(?:"[^"\n]*"|'[^'\n]*')|\[(?:"[^"\n]*"|[^\]}])*\]?/g;

function inBraces(cursor: Cursor): Completion[] | undefined {
  const { block, before, after } = cursor;
  const { above, current, below } = block;
  const when = WHEN_IN_BRACES.test(before) ? current : parentOf(above, current);
  const opener = when && WHEN_IN_BRACES.exec(when.content);
  if (!opener) return undefined;
  const upper = when === current ? [] : above.slice(above.indexOf(when));
  const lower = until(below, (row) => row.lead.length <= when.column);
  const head = [...upper.map(({ content }) => content), before].join("\n").slice(opener.index + opener[0].length);
  const text = head + [after, ...lower.map(({ content }) => content)].join("\n");
  const [bare = ""] = text.replace(ENCLOSED, (enclosed) => "_".repeat(enclosed.length)).split("}", 1);
  if (bare.length < head.length) return undefined;

  const entries = [...bare.matchAll(/(?<=^|[,\n])[^,\n]*/g)].map(({ index, 0: entry }) => {
    return { start: index, end: index + entry.length };
  });
  const own = entries.find((entry) => touches(entry, head.length));
  const typed = text.slice(own?.start, head.length).trimStart();
  // A list that goes on from the line above has its labels on no one line.
  if (typed.includes("\n")) return [];
  const rest = text.slice(head.length, Math.min(own?.end ?? 0, head.length + after.length)).trimEnd();
  const entry = { ...cursor, before: typed, after: rest, isInBraces: true };
  const value = valueIn(typed);
  if (value !== undefined) return labels(entry, when, typedKeyIn(typed), value, "");
  const taken = entries
    .filter((each) => each !== own)
    .map(({ start, end }) => typedKeyIn(text.slice(start, end).trim()));
  return keysBeside(entry, when, taken, before.endsWith(",") ? " " : "");
}

/** On the line of `when` itself, a key begins the next line. */
function afterWhen(cursor: Cursor): Completion[] {
  const { block, before, after, offset, trigger } = cursor;
  const [, gap = "", typed = ""] = /^[^:]*:(\s*)(.*)$/.exec(before) ?? [];
  if (after.trim() || (trigger !== undefined && !gap)) return [];
  const span = { start: offset - gap.length - typed.length, end: offset + after.length };
  const lead = block.lineEnd + indentUnder(block.current);
  return keyItems(earlier(cursor, block.current), span, typed).map((item) => ({
    ...item,
    snippet: `${lead}${inSnippet(yamlScalar(item.label))}: `,
    filterText: gap + item.label,
    retrigger: true,
  }));
}

function entryKeys(cursor: Cursor, when: TypedRow, lead: string): Completion[] {
  const { above, below, current } = cursor.block;
  const rows = [...above.slice(above.indexOf(when) + 1), ...below];
  const taken = until(rows, (row) => row.lead.length <= when.column).map(({ content }) => typedKeyIn(content));
  return keysBeside(cursor, when, taken, lead.slice(current.lead.length));
}

/** The keys that a `when` does not test yet, each after `gap`. */
function keysBeside(cursor: Cursor, when: TypedRow, taken: readonly string[], gap: string): Completion[] {
  const { before, after, offset, isInBraces } = cursor;
  const [rest = ""] = after.split(":", 1);
  const isRename = after.includes(":");
  const span = { start: offset - before.length, end: offset + rest.length };
  return keyItems(earlier(cursor, when), span, before)
    .filter(({ label }) => !taken.includes(label))
    .map((item) => ({
      ...item,
      snippet: gap + inSnippet(yamlScalar(item.label, "plain", isInBraces)) + (isRename ? "" : ": "),
      retrigger: !isRename,
    }));
}

/** `value` is what stands between the colon or dash and the cursor; `listed` are the other items of a dashed list. */
function labels(cursor: Cursor, when: TypedRow, key: string, value: string, listed: string): Completion[] {
  const { block, after, offset, trigger, isInBraces } = cursor;
  const dash = isInBraces ? "" : block.current.dash;
  const isInBrackets = /^\s*\[/.test(value);
  if (isInBrackets && value.includes("]")) return [];
  const typed = (isInBrackets ? (value.split(/[[,]/).at(-1) ?? "") : value).trimStart();
  const [rest = ""] = after.split(isInBrackets ? /\s*[,\]]/ : /\s+#|\s*$/, 1);
  const isTight = value === "" ? dash.length < 2 : value.endsWith(",");
  const others = isInBrackets ? value.slice(0, value.length - typed.length) + after.slice(rest.length) : listed;
  const taken = others.split(/[[\],]/).map(unquoted);
  const stops = earlier(cursor, when);
  const meant = stops[0] ? resolve({ byKey: stops[0].byKey, index: stops.length }, key) : [];
  const all = [...new Set([...meant].reverse().flatMap(answerLabels))];
  const isFinished = all.includes(unquoted(typed + rest));
  // After a finished label, and after a colon that a list may follow, Enter must make a new line.
  if (trigger !== undefined && (isFinished || (isTight && !isInBrackets))) return [];
  const span = { start: offset - typed.length, end: offset + rest.length };
  const items = all
    .filter((label) => label && !taken.includes(label))
    .map((label) => ({
      label,
      snippet: (isTight ? " " : "") + inSnippet(yamlScalar(label, "plain", isInBrackets || isInBraces)),
      filterText: (isFinished ? typed : (/^["']/.exec(typed)?.[0] ?? "")) + label,
    }));
  const mayList = items.length > 1 && !dash && (value + after).trim() === "";
  const list = { label: "[…]", detail: "Any of several", snippet: `${isTight ? " " : ""}[$1]`, retrigger: true };
  return [...items, ...(mayList ? [list] : [])].map((item, index) => {
    return { ...item, kind: "value", span, sortText: rank(index) };
  });
}

function mentions(cursor: Cursor): Completion[] | undefined {
  const { block, before, after, offset } = cursor;
  const typed = /(?<![{$])\{([\p{L}\p{N}_-]*)$/u.exec(before)?.[1];
  if (typed === undefined) return undefined;
  const owner = isInText(block) ? block.above.filter(({ key }) => key).at(-1) : block.current;
  if (!owner?.key || !["question", "prompt", "description"].includes(owner.key)) return undefined;
  const [rest = ""] = /^[\p{L}\p{N}_-]*\}?/u.exec(after) ?? [];
  // At the start of a bare value YAML would read the braces as a mapping.
  const isFirst = owner === block.current && /^[^:]*:\s*\{[^{]*$/.test(before);
  const tail = isFirst ? after.slice(rest.length) : "";
  const span = { start: offset - typed.length - 1, end: offset + rest.length + tail.length };
  return keyItems(earlier(cursor, owner), span, typed)
    .filter(({ label }) => /^[\p{L}\p{N}_ .-]+$/u.test(label))
    .map((item) => {
      const mention = inSnippet(`{${item.label}}`);
      const snippet = isFirst ? `"${mention}$1${inSnippet(yamlScalar(tail, "double").slice(1))}` : mention;
      return { ...item, snippet, filterText: `{${item.label}` };
    });
}

/** The keys that begin as typed, the nearest first. */
function keyItems(stops: Flow, span: Span, typed: string): Omit<Completion, "snippet">[] {
  const byKey = new Map(stops.filter(({ continues }) => !continues).map((stop) => [stop.key, stop]));
  return [...byKey.values()]
    .filter(({ key }) => key.toLowerCase().startsWith(unquoted(typed).toLowerCase()))
    .sort((a, b) => b.index - a.index)
    .map(({ key, question }, index) => {
      return { label: key, kind: "value", detail: oneLine(question.text, 80), span, sortText: rank(index) };
    });
}

/** The stops that are answered before a row's text or condition is looked at. */
function earlier({ document, block }: Cursor, row: TypedRow): Flow {
  const { current, form, set } = block;
  const list = form === "gather" && !isTopLevel(block, row) ? listAround(block) : undefined;
  const beginsItem = list && current.dash !== "" && current.lead.length <= list.lead.length;
  const fields = list ? list.before - (beginsItem ? 0 : 1) : 0;
  return flowOf(scriptOf(document)).filter(({ place }) => {
    const own = document.sets[place.set];
    return own === set ? place.question < fields : own !== undefined && own.span.start < row.start;
  });
}

/** The row that another is nested in. A list's dashes may stand right under their key. */
function parentOf(above: readonly TypedRow[], row: TypedRow): TypedRow | undefined {
  const column = row.lead.length + (row.dash ? 1 : 0);
  return above.filter((each) => each.column < column).at(-1);
}

function indentUnder({ lead, dash }: TypedRow): string {
  return lead + " ".repeat(dash.length + 2);
}

function typedKeyIn(content: string): string {
  return unquoted(/^(?:"[^"]*"|'[^']*'|[^:]*)/.exec(content)?.[0] ?? "");
}

/** What follows an entry's colon, if it has one yet. */
function valueIn(entry: string): string | undefined {
  return /^(?:"[^"]*"|'[^']*'|[^:]*):(.*)$/.exec(entry)?.[1];
}

function inSnippet(text: string): string {
  return text.replace(/[$\\]/g, "\\$&");
}

/** After the block's own keys, which sort by two digits. */
function rank(index: number): string {
  return `9${String(index).padStart(5, "0")}`;
}
