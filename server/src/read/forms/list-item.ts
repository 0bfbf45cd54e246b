import type { Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import type { WrittenOption } from "../../questions/written";
import type { Page } from "./page";
import { optionIn, trimmed, wholePhrase } from "./phrase";
import { optionFrom } from "./question";
import type { Row } from "./row";
import { REMARK_ON_COUNT, SOMETIMES_OFFERED } from "./wording";

/** A line that tells the model how to make options, or when, and is not one itself. */
export const INSTRUCTION =
  /^[*_(]*(?:if|when|unless|for each|one (?:option |entry )?(?:per|for)|each|every|plus|up to|(?:always|never|do not) (?:includ|offer|add|show|put|list|end|have)\w*|top \d|\d ?[-–] ?\d|(?:list|generate|suggest|include|offer|add|present|show|populate|derive|build) .{0,60}(?:options?|choices|based on|found|detected|from))\b|^[*_(]*(?:\.{3}|…)/i;
const AUTOMATIC = /\bother\b.{0,60}\b(?:auto|built-?in|implicit|always (?:available|present|there))/i;

/** One item of a list, with the deeper lines that belong to it. `marked` says that its label is set apart. */
export function optionOf(page: Page, rows: readonly Row[]): WrittenOption & { marked: boolean } {
  const { text } = page;
  const [row, ...below] = rows as [Row, ...Row[]];
  const body = row.letter?.body ?? row.body;
  const span = trimmed(text, { start: body.start, end: (below.at(-1) ?? row).body.end });
  const field = (name: string, among = rows): Scalar | undefined => {
    const key = among.find((each) => each.key?.name === name)?.key;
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
  // With no other label, an item that starts "Description:" is an option of that name.
  const given = field("description", label ? rows : below);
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

/** The item is not always offered, or stands for several. */
export function isConditional(page: Page, rows: readonly Row[], marked = false): boolean {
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
    // "Trees:" over bullets is a group of options.
    if (index === 0 && /:\W{0,2}$/.test(words) && rows[1]?.bullet && !rows[1].key) return true;
    const comment = /(?:^|\s)(?:#|\/\/) .*/.exec(words)?.[0] ?? "";
    return (
      SOMETIMES_OFFERED.test(words) ||
      REMARK_ON_COUNT.test(comment) ||
      /[—–,;-] only (?:if|when|for)\b|, if .{0,40}\]|\b(?:one|repeat\w*) (?:option )?(?:per|for each)\b/i.test(words) ||
      /^(?:if|when|condition)$/.test(row.key?.name ?? "")
    );
  });
}

export function wordsOf(page: Page, { start, end }: Span): string {
  return page.text.slice(start, Math.min(end, start + 600));
}
