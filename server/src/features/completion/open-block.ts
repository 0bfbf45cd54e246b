import { type Field, fieldOf } from "../../questions/fields";
import { itemAt } from "../../questions/span";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { isBlank } from "../../write/layout";

/**
 * The block around the cursor, line by line. Completion runs on text that is broken by definition, so it goes by
 * indents and not by what the YAML parser made of it.
 */
export interface OpenBlock {
  readonly form: "query" | "gather";
  /** Absent for a block that is only begun. */
  readonly set?: WrittenSet;
  /** What stands before a top-level key: the container's prefix and any indent of the whole body. */
  readonly margin: string;
  readonly lineEnd: string;
  /** The rows on either side of the cursor's line, without blank lines and YAML comments. */
  readonly above: readonly TypedRow[];
  readonly below: readonly TypedRow[];
  readonly current: TypedRow;
  readonly afterBlankLine: boolean;
}

export interface TypedRow {
  readonly start: number;
  /** Quote marks and indent. */
  readonly lead: string;
  /** A list's dash with the spaces after it, or nothing. */
  readonly dash: string;
  /** The length of those two. */
  readonly column: number;
  /** What follows them, up to any `-->`. */
  readonly content: string;
  readonly key?: string;
  readonly value: string;
}

export function openBlockAt(document: QuestionDocument, offset: number): OpenBlock | undefined {
  const { lines, text } = document;
  const set = itemAt(document.sets, offset, ({ span }) => span.start);
  const draft = itemAt(document.drafts, offset, ({ span }) => span.start);
  const found = draft && draft.span.start > (set?.span.start ?? -1) ? draft : set;
  if (!found?.block) return undefined;
  const { body, closed } = found.block;
  const [opener, line] = [lines.lineAt(found.marker.start), lines.lineAt(offset)];
  if (line === opener || lines.content(line).includes("<!--")) return undefined;
  // Without `-->`, the word that is being typed after the last field may not yet count as part of the block.
  if (offset > body.end && (closed || !isBlank(text.slice(body.end, lines.start(line))))) return undefined;

  const rows = (from: number, to: number) => {
    const all = Array.from({ length: Math.max(0, to - from) }, (_, index) => rowAt(document, from + index));
    return all.filter((row) => row.dash || (row.content && !row.content.startsWith("#")));
  };
  const above = rows(opener + 1, line);
  const below = rows(line + 1, lines.lineAt(closed ? body.end : found.span.end) + 1);
  const current = rowAt(document, line);
  const first = above[0] ?? (current.key === undefined ? below[0] : current);
  return {
    form: found.form === "gather" ? "gather" : "query",
    set: found === set ? set : undefined,
    margin: first?.key !== undefined && !first.dash ? first.lead : found.prefix,
    lineEnd: lines.lineEndAt(offset),
    above,
    below,
    current,
    afterBlankLine: isBlank(lines.content(line - 1)),
  };
}

function rowAt({ lines }: QuestionDocument, line: number): TypedRow {
  const [text = ""] = lines.content(line).split("-->", 1);
  const [, lead = "", dash = ""] = /^([ \t>]*)(-(?:[ \t]+|$))?/.exec(text) ?? [];
  const column = lead.length + dash.length;
  const content = text.slice(column);
  const pair = /^["']?([\w-]+)["']?[ \t]*:/.exec(content);
  const value = content.slice(pair?.[0].length).trim();
  return { start: lines.start(line), lead, dash, column, content, key: pair?.[1], value };
}

/** The top-level list that the cursor's line is in, or directly beneath. */
export interface ListPlace {
  readonly field: Field;
  /** Each item's rows, without the cursor's own. */
  readonly items: readonly (readonly TypedRow[])[];
  /** How many of them begin above the cursor's line. */
  readonly before: number;
  /** The rows of the item that the cursor's line would begin or go on with. */
  readonly own: readonly TypedRow[];
  /** The rows of the list that come after the cursor's line. */
  readonly below: readonly TypedRow[];
  /** What stands before an item's dash, and the dash with its spaces, as the author writes them. */
  readonly lead: string;
  readonly dash: string;
  /** What stands before an item's later keys. */
  readonly keyLead: string;
}

export function listAround(block: OpenBlock): ListPlace | undefined {
  const { above, below, current } = block;
  const keyAt = above.map((row) => isTopLevel(block, row)).lastIndexOf(true);
  const parent = above[keyAt];
  const field = fieldOf(block.form, parent?.key?.toLowerCase() ?? "");
  if (!field || !/^(?:#|$)/.test(parent?.value ?? "") || (field.kind !== "list" && field.kind !== "numbers"))
    return undefined;

  const upper = above.slice(keyAt + 1);
  const lower = until(below, (row) => isTopLevel(block, row));
  const isInside = current.dash !== "" && current.lead.startsWith(block.margin);
  const model = [...upper, ...lower].find((row) => row.dash) ?? (isInside ? current : undefined);
  const lead = model?.lead ?? `${block.margin}  `;
  const beginsItem = (row: TypedRow) => row.dash !== "" && row.lead.length <= lead.length;
  const items: TypedRow[][] = [];
  for (const row of [...upper, ...lower]) {
    if (beginsItem(row)) items.push([]);
    items.at(-1)?.push(row);
  }
  const begun = current.dash ? -1 : upper.map(beginsItem).lastIndexOf(true);
  const own = [...(begun < 0 ? [] : upper.slice(begun)), ...until(lower, beginsItem)];
  const before = upper.filter(beginsItem).length;
  const dash = model?.content ? model.dash : "- ";
  return { field, items, before, own, below: lower, lead, dash, keyLead: lead + " ".repeat(dash.length) };
}

export function isTopLevel({ margin }: OpenBlock, row: TypedRow): boolean {
  return !row.dash && row.lead.length <= margin.length;
}

/** The cursor's line goes on with a text above it: a block scalar, a long bare value or an open quote. */
export function isInText({ above, current }: OpenBlock): boolean {
  const lastKey = above.map((row) => row.key !== undefined).lastIndexOf(true);
  const values = above.slice(lastKey).map((row) => row.value);
  const quoted = values.join(" ");
  const isOpen = /^["']/.test(quoted) && !/^(?:"(?:[^"\\]|\\.)*"|'[^']*')/.test(quoted);
  if (isOpen && current.key === undefined) return true;
  let column = current.lead.length;
  for (const row of [...above].reverse()) {
    if (row.lead.length >= column) continue;
    if (row.column < column && row.key !== undefined && /^[^#]/.test(row.value)) return true;
    column = row.lead.length;
  }
  return false;
}

export function until(rows: readonly TypedRow[], stops: (row: TypedRow) => boolean): readonly TypedRow[] {
  const end = rows.findIndex(stops);
  return end < 0 ? rows : rows.slice(0, end);
}

export function unquoted(text: string): string {
  return text.trim().replace(/^["']|["']$/g, "");
}
