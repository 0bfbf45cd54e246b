import type { Span } from "../../questions/span";
import type { List } from "../../questions/syntax";
import type { Arrangement, Caveat, WrittenOption } from "../../questions/written";
import { readLiteral } from "../literal/literal";
import { optionFrom, optionsOf } from "../forms/question";
import { LIMITS } from "../limits";
import { inlineOptions } from "./inline";
import { optionsIn, scalarIn, trimmed, type ReadOption } from "./option";
import { follows, type Row, type Rows } from "./rows";
import { ENDS_IN_COLON, CONDITION, INSTRUCTION } from "./words";

/** Things written one after another, which may be a question's options. */
export interface Run {
  readonly node: List;
  readonly options: readonly WrittenOption[];
  readonly arrangement: Arrangement;
  /** How each label is set apart from the rest of its item, where all are. */
  readonly labels?: "quoted" | "stressed";
  readonly caveat?: Caveat;
  /** The first row of each item. */
  readonly heads: readonly Row[];
}

/** The last option is often left bare. */
const OTHER = /^other\b/i;
/** A line of a list is kept as a row, a label and a description. */
const ROW_COST = 3;
/** A run with marks goes on at its next mark, after as many rows of other text. */
const LONGEST_ASIDE = 4;

/** The options that follow a key on its own line: an array, or a run in words. */
export function runInValue(rows: Rows, row: Row, value: Span): Run | undefined {
  const { text } = rows;
  const bracket = /^\s*`?\[(?=\s*(?:["'{\]]|$))/.exec(text.slice(value.start, value.end))?.[0].length;
  if (bracket === undefined) return inlineRun(text, inlineOptions(text, value));
  const start = value.start + bracket - 1;
  const limit = Math.min(rows.page.fenceAt(start)?.content.end ?? text.length, start + LIMITS.blockSize);
  const { node, effort } = readLiteral(text, start, limit);
  rows.page.budget.spendOnLiteral(effort, { start, end: limit }, text);
  if (node.kind !== "list") return undefined;
  const options = optionsOf(node);
  const goesOn = node.open || options.length < node.items.length || /^\s*\+/.test(text.slice(node.span.end, row.end));
  const caveat = goesOn ? ({ kind: "template", span: node.span } as const) : conditionIn(text, options);
  return { node, options, arrangement: "lines", labels: "quoted", caveat, heads: [] };
}

export function inlineRun(text: string, options: ReadOption[] | undefined): Run | undefined {
  const [first, last] = [options?.[0], options?.at(-1)];
  if (!options || !first || !last) return undefined;
  const start = Math.min(first.markSpan?.start ?? Infinity, first.span.start);
  // A button's brackets, or the bold around a first mark, belong to the run.
  const before = /(?:\[|\*\*)?$/.exec(text.slice(start - 2, start))?.[0] ?? "";
  const span = { start: start - before.length, end: last.span.end + (text[last.span.end] === "]" && before ? 1 : 0) };
  return runOf(text, options, span, before === "[" ? "fixed" : "inline", []);
}

/** The list or table that begins at a row. */
export function runFrom(rows: Rows, first: Row): Run | undefined {
  if (first.kind === "cells") return tableFrom(rows, first);
  if (first.kind !== "text" || !(first.bullet ?? first.mark)) return undefined;
  const { text } = rows;
  const inOneRow = first.mark && inlineOptions(text, first.body, false);
  if (inOneRow?.[1]?.letter) return inlineRun(text, inOneRow);

  const { items, aside } = itemsFrom(rows, first);
  const heads = items.map(([head]) => head);
  const read = optionsIn(
    text,
    heads.map(({ body }) => body),
  ).map((option, at) => withRows(text, option, items[at]));
  const count = optionCount(read, heads);
  const options = read.slice(0, count);
  const span = { start: first.start, end: options.at(-1)?.span.end ?? first.end };
  const isTagged = first.bullet === "<option";
  const run = runOf(text, options, span, aside || isTagged ? "fixed" : "lines", heads);
  // What to do on each answer may follow in the same list. Any other item might have been an option.
  const left = heads[count] ?? (first.mark || isTagged ? undefined : aside);
  const isEcho =
    read[count]?.label === read[0]?.label || /^\W*(?:default|note|if\b[^:]*:\W*\s[^"`])/i.test(left?.words ?? "");
  return left && (count === 0 || !isEcho) ? { ...run, caveat: { kind: "half-read", span: left.body } } : run;
}

