import { spanOf, type Span } from "../../questions/span";
import type { List } from "../../questions/syntax";
import type { Arrangement, Caveat, WrittenOption } from "../../questions/written";
import { optionFrom, optionsOf } from "../forms/question";
import { inlineOptions } from "./inline";
import { optionsIn, type ReadOption } from "./option";
import { scalarIn } from "./pairs";
import { cellsOf, follows, isQuestionKey, type Item, type Row, type Rows } from "./rows";
import { ENDS_IN_COLON, CONDITION, INSTRUCTION, OPTIONS_COLUMN } from "./words";

/** Things written one after another, which may be a question's options. */
export interface OptionRun {
  readonly node: List;
  readonly options: readonly WrittenOption[];
  readonly arrangement: Arrangement;
  /** How each label is set apart from the rest of its item, where all are. */
  readonly labels?: "quoted" | "stressed";
  readonly caveat?: Caveat;
  /** The rows of each item, where it is a list or a table. */
  readonly items: readonly Item[];
}

/** The last option is often left bare. */
export const OTHER = /^other\b/i;
const AFTERWORD = /^\W*(?:default|note|if\b[^:]*:\W*\s[^"`])/i;
/** A line of a list is kept as a row, a label and a description. */
const ROW_COST = 3;
/** A run with marks goes on at its next mark, after as many rows of other text. */
const LONGEST_ASIDE = 4;

/** The options that follow a key on its own line: an array, or a run in words. */
export function runInValue({ text, page }: Rows, value: Span): OptionRun | undefined {
  const bracket = /^\s*`?\[(?=\s*(?:["'{\]]|$))/.exec(text.slice(value.start, value.end))?.[0].length;
  if (bracket === undefined) return inlineRun(text, inlineOptions(text, value));
  const start = value.start + bracket - 1;
  const { node } = page.literalAt({ start, end: page.limitAt(start) });
  if (node.kind !== "list") return undefined;
  const options = optionsOf(node);
  const goesOn = node.open || /^\s*\+/.test(text.slice(node.span.end, value.end));
  const caveat = goesOn ? ({ kind: "template", span: node.span } as const) : conditionIn(text, node.span);
  return { node, options, arrangement: "lines", labels: "quoted", caveat, items: [] };
}

export function inlineRun(text: string, options: ReadOption[] | undefined): OptionRun | undefined {
  const [first, last] = [options?.[0], options?.at(-1)];
  if (!options || !first || !last) return undefined;
  const start = Math.min(first.markSpan?.start ?? Infinity, first.span.start);
  // A button's brackets, or the bold around a first mark, belong to the run.
  const before = /(?:\[|\*\*)?$/.exec(text.slice(start - 2, start))?.[0] ?? "";
  const span = { start: start - before.length, end: last.span.end + (text[last.span.end] === "]" && before ? 1 : 0) };
  return runOf(text, options, span, before === "[" ? "fixed" : "inline", []);
}

/** The list or table that begins at a row. */
export function runFrom(rows: Rows, first: Row): OptionRun | undefined {
  if (first.kind === "cells") return tableFrom(rows, first);
  if (first.kind !== "text") return undefined;
  const { text } = rows;
  const inOneRow = first.mark && inlineOptions(text, first.body, false);
  if (inOneRow?.[1]?.letter) return inlineRun(text, inOneRow);

  const { items, aside } = itemsFrom(rows, first);
  const heads = items.map(([head]) => head);
  const bodies = heads.map(({ body }) => body);
  const read = optionsIn(text, bodies).map((option, at) => withRows(text, option, items[at] as Item));
  const count = optionsAmong(read, heads);
  const options = read.slice(0, count);
  const span = { start: first.start, end: options.at(-1)?.span.end ?? first.end };
  const isTagged = first.bullet === "<option";
  const run = runOf(text, options, span, aside || isTagged ? "fixed" : "lines", items);
  // Among labels in quotes, a bare sentence says how to make one.
  const hasQuoted = options.some(({ labelNode }) => labelNode?.style === "double");
  const recipe = options.findIndex(({ label, setApart }) => hasQuoted && !setApart && label.split(" ").length > 4);
  // What to do on each answer may follow in the same list. Any other item might have been an option.
  const left = heads[recipe] ?? heads[count] ?? (first.mark || isTagged ? undefined : aside);
  const isEcho = read[count]?.label === read[0]?.label || AFTERWORD.test(left?.words ?? "");
  return left && (count === 0 || !isEcho) ? { ...run, caveat: { kind: "half-read", span: left.body } } : run;
}

/** A row's siblings in its own style, each with the rows below it. `aside` is the first other text among them. */
function itemsFrom(rows: Rows, first: Row): { items: Item[]; aside?: Row } {
  const { budget } = rows.page;
  const end = rows.page.fenceAt(first.start)?.content.end ?? Infinity;
  // Numbers and letters show where a list goes on after other text, and so do quotes where no gap comes between.
  const isOrdered = ordinalOf(first) !== undefined;
  const mayResume = (isApart: boolean) => isOrdered || (!isApart && /^["“]/.test(first.words));
  // The bullets below a title in bold are its own, though no deeper.
  const isTitled = first.mark?.opened === "**" && !first.bullet;
  let item: Item = [first];
  const items = [item];
  let aside: Row | undefined;
  let skipped: Row[] = [];
  for (let above = first, row = rows.after(first); row && !budget.overrun; above = row, row = rows.after(row)) {
    budget.spend(ROW_COST, first.start);
    if (row.kind === "heading" || row.kind === "break" || row.start >= end) break;
    const isApart = row.line > above.lastLine + 1;
    const isBelow = row.indent > first.indent || (isTitled && row.bullet && !isApart);
    if (row.kind === "comment") {
      if (INSTRUCTION.test(row.words)) aside ??= row;
    } else if (isBelow && row.quotes === first.quotes && skipped.length === 0) {
      item.push(row);
    } else if (row.indent < first.indent || (isQuestionKey(row) && row.key?.role !== first.key?.role)) {
      break;
    } else if (row.indent === first.indent && isNext(row, item[0], isApart || skipped.length > 0)) {
      // After a gap, bullets begin another list, unless this one has had gaps all along.
      if (isApart && !isOrdered && items[1]?.[0].line === (items[0]?.at(-1)?.lastLine ?? 0) + 1) break;
      aside ??= skipped[0];
      skipped = [];
      items.push((item = [row]));
    } else if (row.kind !== "frame" || first.bullet !== "<option") {
      const beginsAgain = isOrdered && ordinalOf(row) === ordinalOf(first);
      if (!mayResume(isApart) || beginsAgain || skipped.push(row) > LONGEST_ASIDE) break;
    }
  }
  return { items, aside };
}

function ordinalOf({ mark, bullet = "" }: Row): string | undefined {
  return mark?.name ?? /\d+/.exec(bullet)?.[0];
}

function isNext(row: Row, previous: Row, isApart: boolean): boolean {
  const [name, before] = [ordinalOf(row), ordinalOf(previous)];
  if (row.mark?.style !== previous.mark?.style) return false;
  // Marks may be initials, as in `[Y]` and `[N]`.
  if (row.mark && !isApart) return !/^[Aa1]$/.test(row.mark.name) || row.mark.style === "[]";
  return name && before ? follows(name, before) : row.bullet !== undefined && row.bullet === previous.bullet;
}

/** An option with what the rows below its first add: its label or description under a key, or more words. */
function withRows(text: string, option: ReadOption, [head, ...deeper]: Item): ReadOption {
  const isNumbered = !option.markSpan && head.bullet && ordinalOf(head);
  const markSpan = isNumbered ? { start: head.start, end: head.start + head.bullet.length } : option.markSpan;
  if (deeper.length === 0 && head.bullet !== "<option") return isNumbered ? { ...option, markSpan } : option;
  const keyed = (role: string) => {
    const value = deeper.find(({ key }) => key?.role === role)?.key?.value;
    const folded = value && /^\s*[|>][-+]?\s/.exec(text.slice(value.start, value.end));
    return value && scalarIn(text, { start: value.start + (folded?.[0].length ?? 0), end: value.end });
  };
  const inTag = head.bullet === "<option" ? /(?<=>)[^<>]+/.exec(head.words) : null;
  const tagged = inTag && scalarIn(text, spanOf(inTag, head.body.start));
  const label = option.setApart ? undefined : (keyed("label") ?? tagged);
  const own = label ? { ...option, ...optionFrom(label, label), setApart: true } : option;
  const given = keyed("description");
  const more = given ? [given] : label ? [] : deeper.map((row) => scalarIn(text, row.bullet === "+" ? row : row.body));
  const description = [own.description, ...more.map((part) => part.text)].filter(Boolean).join(" ") || undefined;
  const { descriptionNode } = given ? optionFrom(given, given, given) : own;
  const span = { start: option.span.start, end: (deeper.at(-1) ?? head).end };
  return { ...own, span, markSpan, description, descriptionNode };
}

/** How many of a list's items are options: those before an instruction, a change of style, or a second round. */
function optionsAmong(read: readonly ReadOption[], heads: readonly Row[]): number {
  const [first, second] = read;
  const lastApart = read.map(({ setApart }) => setApart).lastIndexOf(true);
  const isStyled = !first?.letter && lastApart > 0 && read.slice(0, lastApart).every(({ setApart }) => setApart);
  const end = read.findIndex(({ label, letter, labelNode }, at) => {
    const words = heads[at]?.words ?? "";
    if (at > 1 && label === first?.label && read[at + 1]?.label === second?.label) return true;
    if (letter || (labelNode && labelNode.style !== "plain")) return false;
    // "Trees:" over bullets is a group of options, and "Label:" beside "Description:" the form of one.
    if (heads[at]?.key?.role === "label" && heads[at + 1]?.key?.role === "description") return true;
    const isGroup = ENDS_IN_COLON.test(words) && heads[at]?.bullet !== "<option";
    return INSTRUCTION.test(words) || isGroup || (isStyled && at > lastApart && !OTHER.test(label));
  });
  return end < 0 ? read.length : end;
}

/** The first column that holds no marks has the labels, and the wordiest of the others their descriptions. */
function tableFrom(rows: Rows, first: Row): OptionRun | undefined {
  const { text } = rows;
  const rule = rows.after(first);
  if (!rule || !/^[\s|:-]+$/.test(rule.words) || OPTIONS_COLUMN.test(first.words)) return undefined;
  const options: ReadOption[] = [];
  const items: Item[] = [];
  let last = rule;
  for (let row = rows.after(rule); row?.kind === "cells" && !rows.page.budget.overrun; row = rows.after(row)) {
    if (row.line > last.line + 1) break;
    rows.page.budget.spend(ROW_COST, first.start);
    const { cells, letter, markSpan } = cellsOf(text, row);
    const [own] = optionsIn(text, cells.slice(0, 1));
    const others = cells.slice(1).map((cell) => scalarIn(text, cell));
    const [more] = others.sort((a, b) => b.text.length - a.text.length);
    if (!own) continue;
    const { description, descriptionNode } = more ? optionFrom(more, more, more) : own;
    options.push({ ...own, description, descriptionNode, span: row.body, letter, markSpan });
    items.push([(last = row)]);
  }
  return runOf(text, options, { start: first.start, end: last.end }, "fixed", items);
}

function runOf(text: string, read: ReadOption[], span: Span, arrangement: Arrangement, items: Item[]): OptionRun {
  const own = read.filter(({ label }) => !OTHER.test(label));
  const isQuoted = own.every(({ node }) => node?.kind !== "scalar" || node.style !== "plain");
  const labels = isQuoted ? "quoted" : own.every(({ setApart }) => setApart) ? "stressed" : undefined;
  const node: List = { kind: "list", span, items: read.flatMap(({ node }) => node ?? []), flow: false };
  return { node, options: read, arrangement, labels, caveat: conditionIn(text, span), items };
}

function conditionIn(text: string, { start, end }: Span): Caveat | undefined {
  const found = CONDITION.exec(text.slice(start, end));
  return found ? { kind: "conditional", span: spanOf(found, start) } : undefined;
}
