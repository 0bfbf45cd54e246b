import { TOOLS } from "../../platforms";
import type { ToolSchema } from "../../platforms/schema";
import { lastBefore } from "../../questions/search";
import type { Span } from "../../questions/span";
import type { CallSet } from "../../questions/written";
import type { Mention, Page } from "../forms/page";
import { isBanned } from "../prose/mentions";
import { bracketAfter, callAt, type Found } from "./call";
import { REACHES, type Reach } from "./reach";

/** An object, a list of objects or a `questions` key, where a value can start. */
const OPENER = /\{(?=[\s>]*["'\w/#])|\[(?=[\s>]*\{)|\bquestions[ \t]*[:=](?=[\s>]*\[)/g;
const BEFORE_A_VALUE = /(?:^[\s>]*|[:=>`,]\s*|\bwith[`*]* +)$/;
/** Other data need not be read. */
const ASKS = /question|options|properties/g;
/** The lines with words, above a fence, that lead to it. */
const PASSAGE = 3;

/** Arguments with no call around them, which are a tool's by their shape and by how near its name is. */
export function payloadsIn(page: Page, gap: Span): CallSet[] {
  const sets: CallSet[] = [];
  const source = page.text.slice(gap.start, gap.end);
  const next = (pattern: RegExp, from: number) => {
    pattern.lastIndex = from - gap.start;
    return gap.start + (pattern.exec(source)?.index ?? Infinity);
  };
  let asksAt = -1;
  for (let start = next(OPENER, gap.start); start < gap.end && !page.budget.overrun;) {
    if (asksAt < start) asksAt = next(ASKS, start);
    const end = Math.min(gap.end, page.limitAt(start));
    const found = asksAt < end ? payloadAt(page, { start, end }) : { end };
    if (found.set) sets.push(found.set);
    start = next(OPENER, Math.max(found.end, start + 1));
  }
  return sets;
}

function payloadAt(page: Page, within: Span): Found {
  const { start } = within;
  const named = nameFor(page, start);
  if (page.isHidden(start) || !startsValue(page, start, named) || (named && isBanned(page, named)))
    return { end: start };
  const found = callAt(page, within, toolsFor(page, named));
  const isNear = found.reach && REACHES.indexOf(distance(page, start, named)) <= REACHES.indexOf(found.reach);
  return isNear ? found : { end: found.end };
}

/** A name with arguments of its own is another call, and says no more about these than the file's other names do. */
function toolsFor(page: Page, named: Mention | undefined): readonly ToolSchema[] {
  if (named && named.tools.length > 0 && bracketAfter(page.text, named.end) === undefined) return named.tools;
  return page.tools.length > 0 ? TOOLS.filter((tool) => page.tools.includes(tool)) : TOOLS;
}

function startsValue({ text, lines }: Page, start: number, named: Mention | undefined): boolean {
  if (named && named.end < start && start - named.end < 5 && /^[`*]* +$/.test(text.slice(named.end, start)))
    return true;
  return BEFORE_A_VALUE.test(text.slice(Math.max(lines.start(lines.lineAt(start)), start - 60), start));
}

/** The last name above an offset in its section, or else the first below. */
function nameFor(page: Page, offset: number): Mention | undefined {
  const index = lastBefore(page.mentions, offset, ({ start }) => start);
  return [page.mentions[index], page.mentions[index + 1]].find(
    (name) => name && !page.isHidden(name.start) && page.headingAt(name.start) === page.headingAt(offset),
  );
}

function distance(page: Page, start: number, named: Mention | undefined): Reach {
  if (!named) return "file";
  if (named.start > start) return "section";
  let line = page.lines.lineAt(page.fenceAt(start)?.span.start ?? start);
  for (let passed = 0; passed <= PASSAGE; passed++) {
    if (named.line >= line) return passed <= 1 ? "line" : "passage";
    line = page.lineAbove(line);
    if (line < 0 || page.fenceAt(page.lines.end(line))) break;
  }
  return "section";
}
