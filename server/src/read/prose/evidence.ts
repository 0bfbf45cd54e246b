import { ASKS } from "./asked";
import type { Draft } from "./passage";
import type { Row, Rows } from "./rows";
import type { Run } from "./run";
import { ENDS_IN_COLON, ABOUT_ASKING, ENUMERATES, OFFERS, OPTIONS_WORD } from "./words";

/** How many rows of other text may stand between a tool's name and what is plainly meant for it. */
export const NEAR = 4;

const ANNOUNCES = new RegExp(`(?:${OPTIONS_WORD})(?: are| to the user| ?\\([^()]*\\))?[*_\`]*[:：][\\s*_]*$`, "i");
/** A command's flag, a variable, a typed parameter, or a setting with choices of its own. */
const NO_ANSWER =
  /^[`*]*--?\w|^[a-z]+(?:[A-Z_]\w*)+ |^[A-Z]+_[A-Z_\d]+ |\((?:str(?:ing)?|bool(?:ean)?|number|int|optional|required|default:|\d+ ?[-–] ?\d+|yes\/no\))/;

/** Whether a run is the options of the question being read, by what stands before it. `intro` is the row above. */
export function standingOf(rows: Rows, draft: Draft, run: Run, intro: Row | undefined): "sure" | "unsure" | undefined {
  const { keys, asked, askedIn, lead } = draft;
  const { options, labels } = run;
  const most = (pattern: RegExp) => 2 * options.filter(({ label }) => pattern.test(label)).length > options.length;
  const isKeyed = keys.has("question") || keys.has("header");
  if (isKeyed && keys.has("options")) return "sure";
  const settings = options.filter(({ label, description = "" }) => NO_ANSWER.test(`${label} ${description}`));
  if (options.length < 2 || most(/[?？]\W{0,3}$/) || (!asked && 2 * settings.length > options.length)) return undefined;

  const introWords = intro?.words.slice(-200).replace(/^.*[?？]/s, "") ?? "";
  const [head] = run.heads;
  const letter = options[0]?.letter ?? "";
  const isLettered =
    letter === "A" ||
    (head?.kind === "text" &&
      ((letter === "1" && head.mark?.style !== ".") || (asked !== undefined && /^[A-Z]/.test(letter))));
  const isNear = lead !== undefined && lead.prose <= NEAR;
  const isAnnounced =
    keys.has("options") || (ANNOUNCES.test(introWords) && (intro === lead?.row || introWords.split(" ").length > 2));
  if (!isAnnounced && ENUMERATES.test(introWords)) return undefined;
  const isOrdered = lead?.mention.stance === "order";
  // In a sentence that only talks about the tool, a run is of anything.
  if (run.heads.length === 0 && !isKeyed && !isOrdered && !isAnnounced && !asked?.firm) return undefined;
  if (isLettered) {
    const isOffered = isAnnounced || OFFERS.test(introWords) || /\b(?:ask|present)/i.test(introWords);
    const isOwn = isOrdered && (isOffered || (!lead.hasAsked && lead.carriedAt === undefined));
    return isKeyed || isOwn || (lead && asked) ? "sure" : lead && "unsure";
  }
  if (run.heads.length === 0) return lead ? "sure" : undefined;

  const isAbout = asked || isAnnounced ? most(ABOUT_ASKING) : options.some(({ label }) => ABOUT_ASKING.test(label));
  if (isAbout && labels !== "quoted") return undefined;
  if (isAnnounced) return isNear || (lead && asked && ASKS.test(asked.node.text)) ? "sure" : undefined;
  const holdsQuestions = /[?？]\W{0,3}$/m.test(rows.text.slice(run.node.span.start, run.node.span.end));
  if (holdsQuestions || leadsToOptions(rows, draft, run)) return undefined;
  if (asked && askedIn && draft.prose === 0) {
    const isFirst = isOrdered && lead.prose === 0 && !lead.hasAsked;
    if (isBeside(head, askedIn) && labels !== "quoted") return undefined;
    if (!ASKS.test(asked.node.text)) return isFirst || (keys.has("header") && labels) ? "sure" : undefined;
    return (isOrdered && isNear) || (lead && asked.firm) || (isKeyed && labels) ? "sure" : undefined;
  }

  // Only the tool's name vouches for what is left.
  if (
    !lead ||
    lead.prose > 0 ||
    lead.hasAsked ||
    !isOrdered ||
    head?.words.startsWith("[ ]") ||
    isBeside(head, lead.row)
  )
    return undefined;
  const afterName = rows.text.slice(lead.mention.end, lead.row.body.end).replace(/\([^()]*\)/g, "");
  const endsInName = !/\p{L}/u.test(afterName.replace(/tool|ツール|工具|도구/, ""));
  const isTable = head?.kind === "cells";
  const isOffer =
    OFFERS.test(lead.row.words.slice(-160).replace(/^.*\.\s/s, "")) ||
    options.some(({ label }) => /\(recommended/i.test(label));
  const leadsIn = ENDS_IN_COLON.test(afterName) || (endsInName && !afterName.includes("."));
  if (labels === "quoted" || (leadsIn && (isTable || isOffer))) return "sure";
  if (!leadsIn || options.some(({ description = "" }) => description.includes(" / "))) return undefined;
  // Numbers are as often steps.
  const isNumbered = options[0]?.markSpan !== undefined;
  if (endsInName) return isNumbered ? "unsure" : "sure";
  return labels && !isNumbered ? "unsure" : undefined;
}

/** Two items of one list. The second is the next step or the next part, and no option of the first. */
export function isBeside(row: Row | undefined, above: Row | undefined): boolean {
  const kindOf = (bullet?: string) => bullet?.replace(/\d+/, "");
  return (
    above?.bullet !== undefined && kindOf(row?.bullet) === kindOf(above.bullet) && (row?.indent ?? 0) <= above.indent
  );
}

/** A list that more plainly written options follow is part of the prompt, or notes on it. */
function leadsToOptions(rows: Rows, { asked }: Draft, { heads, node }: Run): boolean {
  const quotes = heads[0]?.quotes ?? 0;
  let row = rows.from(rows.page.lines.lineAt(node.span.end) + 1);
  for (let left = quotes > 0 ? 3 * NEAR : 2; row && left > 0; left--, row = rows.after(row)) {
    const role = row.key?.role;
    if (role === "options" || /^[A1]$/.test(row.mark?.name ?? "")) return true;
    if (role === "question" || role === "header") return !asked;
    if (row.kind === "heading" || ASKS.test(row.words) || (row.quotes < quotes && row.kind !== "frame")) break;
  }
  return false;
}
