import { toolsNamed } from "../forms/tools";
import { ownsOptions } from "./items";
import { masked } from "./pairs";
import type { Draft, Lead } from "./passage";
import { isBeside, type Row, type Rows } from "./rows";
import { OTHER, type OptionRun } from "./run";
import { ABOUT_ASKING, ASKS, ENDS_IN_COLON, ENUMERATES, INSTRUCTION, NUMBERED, OFFERS, OPTIONS_WORD } from "./words";

/** How many rows of other text may stand between a tool's name and what is plainly meant for it. */
export const NEAR = 4;

/** The word for options ends a lead-in, or begins a short one. */
const LEAD_IN = `(?:${OPTIONS_WORD})(?: are| to the user)?|^\\W*(?:${OPTIONS_WORD})(?: [^\\s(]+){1,4}`;
const ANNOUNCES = new RegExp(`(?:${LEAD_IN})(?: ?\\([^()]*\\))?[*_\`]*[:：][\\s*_]*$`, "i");
/** A command's flag, a variable, a typed parameter, or a setting with choices of its own. */
const NO_ANSWER =
  /^[`*]*--?\w|^[a-z]+(?:[A-Z_]\w*)+ |^[A-Z]+_[A-Z_\d]+ |\((?:str(?:ing)?|bool(?:ean)?|number|int|optional|required|default:|\d+ ?[-–] ?\d+|yes\/no\))/;
const ENDS_IN_QUESTION = /[?？]\W{0,3}$|[?？]\W? \|/m;
/** A few short words, and perhaps a remark. */
const SHORT_NAME = /^[^\s(（:：]{1,24}(?: [^\s(:]+){0,2} ?(?:$|[(（])/;
export const SEVERAL_NAMES = /^[\s—–-]*(?:[^,.(]{1,20}, ){2}/;

type Standing = "sure" | "unsure" | undefined;

/** Most lists are not worth reading. Options have marks, or stand straight below their key, question or order. */
export function mayBeginOptions(row: Row, above: Row | undefined, draft: Draft, lead: Lead | undefined): boolean {
  const { keys, asked, prose, item } = draft;
  // A bullet beside a bulleted key is the next part, and no option.
  const opening = keys.get("options");
  if (opening && (above === opening || isBeside(row, opening))) return !!row.mark || !isBeside(row, opening);
  const isNext = asked ? prose === 0 : isFresh(lead) || (above && above === item && !isBeside(row, above));
  // Further down, "A:" begins what to do on that answer.
  if (row.mark?.style === ":") return isNext === true;
  if (row.mark) return /^[Aa1]/.test(row.mark.name) || (row.mark.style === "[]" && above?.mark?.style !== "[]");
  // A list further out than the question's own keys is the one that the question stands in.
  if (above?.bullet && above.key?.role && row.indent < above.indent) return false;
  if ((!lead && keys.size === 0) || (opening && prose > 0) || ASKS.test(row.words)) return false;
  if (isNext || !above || isBeside(row, above) || !ENDS_IN_COLON.test(above.words.slice(-10))) return isNext === true;
  return (asked !== undefined && prose === 1) || OFFERS.test(above.words.slice(-200));
}

/** An order that nothing has followed yet. */
function isFresh(lead: Lead | undefined): lead is Lead {
  return lead?.mention.stance === "order" && lead.prose === 0 && !lead.hasAsked;
}

/** Whether a run is the options of the question being read, by what stands before it. `intro` is the row above. */
export function standingOf(rows: Rows, draft: Draft, run: OptionRun, intro: Row | undefined): Standing {
  const { keys, asked, lead } = draft;
  const { options, labels, items } = run;
  const head = items[0]?.[0];
  const isKeyed = keys.has("question") || keys.has("header");
  if (isKeyed && keys.has("options")) return "sure";
  if (/\b(?:text|yes.?no)\b/i.test(keys.get("type")?.words ?? "")) return undefined;

  const most = (holds: (option: OptionRun["options"][0]) => boolean) =>
    2 * options.filter(holds).length > options.length;
  if (options.length < 2 || most(({ label }) => ENDS_IN_QUESTION.test(label) || !!toolsNamed(label)[0]))
    return undefined;
  if (!asked && most(({ label, description = "" }) => NO_ANSWER.test(`${label} ${description}`))) return undefined;
  const introWords = intro?.words.slice(-200).replace(/^.*[?？]/s, "") ?? "";
  // "**Good options:**" heads advice.
  const isTitle = intro !== lead?.row && /^\*\*\S+ \S+$/.test(introWords);
  const isAnnounced = keys.has("options") || (ANNOUNCES.test(introWords) && !isTitle);
  const isForLater = intro === asked?.row && INSTRUCTION.test(introWords.slice(1)) && !OFFERS.test(introWords);
  if (!isAnnounced && (isForLater || ENUMERATES.test(introWords))) return undefined;

  const isOrdered = lead?.mention.stance === "order";
  // In a sentence that only talks about the tool, a run is of anything.
  if (!head && !isKeyed && !isOrdered && !isAnnounced && !asked?.firm) return undefined;
  // `A)` or `[1]`. A plain `1.` is as often a step, and initials such as `[Y]` need their question.
  const letter = options[0]?.letter ?? "";
  const isMarked = (letter === "1" && head?.mark?.style !== ".") || (asked && /^[A-WYZ]/.test(letter));
  if (letter === "A" || (head?.kind === "text" && isMarked)) {
    const isOwn = isOrdered && (isAnnounced || (!lead.hasAsked && lead.carriedAt === undefined));
    return isKeyed || isOwn || (lead && asked) ? "sure" : lead && "unsure";
  }
  if (!head) return lead && "sure";

  const about = options.filter(({ label }) => ABOUT_ASKING.test(label)).length;
  if (labels !== "quoted" && about > (asked || isAnnounced ? options.length / 2 : 0)) return undefined;
  if (isAnnounced) {
    if (!lead || (lead.prose > NEAR && !ASKS.test(asked?.node.text ?? ""))) return undefined;
    return isOrdered || asked || intro === lead.row || labels === "quoted" ? "sure" : "unsure";
  }
  const asksMore = ENDS_IN_QUESTION.test(rows.text.slice(run.node.span.start, run.node.span.end));
  if ((asksMore && !(labels && /multi.?select/i.test(introWords))) || leadsToOptions(rows, run)) return undefined;
  if (!asked || asked.row.line < (lead?.row.line ?? 0)) return lead && withNoQuestion(rows, draft, lead, run);
  // One line may lead from a question into its options.
  const isOffer = labels === "quoted" || (OFFERS.test(introWords) && areAlike(run) && !introWords.startsWith("**"));
  const leadsOn = draft.prose === 1 && isOrdered && ASKS.test(asked.node.text) && !INSTRUCTION.test(introWords);
  if (draft.prose > 0) return leadsOn && isOffer ? "sure" : undefined;
  if (isBeside(head, asked.row) && labels !== "quoted") return undefined;
  const isLedTo = (isOrdered && lead.prose <= NEAR) || (lead && asked.firm) || (isKeyed && labels);
  return (ASKS.test(asked.node.text) ? isLedTo : isFresh(lead) || draft.item) ? "sure" : undefined;
}

/** Only the order vouches for a list with no question, so it must lead into it, and the items must look the part. */
function withNoQuestion(rows: Rows, { item, title, prose }: Draft, lead: Lead, run: OptionRun): Standing {
  const { options, labels, items } = run;
  const { mention, row } = lead;
  const [head] = items[0] ?? [row];
  const isTitled = item && title && prose === 1 && head.indent >= item.indent;
  if (!(isTitled || isFresh(lead)) || /^\[[ xX]\]/.test(head.words) || isBeside(head, item ?? row)) return undefined;
  // A list is options only if its items have none of their own.
  const groups = items.filter((each) => ownsOptions(rows.text, each)).length;
  if (2 * groups > items.length) return undefined;
  const isAlike = areAlike(run);
  if (isTitled && NUMBERED.test(item.words)) return isAlike ? "sure" : "unsure";
  const afterName = rows.text.slice(mention.end, row.body.end).replace(/\([^()]*\)|tool|ツール|工具|도구/g, "");
  const endsInName = /^[\s\d*_`:：,)—–-]*$/.test(afterName);
  const isLedInto = endsInName || ENDS_IN_COLON.test(afterName);
  if (labels === "quoted") return isLedInto || !isTitled ? "sure" : undefined;
  // Numbers are as often steps, and keys under a caption are as often fields to fill in.
  const isNumbered = options[0]?.markSpan !== undefined;
  const areFields = !item?.bullet && items.every(([{ key }]) => key);
  if (isTitled) return isLedInto && isAlike && !isNumbered ? (areFields ? "unsure" : "sure") : undefined;
  const isOffered = OFFERS.test(row.words.slice(-160).replace(/^.*\.\s/s, ""));
  if (!isLedInto && !(isOffered && labels && !isNumbered && head.bullet && head.indent >= row.indent)) return undefined;
  // An order whose sentence runs on, and offers nothing, may only show its table.
  if (head.kind === "cells") return /^(?:[^ .]* ){6}/.test(afterName) && !OFFERS.test(afterName) ? "unsure" : "sure";
  if (options.some(({ label }) => /\(recommended/i.test(label))) return "sure";
  if (isOffered) return isAlike ? "sure" : "unsure";
  if (groups > 0 || !(isAlike || options.every(({ label }) => !/[:：]/.test(label)))) return undefined;
  const areTopics = options.every(({ description = "" }) => SEVERAL_NAMES.test(description));
  if (endsInName) return isNumbered || !isAlike || areTopics ? "unsure" : "sure";
  return labels && !isNumbered ? "unsure" : undefined;
}

