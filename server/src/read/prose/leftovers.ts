import type { Asked } from "./asked";
import { NEAR, SEVERAL_NAMES } from "./evidence";
import { styleOf } from "./items";
import { masked } from "./pairs";
import type { Draft, Lead } from "./passage";
import { isBeside, isListed, type Rows } from "./rows";
import { ASKS, ENDS_IN_COLON, NUMBERED, OFFERS, OPTIONS_WORD, PICKS_SEVERAL } from "./words";

const NO_OPTION = /^\W*(?:if|examples?|e\.g|default)\b/i;
/** Options are spoken of, unless the words first say that the answer is typed. */
const TYPED = "free[- ]?(?:text|form)|open[- ]ended|(?<!/)no options";
const SPOKEN = `${OPTIONS_WORD}|an option|^, "|(?:${OFFERS.source})[^.]{0,30}[:：]\\W*$`;
const SPEAKS_OF_OPTIONS = new RegExp(`(${TYPED})|${SPOKEN}`, "im");
/** Inside a prompt: a key for options, a sign that parts a run, or a list at its end. */
const HOLDS_OPTIONS = new RegExp(`(?:${OPTIONS_WORD})[:：]| [/|·] |[\\r\\n][ \\t>]*(?:[-*•]|\\w[.)]) .*$`, "i");
/** A few bare words with none that asks. In a list, "Start over?" is as likely an answer as a question. */
const TERSE = /^(?!wh|(?:how|any|is|are|do|does|can|should)\b)(?:[a-z]+ ){0,3}[a-z]+\?$/i;

/** Whether a draft that gave no question holds something that the order leads into, and that the author must hear of. */
export function isLeftOver({ keys, asked, item, prose, unused }: Draft, lead: Lead): boolean {
  if (item) return asked !== undefined || isListed(item) || NUMBERED.test(item.words);
  if (lead.prose > prose + (lead.mention.stance === "order" ? NEAR : 0)) return false;
  if (!asked) return unused !== undefined && lead.mention.stance === "order";
  return keys.size > 1 || (ASKS.test(asked.node.text) && (asked.firm || unused !== undefined));
}

/** Whether a question that was read with no options seems to have some: they are spoken of, or a list goes on. */
export function hasUnreadOptions(rows: Rows, { keys, item, lead, unused }: Draft, { row, end, node }: Asked): boolean {
  const next = rows.after(row) ?? row;
  const isSibling = isBeside(next, row) || (item && styleOf(next) === styleOf(item));
  const isNear = next.line === row.lastLine + 1 || ENDS_IN_COLON.test(next.words);
  const isOwn = isNear && !ASKS.test(next.words) && !NO_OPTION.test(next.words) && !(item && isSibling);
  const [spoken, isTyped] = SPEAKS_OF_OPTIONS.exec(rows.text.slice(end, (isOwn ? next : row).end).slice(0, 200)) ?? [];
  if (keys.has("type") || spoken) return !keys.has("type") && !isTyped;
  if (HOLDS_OPTIONS.test(masked(rows.text.slice(node.span.start + 1, node.span.end)))) return true;
  if (unused || SEVERAL_NAMES.test(rows.text.slice(end, row.end)) || PICKS_SEVERAL.test(row.words)) return true;
  if (keys.size > 0 || next === row || next.indent < row.indent || NO_OPTION.test(next.words)) return false;
  // What stands beside it is the next step or question, unless a bare question heads the list.
  const isHead = lead && rows.after(lead.row) === row && node.span.start === row.body.start;
  const areAnswers = !ASKS.test(next.words) || (TERSE.test(row.words) && TERSE.test(next.words));
  if (isSibling) return isHead === true && areAnswers;
  return isListed(next) || next.words.startsWith("[ ]") || (next.indent > row.indent && isOwn);
}
