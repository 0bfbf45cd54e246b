import type { Span } from "../../questions/span";
import type { Said } from "./asked";
import { inlineOptions } from "./inline";
import { masked, phraseAt, scalarIn } from "./pairs";
import type { Draft, Lead } from "./passage";
import { cellsOf, isBeside, type Item, type Row } from "./rows";
import { ASKS, ENDS_IN_COLON, INSTRUCTION, NUMBERED, OPTIONS_COLUMN } from "./words";

/** In masked words: a remark on a title, and the sign that leads on from it. */
const AFTER_TITLE = /^(?:\s?[(（]_*[)）](?=\s*[:：—–-]))?[\s:：—–→-]*/;

/** What the items of one list have in common, or the titles of one series. Running prose has nothing. */
export function styleOf({ bullet, indent, kind, words }: Row): string | undefined {
  const opening = bullet ?? (kind === "heading" ? "#" : /^(?:\*\*)?[^\s*]+ ?\d|^\*\*|^["|]/.exec(words)?.[0]);
  return opening && indent + opening.replace(/\d+/, "1") + (opening === "**" && ENDS_IN_COLON.test(words) ? ":" : "");
}

/** Whether a row is the first of the things that an order leads into, or the first below one of their titles. */
export function isFirstItem(row: Row, above: Row | undefined, { asked, keys, item }: Draft, lead: Lead): boolean {
  if (asked || keys.size > 0 || !above || isBeside(row, above)) return false;
  if (above === item) return row.indent > item.indent || (!item.bullet && row.bullet !== undefined);
  const isInside = row.kind !== "heading" && (!above.bullet || row.indent > above.indent);
  const isLedInto = isInside || ENDS_IN_COLON.test(above.words) || NUMBERED.test(row.words);
  return above === (lead.caption ?? lead.row) && !lead.hasAsked && isLedInto;
}

/** An item with no question mark, as its title and the run or the quoted prompt that follows on its line. */
export function partsOfItem(text: string, row: Row, header?: Row): Said {
  if (INSTRUCTION.test(row.words) || /^\W*(?:examples?|e\.g)/i.test(row.words)) return {};
  const titleIn = ({ start, end }: Span) =>
    scalarIn(text, { start: start + (NUMBERED.exec(text.slice(start, end))?.[0].length ?? 0), end });
  if (row.kind === "cells") {
    const [first, ...others] = cellsOf(text, row).cells;
    const hasColumn = OPTIONS_COLUMN.test(header?.words ?? "");
    const options = others.map((cell) => inlineOptions(text, cell, hasColumn)).find(Boolean);
    const said = others.find(({ start, end }) => ASKS.test(text.slice(start, end))) ?? first;
    return said && row !== header && /[^\s|:-]/.test(row.words) ? { title: titleIn(said), options } : {};
  }
  const { start, end } = row.body;
  const words = masked(row.words);
  const bold = words.startsWith("**") ? phraseAt(text, row.body) : undefined;
  const cut = bold?.end ?? start + words.search(/[:：]|\s[—–-]\s|\s?[(（]|$/);
  const rest = { start: cut + (AFTER_TITLE.exec(words.slice(cut - start))?.[0].length ?? 0), end };
  const title = titleIn(bold?.node.span ?? { start, end: cut });
  const options = inlineOptions(text, rest, /select\)/i.test(text.slice(cut, rest.start)));
  const prompt = phraseAt(text, rest);
  if (prompt?.end === end && /[.:。]$/.test(prompt.node.text)) return { asked: { ...prompt, row, firm: true } };
  return options || row.bullet || NUMBERED.test(words) || rest.start >= end ? { title, options } : {};
}

/** Whether an item has options of its own, beside or below it, and so is a question and no option. */
export function ownsOptions(text: string, [head, ...deeper]: Item): boolean {
  if (/[/／]|select\)/.test(head.words) && partsOfItem(text, head).options) return true;
  if (deeper.some(({ key }) => key?.role === "options")) return true;
  const below = deeper.filter(({ bullet, mark, key }) => (bullet ?? mark) && !key?.role);
  const isName = ({ key, words }: Row) => !key && /^["“「*`]|^(?:\S+ ){0,2}\S+(?:$| [—–(-])/.test(words);
  return below.length > 1 && (ENDS_IN_COLON.test(head.words) || NUMBERED.test(head.words) || below.every(isName));
}
