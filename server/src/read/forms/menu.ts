import type { Span } from "../../questions/span";
import type { Node } from "../../questions/syntax";
import type { Reading } from "./call";
import { inlineOptions } from "./inline-options";
import { listReading } from "./list-reading";
import { optionsAfter, optionsFrom, type OptionList } from "./option-list";
import type { Page } from "./page";
import { trimmed } from "./phrase";
import { questionFrom } from "./question";
import { rowAt, type Row } from "./row";
import { TOOL_NAME } from "./tools";

const CUE = new RegExp(`\\bA\\)|[Oo]ptions|OPTIONS|${TOOL_NAME}`, "g");
const ENDS = "[*_`]{0,3}(?: ?\\(([^()]{0,200})\\))?[*_]{0,2}:[*_]{0,2}";
/** "Ask with these options:", but not "Good options:" or "Rules for writing options:". */
const OFFERS = new RegExp(
  `(?:^[*\`]{0,3}${TOOL_NAME}[*\`]{0,3}|\\b(?:with|[Oo]ffer|[Pp]resent)(?: these| the following| the)?(?: \\w+)?|[.?]["”]?) [*]{0,2}([Oo]ptions)${ENDS}\\s*$`,
);
/** "Confirm via AskUserQuestion:", with the question after it at most. */
const ASKS = new RegExp(`(${TOOL_NAME})(?:[*\`]{0,3} tool)?${ENDS}(?: "[^"]*")?\\s*$`);
const NOT_CHOICES =
  /\b(?:steps|criteria|cases|checks|scenarios|conditions|reasons|rules|things|parts|phases|questions|examples|in order)\W*:\W*$/i;

/** A run of `A)`, `B)`…, or a list under `Options:`, in a section that names the tool. */
export function readMenus(page: Page, isTaken: (span: Span) => boolean): Reading[] {
  const readings: Reading[] = [];
  let nextLine = 0;
  let floor = 0;
  for (const { index } of page.text.matchAll(CUE)) {
    if (index < page.lines.start(nextLine)) continue;
    const line = page.lines.lineAt(index);
    nextLine = line + 1;
    if (isTaken({ start: index, end: index + 1 }) || page.isHidden(index) || !page.mentionInSection(index)) continue;
    const row = rowAt(page, line);
    const menu = row && menuAt(page, row);
    if (!row || !menu) continue;
    const { list, start, marker } = menu;
    const span = { start, end: list.node.span.end };
    if (!isChoice(list) || isTaken(span)) continue;
    nextLine = page.lines.lineAt(span.end) + 1;
    const question = questionFrom({
      span,
      kind: "choice",
      text: questionAbove(page, row, start, floor),
      optionsNode: list.node,
      options: list.options,
      openEnded: list.node.open === true,
    });
    floor = nextLine;
    readings.push(listReading(page, { form: "menu", span, marker, questions: [question] }));
  }
  return readings;
}

function menuAt(page: Page, row: Row): { list: OptionList; start: number; marker: Span } | undefined {
  const { body, key, letter } = row;
  if (key?.name === "options") {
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
  const [, , remark = ""] = offers ?? ASKS.exec(words) ?? [undefined];
  if (!offers && !ASKS.test(words)) return undefined;
  const list = optionsAfter(page, row, { value: { start: body.end, end: body.end }, remark });
  const first = list?.options[0];
  if (!list || !first) return undefined;
  // Without the word "options", only quoted answers are sure to be options and not things to ask about.
  const quoted = list.options.every(({ node }) => node?.kind === "scalar" && node.style !== "plain");
  if (!offers && !quoted) return undefined;
  const { start } = list.node.span;
  return { list, start, marker: trimmed(page.text, { start, end: first.span.start }) };
}

/** Not a command's flags, a list of settings, or several questions. */
function isChoice({ options }: OptionList): boolean {
  const most = (pattern: RegExp) => 2 * options.filter(({ label }) => pattern.test(label)).length >= options.length;
  const asking = options.filter(
    ({ label, description = "" }) => /[?？]\W{0,3}$/.test(label) || /\?$/.test(description),
  );
  return (
    options.length >= 2 &&
    !most(/^[`*]*--?\w/) &&
    !most(/^[a-z]+(?:[A-Z_]\w*)+$/) &&
    2 * asking.length <= options.length
  );
}

/** The nearest sentence above that ends in a question mark, or else the quotation just above. */
function questionAbove(page: Page, row: Row, start: number, floor: number): Node | undefined {
  const top = Math.max(
    floor,
    row.line - 16,
    page.lines.lineAt(page.layout.headings[page.headingAt(start)]?.span.start ?? 0),
  );
  const above: string[] = [];
  for (let line = top; line < page.lines.lineAt(start); line++) above.push(page.glance(line));
  const paragraphs = above
    .join("\n")
    .split(/\n[ \t>]*(?:\n|(?=(?:[-*+]|\d+\.) ))|(?<=:)\n|(?<=^#.{0,200})\n/m)
    .map((each) => ({
      quoted: /^\s*>/.test(each),
      words: each
        .replace(/^[\s>#]*(?:(?:[-*+]|\d+\.) )?|\*\*/gm, "")
        .replace(/\s+/g, " ")
        .trim(),
    }))
    .reverse();
  const asked = paragraphs.find(({ words }) => /[?？](?:\W|$)/.test(words))?.words;
  const upTo = asked?.slice(0, Math.max(asked.lastIndexOf("?"), asked.lastIndexOf("？")) + 1);
  const sentence = upTo?.split(/(?<=[.!])\s|(?:^|:\s)["“]/).at(-1);
  const source = sentence ?? paragraphs.slice(0, 2).find(({ quoted, words }) => quoted && words)?.words;
  // Gathered from prose outside the menu, so it is not text for a rule to judge or edit.
  return source === undefined ? undefined : { kind: "unknown", span: { start, end: start }, source };
}
