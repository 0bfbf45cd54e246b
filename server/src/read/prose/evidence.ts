import { ASKS } from "./asked";
import type { Draft, Lead } from "./passage";
import { isBeside, type Row, type Rows } from "./rows";
import type { Run } from "./run";
import { ABOUT_ASKING, ENDS_IN_COLON, ENUMERATES, OFFERS, OPTIONS_WORD } from "./words";

/** How many rows of other text may stand between a tool's name and what is plainly meant for it. */
export const NEAR = 4;

const ANNOUNCES = new RegExp(`(?:${OPTIONS_WORD})(?: are| to the user| ?\\([^()]*\\))?[*_\`]*[:：][\\s*_]*$`, "i");
/** A command's flag, a variable, a typed parameter, or a setting with choices of its own. */
const NO_ANSWER =
  /^[`*]*--?\w|^[a-z]+(?:[A-Z_]\w*)+ |^[A-Z]+_[A-Z_\d]+ |\((?:str(?:ing)?|bool(?:ean)?|number|int|optional|required|default:|\d+ ?[-–] ?\d+|yes\/no\))/;
const ENDS_IN_QUESTION = /[?？]\W{0,3}$|[?？]\W? \|/m;

type Standing = "sure" | "unsure" | undefined;

/** An order that nothing has followed yet. */
export function isFresh(lead: Lead | undefined): lead is Lead {
  return lead?.mention.stance === "order" && lead.prose === 0 && !lead.hasAsked;
}

/** Most lists are not worth reading. Options have marks, or stand straight below their key, question or order. */
export function mayBeginOptions(row: Row, above: Row | undefined, draft: Draft, lead: Lead | undefined): boolean {
  const { keys, asked, prose } = draft;
  // A bullet beside a bulleted key is the next part, and no option.
  if (above && above === keys.get("options")) return row.mark !== undefined || !isBeside(row, above);
  const isNext = (asked !== undefined && prose === 0) || isFresh(lead);
  // Further down, "A:" begins what to do on that answer.
  if (row.mark?.style === ":") return isNext;
  if (row.mark) return /^[Aa1]/.test(row.mark.name) || row.mark.style === "[]";
  // A list further out than the question's own keys is the one that the question stands in.
  if (above?.bullet && above.key?.role && row.indent < above.indent) return false;
  if ((!lead && keys.size === 0) || (keys.has("options") && prose > 0) || ASKS.test(row.words)) return false;
  return isNext || ENDS_IN_COLON.test(above?.words.slice(-10) ?? "");
}

/** Whether a run is the options of the question being read, by what stands before it. `intro` is the row above. */
export function standingOf(rows: Rows, draft: Draft, run: Run, intro: Row | undefined): Standing {
  const { keys, asked, lead } = draft;
  const { options, labels, heads } = run;
  const isKeyed = keys.has("question") || keys.has("header");
  if (isKeyed && keys.has("options")) return "sure";
  if (/\b(?:text|yes.?no)\b/i.test(keys.get("type")?.words ?? "")) return undefined;

  const most = (holds: (option: Run["options"][number]) => boolean) =>
    2 * options.filter(holds).length > options.length;
  if (options.length < 2 || most(({ label }) => ENDS_IN_QUESTION.test(label))) return undefined;
  if (!asked && most(({ label, description = "" }) => NO_ANSWER.test(`${label} ${description}`))) return undefined;
  const introWords = intro?.words.slice(-200).replace(/^.*[?？]/s, "") ?? "";
  // "**Good options:**" heads advice.
  const isTitle = intro !== lead?.row && /^\*\*\S+ \S+$/.test(introWords);
  const isAnnounced = keys.has("options") || (ANNOUNCES.test(introWords) && !isTitle);
  if (!isAnnounced && ENUMERATES.test(introWords)) return undefined;

  const isOrdered = lead?.mention.stance === "order";
  // In a sentence that only talks about the tool, a run is of anything.
  if (heads.length === 0 && !isKeyed && !isOrdered && !isAnnounced && !asked?.firm) return undefined;
  if (isLettered(run, asked !== undefined)) {
    const isOwn = isOrdered && (isAnnounced || (!lead.hasAsked && lead.carriedAt === undefined));
    return isKeyed || isOwn || (lead && asked) ? "sure" : lead && "unsure";
  }
  if (heads.length === 0) return lead && "sure";

  const isAbout = ({ label }: { label: string }) => ABOUT_ASKING.test(label);
  if (labels !== "quoted" && (asked || isAnnounced ? most(isAbout) : options.some(isAbout))) return undefined;
  if (isAnnounced) {
    if (!lead || (lead.prose > NEAR && !ASKS.test(asked?.node.text ?? ""))) return undefined;
    return isOrdered || asked || intro === lead.row || labels === "quoted" ? "sure" : "unsure";
  }
  const { start, end } = run.node.span;
  if (ENDS_IN_QUESTION.test(rows.text.slice(start, end)) || leadsToOptions(rows, run)) return undefined;
  const isBelowQuestion = asked && draft.prose === 0 && asked.row.line >= (lead?.row.line ?? 0);
  if (!isBelowQuestion) return isFresh(lead) ? belowOrder(rows, lead, run) : undefined;

  if (isBeside(heads[0], asked.row) && labels !== "quoted") return undefined;
  const isLedTo = (isOrdered && lead.prose <= NEAR) || (lead && asked.firm) || (isKeyed && labels);
  return (ASKS.test(asked.node.text) ? isLedTo : isFresh(lead)) ? "sure" : undefined;
}

/** `A)` or `[1]`. A plain `1.` is as often a step, and initials such as `[Y]` need their question. */
function isLettered({ options, heads: [head] }: Run, isAsked: boolean): boolean {
  const letter = options[0]?.letter ?? "";
  if (head?.kind !== "text") return letter === "A";
  return letter === "A" || (letter === "1" && head.mark?.style !== ".") || (isAsked && /^[A-Z]/.test(letter));
}

/** Only the tool's name vouches for a list with no question, so the order must lead into it. */
function belowOrder(rows: Rows, { mention, row }: Lead, { options, labels, heads: [head] }: Run): Standing {
  if (head?.words.startsWith("[ ]") || isBeside(head, row)) return undefined;
  if (labels === "quoted") return "sure";
  const afterName = rows.text.slice(mention.end, row.body.end).replace(/\([^()]*\)|tool|ツール|工具|도구/g, "");
  const endsInName = /^[\s\d*_`:：,—–-]*$/.test(afterName);
  if (!endsInName && !ENDS_IN_COLON.test(afterName)) return undefined;
  const isOffer = OFFERS.test(row.words.slice(-160).replace(/^.*\.\s/s, ""));
  if (isOffer || head?.kind === "cells" || options.some(({ label }) => /\(recommended/i.test(label))) return "sure";
  if (options.some(({ description = "" }) => description.includes(" / "))) return undefined;
  // Numbers are as often steps.
  const isNumbered = options[0]?.markSpan !== undefined;
  if (endsInName) return isNumbered ? "unsure" : "sure";
  return labels && !isNumbered ? "unsure" : undefined;
}

