import { PORTABLE } from "../../platforms";
import { type Field, fieldMeant, FIELDS, isRequired, type Scope } from "../../questions/fields";
import type { Edit } from "../../questions/span";
import type { Completion } from "../completion";
import { fieldDocs } from "../display";
import { isTopLevel, listAround, type ListPlace, type OpenBlock, type TypedRow } from "./open-block";

/** Something to write on the cursor's line, and the indent that it needs. */
interface KeyOffer extends Omit<Completion, "span"> {
  readonly lead: string;
  /** The block is whole without it. */
  readonly optional?: boolean;
}

/** The keys that may stand on the cursor's line and are not there yet, and a whole next option or field. */
export function completeKeys(block: OpenBlock, offset: number, trigger: string | undefined): Completion[] {
  const { current } = block;
  const wordStart = current.start + current.column;
  const [, word = "", rest = ""] = /^([\w-]*)(.*)$/s.exec(current.content) ?? [];
  const isRename = current.key !== undefined;
  const isOnWord = word
    ? wordStart <= offset && offset <= wordStart + word.length
    : offset >= wordStart || !current.dash;
  const isInComment = current.content.startsWith("#") && offset > wordStart;
  if (!isOnWord || isInComment || (!isRename && /^\s*[^\s#]/.test(rest))) return [];

  const typed = word.slice(0, Math.max(0, offset - wordStart));
  // A lone dash may be the start of `-->`.
  if (trigger !== undefined && (current.dash === "-" || word.startsWith("-"))) return [];
  // Enter may just have split a line, or be making room: then the next Enter must make a line too.
  if (trigger !== undefined && !typed && (isRename || word || (trigger === "\n" && block.afterBlankLine))) return [];

  const offers = keyOffers(block, typed).filter(({ kind }) => !isRename || kind === "key");
  if (trigger !== undefined && !typed && offers.every((offer) => offer.optional)) return [];
  return offers.map(({ label, kind, detail, documentation, lead, snippet, edits, retrigger, filterText }, index) => {
    const common = { label, kind, detail, documentation, sortText: String(index).padStart(2, "0") };
    const end = wordStart + word.length;
    if (isRename) return { ...common, span: { start: wordStart, end }, snippet: label };
    // Only the part of the indent that is wrong gets replaced.
    const written = (current.lead + current.dash).slice(0, offset - current.start);
    let kept = 0;
    while (kept < written.length && written[kept] === lead[kept]) kept++;
    return {
      ...common,
      span: { start: current.start + kept, end: Math.max(end, offset) },
      snippet: lead.slice(kept) + snippet,
      filterText: written.slice(kept) + (filterText ?? label),
      edits,
      retrigger,
    };
  });
}

function keyOffers(block: OpenBlock, typed: string): KeyOffer[] {
  const { current, margin, above, below } = block;
  const list = listAround(block);
  const scope = list?.field.items;
  const column = current.lead.length;
  const topRows = [...above, ...below].filter((row) => isTopLevel(block, row));
  const topLevel = missing(block.form, topRows)
    // A key here would cut off the rows below from the list that they belong to.
    .filter((field) => !below[0] || isTopLevel(block, below[0]) || (!list && field.kind === "list") || current.key)
    .map((field) => keyOffer(block, field, margin));
  if (!list || !scope || scope === "text") return current.dash ? [] : topLevel;

  const lacking = missing(scope, list.own);
  if (current.dash) {
    // Enter leaves the cursor under an item's keys, so the dash goes back under the others.
    const keys = lacking.map((field) => keyOffer(block, field, list.lead + list.dash));
    return list.own.length > 0 ? keys : [...nextItem(block, list, scope), ...keys];
  }
  if (current.key !== undefined && column <= margin.length) return topLevel;

  const isWhole = lacking.every((field) => field.need !== "required");
  const isAtKeys = column > list.lead.length;
  const isBetweenItems = !list.below[0] || list.below[0].dash !== "";
  // Enter after `- label: …` leaves the cursor under the dash, and in a quote at the line's start.
  const goesOn =
    list.own.length > 0 && (isAtKeys || (!isWhole && (column === list.lead.length || column < margin.length)));
  const isTyped = ({ label }: KeyOffer) => typed !== "" && label.startsWith(typed);
  return [
    ...(goesOn ? lacking.map((field) => keyOffer(block, field, list.keyLead)) : []),
    ...(isBetweenItems && (isWhole || !isAtKeys || list.own.length === 0) ? nextItem(block, list, scope) : []),
    // Enter keeps an item's indent, so the key after the list is found from there too, once it is begun.
    ...(column <= margin.length ? topLevel : isWhole ? topLevel.filter(isTyped) : []),
  ];
}

/** The keys that may yet be written beside some rows, with those of the convention first. */
function missing(scope: Scope, rows: readonly TypedRow[]): Field[] {
  // A block scalar's lines lie deeper than the keys, and are text even where they look like one.
  const keyed = rows.filter((row) => row.key !== undefined);
  const column = keyed.reduce((least, row) => Math.min(least, row.column), Infinity);
  const present = keyed.filter((row) => row.column === column).map((row) => fieldMeant(scope, row.key ?? ""));
  const has = (name: string) => present.some((field) => field?.name === name);
  const decided = keyed.some((row) => row.key === "must-answer" && /^true\b/i.test(row.value));
  const isExcluded = ({ name, need }: Field) =>
    name === "must-answer" ? has("default") || has("fallback") : decided && need === "advised";
  const lacking = FIELDS[scope]
    .filter((field) => !present.includes(field) && !isExcluded(field))
    .map((field): Field =>
      field.need === "required" && !isRequired(field, has) ? { ...field, need: "optional" } : field,
    );
  return [...lacking.filter(({ isAddition }) => !isAddition), ...lacking.filter(({ isAddition }) => isAddition)];
}

function keyOffer(block: OpenBlock, field: Field, lead: string): KeyOffer {
  const { name, kind, need, items } = field;
  const common = { label: name, kind: "key", detail: need, documentation: fieldDocs(field), lead } as const;
  if (!items || items === "text") {
    return { ...common, snippet: `${name}: `, retrigger: kind !== "text", optional: need === "optional" };
  }
  if (block.below[0]?.dash) return { ...common, snippet: `${name}:` };
  const firstItems = (items === "option" ? [0, 1] : [0]).map((index) => {
    const item = itemSnippet(block, items, `${lead}    `, index + 1, index * FIELDS[items].length);
    return `${block.lineEnd}${lead}  - ${item}`;
  });
  return { ...common, snippet: `${name}:${firstItems.join("")}` };
}

function nextItem(block: OpenBlock, list: ListPlace, scope: Scope): KeyOffer[] {
  if (scope === "option" && list.items.length >= PORTABLE.maxOptions) return [];
  const keys = requiredKeys(scope);
  return [
    {
      label: `${list.items.length === 0 ? "First" : "Next"} ${scope}`,
      kind: "snippet",
      detail: keys.join(", "),
      documentation: fieldDocs(list.field),
      lead: list.lead + list.dash,
      snippet: itemSnippet(block, scope, list.keyLead, list.items.length + 1, 0),
      edits: scope === "option" ? defaultsBelow(block, list) : [],
      filterText: `${keys[0]} next ${scope}`,
    },
  ];
}

/** A new option moves those below it down, and `default` goes by their numbers. */
function defaultsBelow(block: OpenBlock, list: ListPlace): Edit[] {
  let isDefault = false;
  const rows = [...block.above, ...block.below].filter((row) => {
    if (isTopLevel(block, row)) isDefault = fieldMeant("query", row.key ?? "")?.name === "default";
    return isDefault && /^[\s\d,"'[\]]*(?:#|$)/.test(row.value);
  });
  return rows.flatMap(({ start, column, content }) =>
    [...content.replace(/#.*/, "").matchAll(/\d+/g)]
      .filter(([number]) => Number(number) > list.before && Number(number) <= list.items.length)
      .map(({ index, 0: number }) => {
        const at = start + column + index;
        return { start: at, end: at + number.length, text: String(Number(number) + 1) };
      }),
  );
}

/** An item after its dash. Its placeholders differ from the other items', so it is valid as it lands. */
function itemSnippet(block: OpenBlock, scope: Scope, keyLead: string, number: number, stops: number): string {
  const samples: Record<string, string> = {
    label: `Option ${number}`,
    description: "What it means",
    name: `field_${number}`,
    question: `Question ${number}?`,
    example: "A sample answer",
  };
  const written = block.above.concat(block.below).find(({ key, value }) => key === "question" && value)?.value ?? '"';
  const quote = /^["']/.exec(written)?.[0] ?? "";
  return requiredKeys(scope)
    .map((key, index) => `${key}: ${quote}\${${stops + index + 1}:${samples[key]}}${quote}`)
    .join(block.lineEnd + keyLead);
}

function requiredKeys(scope: Scope): string[] {
  return FIELDS[scope].filter((field) => field.need === "required").map((field) => field.name);
}
