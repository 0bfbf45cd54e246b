import type { Page } from "../forms/page";
import type { ToolName } from "../forms/tools";
import { ENDS_IN_COLON } from "./words";

/** A tool's name in the prose, and whether the text orders its use, forbids it or only talks about it. */
export interface ProseName extends ToolName {
  readonly stance: "order" | "ban" | "talk";
}

const AROUND = 120;
const MARKS = '[\\s`*_"[]*(?:#tool:|#)?';
/** A line that grants tools, or names several. */
const GRANT =
  /tools?\W{0,2}:\W*(?:\w+\W+)+$|tools\W{0,2}:\W*$|\b(?:Read|Write|Edit|Bash|Glob|Grep|Task|Skill)[`*"]*,\W*$/;
const NOT = "not|never|no|without|instead of|rather than|avoid|skip|cannot|\\w+n['’]t|não|pas|sans|sin|sem|nicht|ohne";
const USING = "(?:[ *_]+(?:us(?:e|ing|ar?)|call(?:ing)?|invoke|via|with|through|need|an?|the|any|another|single))*";
const BAN = new RegExp(`(?:\\b(?:${NOT})${USING}|(?:不要?|禁止)(?:使用|调用|用)|не использ\\S*|без)${MARKS}$`, "i");
const BAN_AFTER =
  /^[ `*_]*(?:tool )?(?:(?:can['’]?t|cannot|must not|should not) be used|(?:is not|isn['’]t) used|[はを] ?使(?:わ|用しな|用せ))/i;
const TOLD = "(?<!\\b(?:before|after|when|if|that|which|to|you|we|they|skills|commands|ends?)[*\\s]+(?=[uci]))";
const VERB = "us(?:e|ing)|call|invoke|run|fire|trigger|present|show|ask|via|through|with|into|in(?= one| a single)";
const WHICH = "the|an?|one|your|another|single|second|final|separate|built-in|native|interactive|structured|\\w+['’]s";
const ORDER = new RegExp(`${TOLD}\\b(?:${VERB})(?:[\\s*]+(?:${WHICH}))*${MARKS}$`, "i");
const OPENS_CLAUSE = new RegExp(`(?:^|[.,:;→(—|>-]|\\bthen)${MARKS}$`, "i");
const LEADS_ON =
  /^[`*_]*(?: tool)?[`*_]*\s*(?:\(|[→—–] ?["“]|(?:to|with|for|once|options|choices)\b)|^[^.。]*[:：](?:[\s*_]*$|\s*["“])|^[`*_]*[:：]/;
/** Wherever it stands, a name that leads into a list, a question or a quotation orders it to be asked. */
const LEADS_INTO = /^[`*_]*(?: ?\([^()]*\))?[*_]*[:：](?:[\s*_]*(?:$|["“«「])|.*[?？])|^\(["'](?!\.)/;
/** The name is the subject of a sentence, or describes another noun. */
const TALK = /^[`*_]*(?:['’]s|(?: tool)? (?:are|can|will|format|schema|usage|(?!options|choices|as\b)[a-z]+s)\b|-\w)/i;
const RELEASE = /^\[?(?:v?\d+\.\d+\.\d+\]?(?:$| [-—–(]|\()|unreleased|change ?log)/i;
const CJK = /[\u3040-\ud7ff]/;
/** "Use" or "by means of", on either side of a `\0` that stands for the name. */
const ORDER_IN_CJK =
  /(?:用|通过|透過)[ `*]*\0|\0[ `*]*(?:工具|ツール|도구)? ?(?:[询提]|で|を[使用呼]|によ|으?로|[을를]? ?(?:사용|호출[하해한]|통해))/;
const ENGLISH =
  /\b(?:the|an?|is|are|of|to|in|for|and|or|not|with|this|that|you|if|when|each|per|at|it|on|as|by|tool|use|usage)\b/i;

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
  if (LEADS_INTO.test(after) && !/ing\W*$/.test(before)) return "order";
  if (/\b(?:ask|confirm)\b[^.]*\(`?$/i.test(before) || ORDER_IN_CJK.test(`${before}\0${after}`)) return "order";
  // In a language whose verbs we do not know, a sentence that names the tool is taken to order its use.
  const words = `${before} ${after}`;
  const isUnknown = !ENGLISH.test(words) && /(?:\p{Ll}{2}\S* +){3}/u.test(words) && !CJK.test(words);
  return isUnknown || (CJK.test(words) && ENDS_IN_COLON.test(after)) ? "order" : "talk";
}