/** A list that more plainly written options follow is part of the prompt, or notes on it. */
function leadsToOptions(rows: Rows, { heads, node }: Run): boolean {
  let row = rows.from(rows.page.lines.lineAt(node.span.end) + 1);
  for (let left = heads[0]?.quotes ? 3 * NEAR : 2; row && left > 0; left--, row = rows.after(row)) {
    if (row.key?.role === "options" || /^[A1]$/.test(row.mark?.name ?? "")) return true;
    if (row.kind === "heading" || ASKS.test(row.words)) break;
  }
  return false;
}

/** Whether a question with no options is one for the tool. */
export function isOpenQuestion(rows: Rows, { keys, asked, prose }: Draft, lead: Lead | undefined): boolean {
  if (!asked?.firm) return false;
  if (keys.has("question") && (keys.has("header") || keys.has("options"))) return true;
  // A title may stand between the order and a question under a key.
  if (lead?.mention.stance !== "order" || lead.prose > prose + (keys.size > 0 ? 1 : 0)) return false;
  const { row, node } = asked;
  if (node.style === "plain" && !ASKS.test(node.text)) return false;
  if (keys.size > 0) return true;
  // Where a list goes on, it may be options that were not read.
  const next = rows.after(row);
  const goesOn = next && (next.bullet ?? next.mark) && !/^\W*if\b/i.test(next.words);
  const isNextStep = row === lead.row && isBeside(next, row);
  return !lead.hasAsked && row.line >= lead.row.line && (!goesOn || isNextStep || next.indent < row.indent);
}
