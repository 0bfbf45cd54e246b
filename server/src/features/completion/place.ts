import { fieldOf, type Field } from "../../questions/fields";
import type { OpenBlock, Row } from "./open-block";

/** The top-level list that the cursor's line is in, or directly beneath. */
export interface ListPlace {
  readonly field: Field;
  /** Each item's rows, without the cursor's own. */
  readonly items: readonly (readonly Row[])[];
  /** How many of them begin above the cursor's line. */
  readonly before: number;
  /** The rows of the item that the cursor's line would begin or go on with. */
  readonly own: readonly Row[];
  /** The rows of the list that come after the cursor's line. */
  readonly below: readonly Row[];
  /** What stands before an item's dash, and the dash with its spaces, as the author writes them. */
  readonly lead: string;
  readonly dash: string;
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
  const beginsItem = (row: Row) => row.dash !== "" && row.lead.length <= lead.length;
  const items: Row[][] = [];
  for (const row of [...upper, ...lower]) {
    if (beginsItem(row)) items.push([]);
    items.at(-1)?.push(row);
  }
  const begun = current.dash ? -1 : upper.map(beginsItem).lastIndexOf(true);
  const own = [...(begun < 0 ? [] : upper.slice(begun)), ...until(lower, beginsItem)];
  const before = upper.filter(beginsItem).length;
  return { field, items, before, own, below: lower, lead, dash: model?.content ? model.dash : "- " };
}

export function isTopLevel({ margin }: OpenBlock, row: Row): boolean {
  return !row.dash && row.lead.length <= margin.length;
}

/** The cursor's line goes on with a text above it: a block scalar, a long bare value or an open quote. */
export function isInText({ above, current }: OpenBlock): boolean {
  const lastKey = above.map((row) => row.key !== undefined).lastIndexOf(true);
  const quoted = above
    .slice(lastKey)
    .map((row) => row.value)
    .join(" ");
  const isOpen = /^["']/.test(quoted) && !/^(?:"(?:[^"\\]|\\.)*"|'[^']*')/.test(quoted);
  if (isOpen && current.key === undefined) return true;
  let column = current.lead.length;
  for (const row of [...above].reverse()) {
    if (row.lead.length >= column) continue;
    const isDeeper = row.lead.length + row.dash.length < column;
    if (isDeeper && row.key !== undefined && /^[^#]/.test(row.value)) return true;
    column = row.lead.length;
  }
  return false;
}

function until(rows: readonly Row[], stops: (row: Row) => boolean): readonly Row[] {
  const end = rows.findIndex(stops);
  return end < 0 ? rows : rows.slice(0, end);
}