/** Options are all set apart, all described or all short names. Topics and notes are not. */
function areAlike({ labels, options }: OptionRun): boolean {
  const own = options.filter(({ label }) => !OTHER.test(label));
  return !!labels || own.every(({ description }) => description) || own.every(({ label }) => SHORT_NAME.test(label));
}

/** A list that more plainly written options follow is part of the prompt, or notes on it. */
function leadsToOptions(rows: Rows, { items, node }: OptionRun): boolean {
  const head = items[0]?.[0];
  const first = rows.from(rows.page.lines.lineAt(node.span.end) + 1);
  for (let row = first, left = head?.quotes ? 3 * NEAR : 2; row && left > 0; left--, row = rows.after(row)) {
    if (row.key?.role === "options" || /^[A1]$/.test(row.mark?.name ?? "")) return true;
    if (row.kind === "heading") break;
    // In a fence, facts under keys may lead up to the question.
    if (ASKS.test(row.words)) return !!head?.key && !!rows.page.fenceAt(head.start) && row === first && !row.bullet;
  }
  return false;
}

/** Whether a question with no options is one for the tool. */
export function isOpenQuestion({ keys, asked, prose, item }: Draft, lead: Lead | undefined): boolean {
  if (!asked?.firm) return false;
  const isWorded = asked.node.style !== "plain" || keys.has("type") || ASKS.test(masked(asked.node.text));
  if (!isWorded || (keys.has("question") && (keys.has("header") || keys.has("options")))) return isWorded;
  // A title may stand between the order and a question under a key.
  if (lead?.mention.stance !== "order" || (!item && lead.prose > prose + (keys.size > 0 ? 1 : 0))) return false;
  return keys.size > 0 || item !== undefined || (!lead.hasAsked && asked.row.line >= lead.row.line);
}
