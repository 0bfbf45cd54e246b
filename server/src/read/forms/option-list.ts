import type { Span } from "../../questions/span";
import type { List } from "../../questions/syntax";
import type { WrittenOption } from "../../questions/written";
import { LIMITS } from "../limits";
import { inlineOptions } from "./inline-options";
import { INSTRUCTION, isConditional, optionOf, wordsOf } from "./list-item";
import { readLiteral } from "../literal/literal";
import type { Page } from "./page";
import { toldApart, trimmed } from "./phrase";
import { optionsOf } from "./question";
import { rowAt, type Key, type Row } from "./row";
import { LIST_MAY_CHANGE, REMARK_ON_COUNT } from "./wording";

export interface OptionList {
  readonly node: List;
  readonly options: readonly WrittenOption[];
  /** Every option is in quotes, bold or backticks, or has a `label`. */
  readonly marked: boolean;
}

export const QUESTION_KEYS = ["question", "header", "options", "choices", "multiselect"];

/** After some options, an item with one of these keys is about them. */
const REMARK_KEYS = ["default", "recommended", "recommendation", "note", "then", "store", "required"];

/** A line of a list is kept as a row, a label and a description. */
const ROW_COST = 3;

/** A list that is no question may hold one, so it is searched again, but only up to this many lines. */
export const SEARCHED_AGAIN = 30;

/** The options after an `options:` key: on its line, in brackets, or in the list below it. */
export function optionsAfter(page: Page, row: Row, key: Pick<Key, "value" | "remark">): OptionList | undefined {
  const { text } = page;
  const value = trimmed(text, key.value);
  const words = text.slice(value.start, value.end);
  if (/^`?\[\s*(?:["'{]|$)/.test(words)) {
    const start = value.start + words.indexOf("[");
    const { node, effort } = readLiteral(text, start, Math.min(page.limitAt(start), start + LIMITS.blockSize));
    page.budget.spend(effort.values, start);
    const after = text.slice(node.span.end, page.lines.end(page.lines.lineAt(node.span.end)));
    if (node.kind !== "list") return undefined;
    return { node: { ...node, open: node.open || /[\w+]/.test(after) }, options: optionsOf(node), marked: true };
  }
  const inline = inlineOptions(text, value);
  page.budget.spend(inline?.length ?? 0, row.start);
  if (inline) return listOf(inline, value, false, true);

  let line = row.line + 1;
  let remark = key.remark;
  for (; line < row.line + 5 && isComment(page, rowAt(page, line)); line++) remark += ` ${page.glance(line)}`;
  const first = rowAt(page, line) ?? rowAt(page, line + 1);
  if (!first || !isItem(first) || first.start >= page.limitAt(row.start) || !isUnder(first, row)) return undefined;
  const list = optionsFrom(page, first);
  const open =
    words !== "" ||
    LIST_MAY_CHANGE.test(remark) ||
    /\b(?:per|each|(?<!defaults? )from(?! these| the following)|if|only|dynamic|examples?|such as)\b|e\.g/i.test(
      remark,
    );
  return open ? { ...list, node: { ...list.node, open } } : list;
}

/** The list whose first item is a row. Deeper lines belong to the item above them. */
export function optionsFrom(page: Page, first: Row): OptionList {
  const limit = page.limitAt(first.start);
  const items: Row[][] = [[first]];
  let open = false;
  let loose = first.letter !== undefined || first.bullet === "number";
  let blanks = 0;
  for (let line = first.line + 1; line < page.lines.count && page.lines.start(line) < limit && blanks < 3; line++) {
    page.budget.spend(ROW_COST, first.start);
    if (page.budget.overrun) break;
    const row = rowAt(page, line);
    const item = items.at(-1) ?? [];
    if (!row) blanks++;
    else if (row.start >= limit) break;
    else if (isComment(page, row)) open ||= REMARK_ON_COUNT.test(wordsOf(page, row.body));
    else if (row.indent === first.indent && isItem(row)) {
      loose ||= blanks > 0 && items.length === 1;
      if (items.length > 1 && !row.letter && REMARK_KEYS.includes(row.key?.name ?? "")) break;
      if (!follows(page, row, item[0] ?? first) || (blanks > 0 && !loose)) {
        open ||=
          blanks === 0 && INSTRUCTION.test(wordsOf(page, row.body)) && !/^\W*if\b/i.test(wordsOf(page, row.body));
        break;
      }
      items.push([row]);
      blanks = 0;
    } else if (row.indent > first.indent) {
      item.push(row);
      blanks = 0;
    } else {
      const remark = blanks === 0 && row.indent === first.indent ? wordsOf(page, row.body) : "";
      open ||= /^(?:[([]|\.{3}|…)/.test(remark) && REMARK_ON_COUNT.test(remark);
      break;
    }
  }

  const read = withoutEcho(
    toldApart(
      page.text,
      items.map((rows) => optionOf(page, rows)),
    ),
  );
  const marked = read.every((option) => option.marked);
  open ||=
    page.budget.overrun !== undefined ||
    (!first.letter && isMixed(read)) ||
    (read.length === 1 && !marked) ||
    read.some((option, index) => isConditional(page, items[index] ?? [], option.marked));
  const span = { start: first.start, end: read.at(-1)?.span.end ?? first.body.end };
  return listOf(read, span, open, marked);
}

/** Ends a list where it starts over, to say what to do on each answer. */
function withoutEcho<T extends WrittenOption>(options: T[]): T[] {
  const [first, second] = options;
  const at = options.findIndex(
    ({ label }, index) => index > 1 && label === first?.label && options[index + 1]?.label === second?.label,
  );
  return at < 0 ? options : options.slice(0, at);
}

/** Bare words among quoted options, or after bold ones, are more likely remarks than options. */
function isMixed(options: readonly (WrittenOption & { marked: boolean })[]): boolean {
  const own = options.filter(({ label }) => !/^other\b/i.test(label));
  const isQuoted = own.some(({ marked, node }) => marked && node?.kind === "scalar" && node.style !== "plain");
  return isQuoted ? own.some(({ marked }) => !marked) : own[0]?.marked === true && own.at(-1)?.marked === false;
}

function listOf(options: readonly WrittenOption[], span: Span, open: boolean, marked: boolean): OptionList {
  const items = options.flatMap(({ node }) => node ?? []);
  return { node: { kind: "list", span, items, flow: false, open }, options, marked };
}

/** Outside a fence, a `#` at the margin starts a heading. */
function isComment(page: Page, row: Row | undefined): boolean {
  if (!row || row.bullet || !/^(?:# |\/\/)/.test(wordsOf(page, row.body))) return false;
  return row.indent > 0 || page.fenceAt(row.start) !== undefined;
}

function isItem(row: Row): boolean {
  return (row.bullet ?? row.letter) !== undefined && !QUESTION_KEYS.includes(row.key?.name ?? "");
}

function isUnder(item: Row, key: Row): boolean {
  if (item.indent !== key.indent) return item.indent > key.indent || key.bullet === undefined;
  return key.bullet === undefined || item.bullet !== key.bullet || item.letter !== undefined;
}

function follows(page: Page, row: Row, previous: Row): boolean {
  if (row.bullet !== previous.bullet) return false;
  if (row.letter && previous.letter) {
    const step = row.letter.mark.charCodeAt(0) - previous.letter.mark.charCodeAt(0);
    return step === 1 || (step === 0 && row.letter.mark.length > 1);
  }
  return (
    !row.letter &&
    !previous.letter &&
    !(row.bullet === "number" && /^1\D/.test(wordsOf(page, { start: row.start, end: row.body.start })))
  );
}
