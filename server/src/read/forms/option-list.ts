import type { Span } from "../../questions/span";
import type { List, Scalar } from "../../questions/syntax";
import type { WrittenOption } from "../../questions/written";
import { LIMITS } from "../limits";
import { inlineOptions } from "./inline-options";
import { readLiteral } from "./literal";
import type { Page } from "./page";
import { optionIn, toldApart, trimmed, wholePhrase } from "./phrase";
import { optionFrom, optionsOf } from "./question";
import { rowAt, type Key, type Row } from "./row";
import { LIST_MAY_CHANGE, REMARK_ON_COUNT, SOMETIMES_OFFERED } from "./wording";

export interface OptionList {
  readonly node: List;
  readonly options: readonly WrittenOption[];
  /** Every option is in quotes, bold or backticks, or has a `label`. */
  readonly marked: boolean;
}

export const QUESTION_KEYS = ["question", "header", "options", "choices", "multiselect"];

/** A list that is no question may hold one, so it is searched again, but only up to this many lines. */
export const SEARCHED_AGAIN = 30;

/** A line that tells the model how to make options, or when, and is not one itself. */
const INSTRUCTION =
  /^[*_(]*(?:if|when|unless|for each|one (?:option |entry )?(?:per|for)|each|every|plus|up to|always|never|do not|top \d|\d ?[-–] ?\d|(?:list|generate|suggest|include|offer|add|present|show|populate|derive|build) .{0,60}(?:options?|choices|based on|found|detected|from))\b|^[*_(]*(?:\.{3}|…)/i;
const AUTOMATIC = /\bother\b.{0,60}\b(?:auto|built-?in|implicit|always (?:available|present|there))/i;

/** The options after an `options:` key: on its line, in brackets, or in the list below it. */
export function optionsAfter(page: Page, row: Row, key: Pick<Key, "value" | "remark">): OptionList | undefined {
  const { text } = page;
  const value = trimmed(text, key.value);
  const words = text.slice(value.start, value.end);
  if (/^`?\[\s*(?:["'{]|$)/.test(words)) {
    const start = value.start + words.indexOf("[");
    const { node } = readLiteral(text, start, Math.min(page.limitAt(start), start + LIMITS.blockSize));
    const after = text.slice(node.span.end, page.lines.end(page.lines.lineAt(node.span.end)));
    if (node.kind !== "list") return undefined;
    return { node: { ...node, open: node.open || /[\w+]/.test(after) }, options: optionsOf(node), marked: true };
  }
  const inline = inlineOptions(text, value);
  if (inline) return listOf(inline, value, false, true);

  let line = row.line + 1;
  let remark = key.remark;
  for (; line < row.line + 5 && isComment(page, rowAt(page, line)); line++) remark += ` ${page.glance(line)}`;
  const first = rowAt(page, line) ?? rowAt(page, line + 1);
  if (!first || !isItem(first) || first.start >= page.limitAt(row.start) || !isUnder(first, row)) return undefined;
  const list = optionsFrom(page, first);
  const open =
    words !== "" || LIST_MAY_CHANGE.test(remark) || /\b(?:per|each|from|if|only|dynamic)\b|e\.g/i.test(remark);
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
    const row = rowAt(page, line);
    const item = items.at(-1) ?? [];
    if (!row) blanks++;
    else if (row.start >= limit) break;
    else if (isComment(page, row)) open ||= REMARK_ON_COUNT.test(wordsOf(page, row.body));
    else if (row.indent === first.indent && isItem(row)) {
      loose ||= blanks > 0 && items.length === 1;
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

  const read = toldApart(
    page.text,
    items.map((rows) => optionOf(page, rows)),
  );
  const marked = read.every((option) => option.marked);
  const mixed =
    !marked &&
    !first.letter &&
    read.some((option) => option.marked && option.node?.kind === "scalar" && option.node.style !== "plain");
  open ||=
    mixed ||
    (read.length === 1 && !marked) ||
    items.some((rows, index) => isConditional(page, rows, read[index]?.marked));
  const span = { start: first.start, end: read.at(-1)?.span.end ?? first.body.end };
  return listOf(read, span, open, marked);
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

function optionOf(page: Page, rows: readonly Row[]): WrittenOption & { marked: boolean } {
  const { text } = page;
  const [row, ...below] = rows as [Row, ...Row[]];
  const body = row.letter?.body ?? row.body;
  const span = trimmed(text, { start: body.start, end: (below.at(-1) ?? row).body.end });
  const field = (name: string): Scalar | undefined => {
    const key = rows.find((each) => each.key?.name === name)?.key;
    return key && wholePhrase(text, key.value);
  };
  const letter = row.letter && /\D/.test(row.letter.mark) ? row.letter.mark : undefined;
  const bold = row.letter?.style.endsWith("**") ? wordsOf(page, body).indexOf("**") : -1;
  const label = bold > 0 ? wholePhrase(text, { start: body.start, end: body.start + bold }) : field("label");
  const line = optionIn(
    text,
    row.key?.name === "label" ? row.key.value : bold > 0 ? { ...body, start: body.start + bold + 2 } : body,
  );
  const option =
    label && row.key?.name !== "label" ? optionFrom(label, label, bold > 0 ? afterBold(text, line) : undefined) : line;
  const given = field("description");
  if (given && !/^[|>][-+]?$/.test(given.text)) {
    const { description, descriptionNode } = optionFrom(given, given, given);
    const remark = option.description ? `${option.description} ` : "";
    return {
      ...option,
      description: remark + description,
      descriptionNode,
      span,
      letter,
      marked: line.marked || !!label,
    };
  }
  const more = below.map((each) =>
    // A wrapped line may begin with a plus that is no bullet.
    each.key?.name === "description"
      ? ""
      : wordsOf(page, text[each.start] === "+" ? { ...each.body, start: each.start } : each.body).trim(),
  );
  const description = [option.description ?? "", ...more].filter(Boolean).join(" ") || undefined;
  return { ...option, description, span, letter, marked: line.marked || !!label };
}

/** What follows a bold label, without the dash between them. */
function afterBold(text: string, { span }: WrittenOption): Scalar | undefined {
  const gap = /^[\s—–:-]*/.exec(text.slice(span.start, span.end))?.[0].length ?? 0;
  return span.start + gap < span.end ? wholePhrase(text, { start: span.start + gap, end: span.end }) : undefined;
}

function isConditional(page: Page, rows: readonly Row[], marked = false): boolean {
  return rows.some((row, index) => {
    const words = wordsOf(page, row.letter?.body ?? row.body);
    if (
      index === 0 &&
      !marked &&
      INSTRUCTION.test(words) &&
      !(row.letter && /^(?:never|always|do not|each|every)/i.test(words))
    )
      return true;
    if (index === 0 && (/^\W*(?:if|for each) .*:\W*$/i.test(words) || AUTOMATIC.test(words))) return true;
    const comment = /(?:^|\s)(?:#|\/\/) .*/.exec(words)?.[0] ?? "";
    return (
      SOMETIMES_OFFERED.test(words) ||
      REMARK_ON_COUNT.test(comment) ||
      /[—–,;-] only (?:if|when|for)\b|, if .{0,40}\]|\b(?:one|repeat\w*) (?:option )?(?:per|for each)\b/i.test(words) ||
      /^(?:if|when|condition)$/.test(row.key?.name ?? "")
    );
  });
}

function wordsOf(page: Page, { start, end }: Span): string {
  return page.text.slice(start, Math.min(end, start + 600));
}
