import type { Span } from "../../questions/span";
import { SET_COST } from "./budget";
import type { Reading } from "./list-reading";
import { inlineOptions } from "./inline-options";
import { listReading } from "./list-reading";
import { optionsAfter, optionsFrom, SEARCHED_AGAIN, type OptionList } from "./option-list";
import type { Page } from "./page";
import { trimmed } from "./phrase";
import { questionFrom, wordsOf } from "./question";
import { questionAbove } from "./question-above";
import { rowAt, type Row } from "./row";
import { TOOL_NAME } from "./tools";

const ENDS = "[*_`]{0,3}(?: ?\\(([^()]{0,200})\\))?[*_]{0,2}:[*_]{0,2}";
/** The first letter, or the end of "options" or of a tool's name before a colon. */
const CUE =
  /\bA\)|(?:ptions|PTIONS|hoices|Questions?|_user\w{0,12})[*_`"]{0,3}(?: tool| ?\d{1,2})?(?: ?\([^()]{0,200}\))?[*_`]{0,3}(?: are| to [^:\r\n]{1,120})?[:：]/g;
/** "Ask with these options:", but not "Good options:" or "Rules for writing options:". */
const OFFERS = new RegExp(
  `(?:^[*\`]{0,3}${TOOL_NAME}[*\`]{0,3}|\\b(?:with|[Oo]ffer|[Pp]resent)(?: these| the following| the)?(?: \\w+)?|[.?]["”]?(?: [Mm]ulti-select)?) [*]{0,2}(?:[Oo]ptions|[Cc]hoices)(?: are| to the user)?${ENDS}(?=\\s*$| ["“])`,
);
/** As in "to ask which tree", but not "to ask about" or "to collect", which head a list of topics. */
const PURPOSE =
  " to (?:ask(?: the user)? (?:which|what|how|where|whether|if)|offer|(?:determine|choose|pick|select) \\w+|let the user (?:choose|pick|select))\\b[^:.()]{0,100}";
/** "Confirm via AskUserQuestion:", with the question after it at most. */
const ASKS = new RegExp(`${TOOL_NAME}(?:[*\`]{0,3} tool)?(?:[*\`]{0,3}${PURPOSE})?${ENDS}(?: "[^"]*")?\\s*$`);
const NOT_CHOICES =
  /\b(?:steps|criteria|cases|checks|scenarios|conditions|reasons|rules|things|parts|phases|questions|examples|in order)\W*:\W*$/i;

/** How many lines from the tool's name a list is plainly meant for it. */
const NEAR = 8;

/** Lettered options, or bullets below `Options:`, near a mention of the tool. */
export function readMenus(page: Page, isTaken: (span: Span) => boolean): Reading[] {
  const readings: Reading[] = [];
  let nextLine = 0;
  let floor = 0;
  for (const index of page.cues(CUE)) {
    if (index < page.lines.start(nextLine)) continue;
    const line = page.lines.lineAt(index);
    nextLine = line + 1;
    if (isTaken({ start: index, end: index + 1 }) || page.isHidden(index)) continue;
    const mention = page.mentionInSection(index);
    const row = mention && !mention.denied ? rowAt(page, line) : undefined;
    const menu = row && menuAt(page, row, mention?.line ?? line);
    if (!mention || !row || !menu) continue;
    const { list, start, marker } = menu;
    const span = { start, end: list.node.span.end };
    const isMenu = isChoice(list) && !isTaken(span) && !leavesTag(page, mention.line, line);
    const last = page.lines.lineAt(span.end);
    if (isMenu || last - line > SEARCHED_AGAIN) nextLine = last + 1;
    if (!isMenu) continue;
    const text = questionAbove(page, start, floor, mention.line);
    // Far from the tool's name, with no letters and no question, these may be the agent's own ways to go on.
    const isAstray =
      !/[?？]$/.test(wordsOf(text) ?? "") && !list.options[0]?.letter && Math.abs(line - mention.line) > NEAR;
    const question = questionFrom({
      span,
      kind: "choice",
      text,
      optionsNode: list.node,
      options: list.options,
      openEnded: list.node.open === true || isAstray,
    });
    floor = nextLine;
    page.budget.spend(SET_COST + list.options.length, start);
    readings.push(listReading(page, { form: "menu", span, marker, questions: [question] }));
  }
  return readings;
}