type Item = [head: Row, ...deeper: Row[]];

/** A row's siblings in its own style, each with the rows below it. `aside` is the first other text among them. */
function itemsFrom(rows: Rows, first: Row): { items: Item[]; aside?: Row } {
  let item: Item = [first];
  const items = [item];
  let aside: Row | undefined;
  let skipped: Row[] = [];
  const isOrdered = nameOf(first) !== undefined;
  const fence = rows.page.fenceAt(first.start);
  for (
    let [above, row] = [first, rows.after(first)];
    row && !rows.page.budget.overrun;
    [above, row] = [row, rows.after(row)]
  ) {
    rows.page.budget.spend(ROW_COST, first.start);
    if (row.kind === "heading" || row.kind === "break" || (fence && row.start >= fence.content.end)) break;
    const isApart = row.line > above.lastLine + 1;
    const isOwnKey = row.key?.role === "options" || row.key?.role === "question" || row.key?.role === "header";
    if (row.kind === "comment") {
      if (INSTRUCTION.test(row.words)) aside ??= row;
    } else if (row.indent > first.indent && row.quotes === first.quotes && skipped.length === 0) {
      item.push(row);
    } else if (row.indent === first.indent && !isOwnKey && isNext(row, item[0], first, isApart || skipped.length > 0)) {
      // After a gap, bullets begin another list, unless this one has had gaps all along.
      if (isApart && !isOrdered && items.length > 1 && items[1]?.[0].line === (items[0]?.at(-1)?.lastLine ?? 0) + 1)
        break;
      aside ??= skipped[0];
      skipped = [];
      items.push((item = [row]));
    } else if (row.kind === "frame" && first.bullet === "<option") {
      continue;
    } else if (
      (!isOrdered && (isApart || !/^["“]/.test(first.words))) ||
      row.indent < first.indent ||
      isOwnKey ||
      skipped.push(row) > LONGEST_ASIDE
    ) {
      break;
    } else if (isOrdered && row.indent === first.indent && nameOf(row) === nameOf(first)) {
      break;
    }
  }
  return { items, aside };
}

function nameOf({ mark, bullet = "" }: Row): string | undefined {
  return mark?.name ?? /\d+/.exec(bullet)?.[0];
}

function isNext(row: Row, previous: Row, first: Row, isApart: boolean): boolean {
  const [name, before] = [nameOf(row), nameOf(previous)];
  const { role } = row.key ?? {};
  if (role && role !== "label" && role !== "description" && role !== previous.key?.role) return false;
  if (row.mark?.style !== previous.mark?.style) return false;
  if (isApart && !name && row.words[0] !== first.words[0] && /^["“]/.test(first.words)) return false;
  // Marks may be initials, as in `[Y]` and `[N]`.
  if (row.mark && !isApart) return name !== nameOf(first);
  return name && before ? follows(name, before) : row.bullet !== undefined && row.bullet === previous.bullet;
}

/** An option with what the rows below its first add: its label or description under a key, or more words. */
function withRows(text: string, option: ReadOption, [head, ...deeper]: readonly Row[] = []): ReadOption {
  if (!head || (deeper.length === 0 && /^[-*+]$/.test(head.bullet ?? "-"))) return option;
  const markSpan =
    option.markSpan ?? (nameOf(head) ? { start: head.start, end: head.start + (head.bullet?.length ?? 0) } : undefined);
  const span = { start: option.span.start, end: (deeper.at(-1) ?? head).end };
  const valueOf = (role: string) => {
    const at = deeper.findIndex(({ key }) => key?.role === role);
    const value = deeper[at]?.key?.value;
    const folded = value && /^\s*[|>][-+]?\s/.exec(text.slice(value.start, value.end));
    return value && scalarIn(text, { start: value.start + (folded?.[0].length ?? 0), end: value.end });
  };
  const inTag = head.bullet === "<option" ? /(?<=>)[^<>]+/.exec(head.words) : null;
  const tagged =
    inTag &&
    scalarIn(text, { start: head.body.start + inTag.index, end: head.body.start + inTag.index + inTag[0].length });
  const label = option.setApart ? undefined : (valueOf("label") ?? tagged);
  const own = label ? { ...option, ...optionFrom(label, label), setApart: true } : option;
  const given = valueOf("description");
  const more = given
    ? [given.text]
    : label
      ? []
      : deeper.map((row) => scalarIn(text, row.bullet === "+" ? row : row.body).text);
  const description = [own.description, ...more].filter(Boolean).join(" ") || undefined;
  const { descriptionNode } = given ? optionFrom(given, given, given) : own;
  return { ...own, span, markSpan, description, descriptionNode };
}

/** How many of a list's items are options: those before an instruction, a change of style, or a second round. */
function optionCount(read: readonly ReadOption[], heads: readonly Row[]): number {
  const [first, second] = read;
  const lastApart = read.map(({ setApart }) => setApart).lastIndexOf(true);
  const isStyled = !first?.letter && lastApart > 0 && read.slice(0, lastApart).every(({ setApart }) => setApart);
  const end = read.findIndex(({ label, letter, labelNode }, at) => {
    const words = heads[at]?.words ?? "";
    if (at > 1 && label === first?.label && read[at + 1]?.label === second?.label) return true;
    if (letter || (labelNode && labelNode.style !== "plain")) return false;
    // "Trees:" over bullets is a group of options.
    const isGroup = ENDS_IN_COLON.test(words) && heads[at]?.bullet !== "<option";
    return INSTRUCTION.test(words) || isGroup || (isStyled && at > lastApart && !OTHER.test(label));
  });
  return end < 0 ? read.length : end;
}

/** The first column is the label and the next its description, unless the first only holds marks. */
function tableFrom(rows: Rows, first: Row): Run | undefined {
  const { text } = rows;
  const rule = rows.after(first);
  if (!rule || !/^[\s|:-]+$/.test(rule.words)) return undefined;
  const options: ReadOption[] = [];
  const heads: Row[] = [];
  for (let row = rows.after(rule); row?.kind === "cells" && !rows.page.budget.overrun; row = rows.after(row)) {
    if (row.line > (heads.at(-1) ?? rule).line + 1) break;
    rows.page.budget.spend(ROW_COST, first.start);
    const { start } = row.body;
    const cells = [...row.words.matchAll(/(?:\\\||[^|])+/g)].map(({ index, 0: cell }) =>
      trimmed(text, { start: start + index, end: start + index + cell.length }),
    );
    const [, letter] = /^\|\W*(?:Option )?([A-Z]|\d{1,2})\W*\|/.exec(row.words) ?? [];
    const markSpan = letter === undefined ? undefined : cells.shift();
    const [own] = optionsIn(text, cells.slice(0, 1));
    const more = cells[1] && scalarIn(text, cells[1]);
    if (!own) continue;
    const { description, descriptionNode } = more ? optionFrom(more, more, more) : own;
    options.push({ ...own, description, descriptionNode, span: row.body, ...(markSpan && { letter, markSpan }) });
    heads.push(row);
  }
  return runOf(text, options, { start: first.start, end: (heads.at(-1) ?? rule).end }, "fixed", heads);
}

function runOf(text: string, read: readonly ReadOption[], span: Span, arrangement: Arrangement, heads: Row[]): Run {
  const own = read.filter(({ label }) => !OTHER.test(label));
  const isQuoted = own.every(({ node }) => node?.kind !== "scalar" || node.style !== "plain");
  const labels = isQuoted ? "quoted" : own.every(({ setApart }) => setApart) ? "stressed" : undefined;
  const node: List = { kind: "list", span, items: read.flatMap((option) => option.node ?? []), flow: false };
  return { node, options: read, arrangement, labels, caveat: conditionIn(text, read), heads };
}

function conditionIn(text: string, options: readonly WrittenOption[]): Caveat | undefined {
  for (const { span } of options) {
    const found = CONDITION.exec(text.slice(span.start, span.end));
    if (found)
      return {
        kind: "conditional",
        span: { start: span.start + found.index, end: span.start + found.index + found[0].length },
      };
  }
  return undefined;
}
