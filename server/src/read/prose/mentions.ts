import type { Page } from "../forms/page";
import type { ToolName } from "../forms/tools";
import { askedInProse } from "./asked";
import { runInProse } from "./inline";
import { isBeside, isListed, type Row, type Rows } from "./rows";
import { ENDS_IN_COLON, OPTIONS_WORD } from "./words";

/** A tool's name in the prose. */
export interface ProseName extends ToolName {
  /** Whether the words around it order its use, forbid it or talk about it. Where they do not say, structure does. */
  readonly stance?: "order" | "ban" | "talk";
}

const AROUND = 120;
const MARKS = '[\\s`*_"[]*(?:#tool:|#)?';
/** A line that grants tools, or names several. */
const GRANT =
  /tools?\W{0,2}:\W*(?:\w+\W+)+$|tools\W{0,2}:\W*$|\b(?:Read|Write|Edit|Bash|Glob|Grep|Task|Skill)[`*"]*,\W*$/;
const NOT = "not|never|no|without|instead of|rather than|avoid|skip|cannot|\\w+n['’]t|não|pas|sans|sin|sem|nicht|ohne";
const USING = "(?:[ *_]+(?:(?:us|utili|call)\\w*|invoke|via|with|through|need|an?|the|any|another|single))*";
const BAN = new RegExp(`(?:\\b(?:${NOT})${USING}|(?:不要?|禁止)(?:使用|调用|用)|не использ\\S*|без)${MARKS}$`, "i");
const BAN_AFTER =
  /^[ `*_]*(?:tool )?(?:(?:can['’]?t|cannot|must not|should not) be used|(?:is not|isn['’]t) used|[はを] ?使(?:わ|用しな|用せ))/i;
const TOLD = "(?<!\\b(?:before|after|when|if|that|which|to|you|we|they|skills|commands|ends?)[*\\s]+(?=[uci]))";
const VERB = "us(?:e|ing)|call|invoke|run|fire|trigger|present|show|ask|via|through|with|into|in(?= one| a single)|mit";
const WHICH = "the|an?|one|your|another|single|second|final|separate|built-in|native|interactive|structured|\\w+['’]s";
const ORDER = new RegExp(`${TOLD}\\b(?:${VERB})(?:[\\s*]+(?:${WHICH}))*${MARKS}$`, "i");
const OPENS_CLAUSE = new RegExp(`(?:^|[.,:;→(—|>-]|\\bthen)${MARKS}$`, "i");
const LEADS_ON = /^[`*_]*(?: tool)?[`*_]*(?:[:：]|\s*\(|\s(?:to|with|for|once|options|choices)\b)/;
/** The name is the subject of a sentence, or describes another noun. */
const TALK = /^[`*_]*(?:['’]s|(?: tool)? (?:are|can|will|format|schema|usage|(?!options|choices|as\b)[a-z]+s)\b|-\w)/i;
const LEADS_TO_RUN = new RegExp(`(?:^\\W*\\(|[:：]|${OPTIONS_WORD})\\W*$`, "i");
const RELEASE = /^\[?(?:v?\d+\.\d+\.\d+\]?(?:$| [-—–(]|\()|unreleased|change ?log)/i;
/** "Use" or "by means of", on either side of a `\0` that stands for the name. */
const ORDER_IN_CJK =
  /(?:用|通过|透過)[ `*]*\0|\0[ `*]*(?:工具|ツール|도구)? ?(?:[询提]|で|を[使用呼]|によ|으?로|[을를]? ?(?:사용|호출[하해한]|통해))/;
/** A word in an alphabet that English does not use. Its verbs are unknown, so its sentence is taken for an order. */
const FOREIGN = /[\xe0-\xf6\xf8-\u1eff]/;

/** Each name in the prose. One that only grants the tool is left out. */
export function namesInProse(page: Page, names: readonly ToolName[]): ProseName[] {
  const { text, lines } = page;
  const isLog = page.layout.headings.some((heading) => RELEASE.test(heading.text));
  return names.flatMap(({ start, end, tools }): ProseName | [] => {
    const line = lines.lineAt(start);
    const before = text.slice(Math.max(lines.start(line), start - AROUND), start);
    const after = text.slice(end, Math.min(lines.end(line), end + AROUND));
    if (page.isHidden(start) || GRANT.test(before) || /^[\s>]*- [`*\s]*$/.test(before + after)) return [];
    // The verb may end the line above.
    const above = /^[\s>`*]*$/.test(before) ? text.slice(Math.max(0, start - 40), start).replaceAll(">", "") : before;
    return { start, end, tools, stance: isLog && isInChangeLog(page, start) ? "talk" : stanceOf(above, before, after) };
  });
}

/** Under the heading of a release, or one of the few just below it. */
function isInChangeLog(page: Page, offset: number): boolean {
  const own = page.headingAt(offset);
  const above = page.layout.headings.slice(Math.max(0, own - 8), own + 1).reverse();
  const parent = above.find(({ level }) => level < (above[0]?.level ?? 0));
  return RELEASE.test(above[0]?.text ?? "") || RELEASE.test(parent?.text ?? "");
}

function stanceOf(above: string, before: string, after: string): ProseName["stance"] {
  // A list of mistakes neither orders nor bans.
  if (/[❌✗][^.—→]*$/.test(before)) return "talk";
  if (BAN.test(above) || BAN_AFTER.test(after)) return "ban";
  if (TALK.test(after)) return "talk";
  if (ORDER.test(above) || (OPENS_CLAUSE.test(before) && LEADS_ON.test(after))) return "order";
  if (/\b(?:ask|confirm)\b[^.]*\(`?$/i.test(before) || ORDER_IN_CJK.test(`${before}\0${after}`)) return "order";
  if (/ing [`*]*$/.test(before)) return "talk";
  return FOREIGN.test(before + after) ? "order" : undefined;
}

/** In any language, a name is an order where its sentence, or the row straight below, holds what is asked. */
export function stanceByStructure(rows: Rows, row: Row, name: ToolName): ProseName["stance"] {
  const rest = rows.text.slice(name.end, row.body.end);
  const first = runInProse(rows.text, { start: name.end, end: row.body.end })?.[0];
  const isLedTo = first && LEADS_TO_RUN.test(rows.text.slice(name.end, (first.markSpan ?? first.span).start));
  const asked = askedInProse(rows.text, row, name);
  const isInRow = isLedTo || (asked && (asked.node.style !== "plain" || /^[^.]*[:：]/.test(rest)));
  const next = /\.\s|。./.test(rest) ? undefined : rows.after(row);
  const looksAsked = next && (next.mark ?? (isListed(next) ? /^["“«「*]/ : /^\W*["“«「].*[?？]/).test(next.words));
  const isBelow = next && !isBeside(next, row) && (ENDS_IN_COLON.test(rest) || (looksAsked && row.kind === "text"));
  return row.kind !== "cells" && (isInRow || isBelow) ? "order" : "talk";
}