/** Many skills are divided by tags such as `<step>`, not by headings. */
function leavesTag(page: Page, a: number, b: number): boolean {
  for (let line = Math.min(a, b); line < Math.max(a, b); line++)
    if (/^[\s>]*<\/\w/.test(page.glance(line))) return true;
  return false;
}

function menuAt(page: Page, row: Row, named: number): { list: OptionList; start: number; marker: Span } | undefined {
  const { body, key, letter } = row;
  if (key?.name === "options" || key?.name === "choices") {
    if (isForeignYaml(page, row, named)) return undefined;
    const list = optionsAfter(page, row, key);
    return list && { list, start: row.start, marker: key.span };
  }
  if (letter?.mark === "A" && letter.style.startsWith(")")) {
    if (NOT_CHOICES.test(page.glance(page.lineAbove(row.line)))) return undefined;
    const options = inlineOptions(page.text, body);
    const node = { kind: "list", span: trimmed(page.text, body), items: [], flow: false } as const;
    const list = options ? { node, options, marked: false } : optionsFrom(page, row);
    return { list, start: row.start, marker: trimmed(page.text, { start: body.start, end: letter.body.start }) };
  }

  const words = page.text.slice(body.start, body.end);
  if (words.length > 1000) return undefined;
  const offers = OFFERS.exec(words);
  const lead = offers ?? ASKS.exec(words);
  if (!lead) return undefined;
  const value = { start: body.start + lead.index + lead[0].length, end: body.end };
  const list = optionsAfter(page, row, { value, remark: lead[1] ?? "" });
  const first = list?.options[0];
  if (!list || !first) return undefined;
  // Without the word "options", only quoted answers are sure to be options and not things to ask about.
  const quoted = list.options.every(({ node }) => node?.kind === "scalar" && node.style !== "plain");
  if (!offers && !quoted) return undefined;
  const { start } = list.node.span;
  return {
    list,
    start,
    marker: first.span.start > start ? trimmed(page.text, { start, end: first.span.start }) : first.span,
  };
}

/** In lower case and with no bullet, `options:` is YAML: another program's or front matter, unless just below the name. */
function isForeignYaml(page: Page, row: Row, named: number): boolean {
  if (!/[a-z]/.test(page.text.charAt(row.start))) return false;
  if (named > row.line || row.line - named > NEAR) return true;
  for (let line = named; line < row.line; line++) if (/^[\s>]*---\s*$/.test(page.glance(line))) return true;
  return false;
}

/** An item with choices of its own, as in `Retries (1-5)` or `linter: eslint, biome`. */
const SETTING =
  /\((?:\d+ ?[-–] ?\d+[^()]{0,20}|\w+(?: ?\/ ?\w+)+|default:[^()]*)\)$|^`?[\w.-]+`?(?:=|: [^ ,]+(?: \(.*\))?, )/;
const TYPED = /^\((?:str(?:ing)?|bool(?:ean)?|number|int(?:eger)?|array|object|optional|required)\b/;
const ADVICE =
  /\b(?:labels?|descriptions?|multiSelect|mutually exclusive|\d ?[-–] ?\d (?:words|options)|must|should)\b/i;

/** Not a command's flags, a list of settings, advice on writing options, or several questions. */
function isChoice({ options }: OptionList): boolean {
  const most = (pattern: RegExp) =>
    2 * options.filter(({ label }) => pattern.test(label.slice(0, 300))).length >= options.length;
  const unquoted = options.every(({ letter, labelNode }) => !letter && (labelNode?.style ?? "plain") === "plain");
  const asking = options.filter(
    ({ label, description = "" }) => /[?？]\W{0,3}$/.test(label) || /\?$/.test(description),
  );
  return (
    options.length >= 2 &&
    !most(/^[`*]*--?\w/) &&
    !most(/^[a-z]+(?:[A-Z_]\w*)+$/) &&
    !most(/^[A-Z]+(?:_[A-Z\d]+)+$/) &&
    !options.every(({ description = "" }) => TYPED.test(description)) &&
    !(unquoted && (most(SETTING) || most(ADVICE))) &&
    2 * asking.length <= options.length
  );
}
