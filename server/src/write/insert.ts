import type { Edit } from "../questions/span";
import { type Entry, entryOf, type List, type Mapping, type Node } from "../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { endOf, indentAt, insertAt, joinLines, lineEndIn, textBefore, writtenSpan } from "./layout";
import { membersOf } from "./members";
import { isInFlow, quotingOf } from "./scalar";
import { flowEntry, flowValue, type Value, yamlEntry, yamlLines } from "./value";

/** Adds `key: value` to a mapping, so that it becomes entry number `index`: by default the last. */
export function insertEntry(
  document: QuestionDocument,
  set: WrittenSet,
  mapping: Mapping,
  key: string,
  value: Value,
  index = mapping.entries.length,
): Edit[] {
  if (mapping.flow) return insertInFlow(document, set, mapping, flowEntry(set, key, value), index);
  return insertIndented(document, set, mapping, () => yamlEntry(key, value, quotingOf(set)), index);
}

/** Adds an item to a list, so that it becomes item number `index`: by default the last. */
export function insertItem(
  document: QuestionDocument,
  set: WrittenSet,
  list: List,
  value: Value,
  index = list.items.length,
): Edit[] {
  if (list.flow) return insertInFlow(document, set, list, flowValue(set, value), index);
  return insertIndented(document, set, list, (mark) => itemLines(document, set, mark, value), index);
}

/** An item of indented YAML, with as much space after its dash as the dash at `mark` has. */
export function itemLines(document: QuestionDocument, set: WrittenSet, mark: number, value: Value): string[] {
  const dash = /^- +(?=[^\s#])/.exec(document.text.slice(mark, mark + 9))?.[0] ?? "- ";
  return yamlLines(value, quotingOf(set)).map((line, index) => (index === 0 ? dash : " ".repeat(dash.length)) + line);
}

/** Gives one of a block's own fields a value, and adds the field if it is not there. */
export function setEntry(document: QuestionDocument, set: WrittenSet, key: string, value: Value): Edit[] {
  const entry = entryOf(set.node, key);
  if (entry) return [replaceValue(document, set, entry, value)];
  return set.node?.kind === "mapping" ? insertEntry(document, set, set.node, key, value) : [];
}

/** Gives an entry another value, of any kind. */
export function replaceValue(document: QuestionDocument, set: WrittenSet, entry: Entry, value: Value): Edit {
  const { start, end } = writtenSpan(document, entry.value);
  if (!set.block || isInFlow(set.node, entry.key.span.start)) {
    return { start, end, text: (document.text[start - 1] === ":" && start === end ? " " : "") + flowValue(set, value) };
  }
  const lines = yamlEntry("", value, quotingOf(set));
  const comments = commentsIn(document, entry, end);
  const isOnKeyLine = start < end && textBefore(document, start).length >= start - entry.key.span.start;
  if (lines.length === 1 && isOnKeyLine) return { start, end, text: lines.join("").slice(": ".length) + comments };
  const from = entry.key.span.end;
  const commented = lines.map((line, index) => (index === 0 ? line + comments : line));
  return { start: from, end, text: joinLines(document, from, indentAt(document, entry.key.span.start), commented) };
}

/** The YAML comments between an entry's key and `end`, as the tail of one line. */
function commentsIn({ text }: QuestionDocument, { key, value }: Entry, end: number): string {
  const leaves = (node: Node): Node[] => {
    if (node.kind === "list") return node.items.flatMap(leaves);
    return node.kind === "mapping" ? node.entries.flatMap((entry) => [entry.key, ...leaves(entry.value)]) : [node];
  };
  let from = key.span.end;
  let comments = "";
  for (const span of [...leaves(value).map((leaf) => leaf.span), { start: end, end }]) {
    for (const [comment] of text.slice(from, span.start).matchAll(/#.*/g)) comments += ` ${comment}`;
    from = Math.max(from, span.end);
  }
  return comments;
}

/** Puts another value in place of a list's item, as when a bare string becomes a label and a description. */
export function replaceItem(
  document: QuestionDocument,
  set: WrittenSet,
  list: List,
  index: number,
  value: Value,
): Edit[] {
  const item = list.items[index];
  if (!item) return [];
  const { start } = item.span;
  const text = list.flow
    ? flowValue(set, value)
    : joinLines(document, start, indentAt(document, start), yamlLines(value, quotingOf(set)));
  return [{ start, end: endOf(document, item), text }];
}

/** `linesLike` writes the new member, given where its neighbour starts. */
function insertIndented(
  document: QuestionDocument,
  set: WrittenSet,
  parent: List | Mapping,
  linesLike: (mark: number) => string[],
  index: number,
): Edit[] {
  const neighbour = membersOf(document, set, parent)[Math.max(index - 1, 0)];
  if (!neighbour) return [];
  const { mark, end, lines } = neighbour;
  const indent = indentAt(document, mark);
  const written = joinLines(document, mark, indent, linesLike(mark));
  const lineEnd = document.lines.lineEndAt(mark);
  if (index > 0) return [insertAt(lineEndIn(document, set, end), lineEnd + indent + written)];
  return [lines ? insertAt(lines.start, indent + written + lineEnd) : insertAt(mark, written + lineEnd + indent)];
}

function insertInFlow(
  document: QuestionDocument,
  set: WrittenSet,
  parent: List | Mapping,
  written: string,
  index: number,
): Edit[] {
  const members = membersOf(document, set, parent);
  const previous = members[index - 1];
  const next = members[index];
  const lineEnd = document.lines.lineEndAt(parent.span.start);
  if (next?.lines) return [insertAt(next.lines.start, `${indentAt(document, next.start)}${written},${lineEnd}`)];
  if (next) return [insertAt(next.start, `${written}, `)];
  if (!previous) return [insertAt(parent.span.start + 1, written)];
  if (!previous.lines) return [insertAt(previous.end, `, ${written}`)];
  const line = lineEnd + indentAt(document, previous.start) + written;
  if (previous.comma !== undefined) return [insertAt(previous.lines.end, `${line},`)];
  if (previous.end === previous.lines.end) return [insertAt(previous.end, `,${line}`)];
  return [insertAt(previous.end, ","), insertAt(previous.lines.end, line)];
}
