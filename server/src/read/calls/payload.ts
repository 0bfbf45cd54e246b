import { TOOLS } from "../../platforms";
import type { ToolSchema } from "../../platforms/schema";
import { lastBefore, type Span } from "../../questions/span";
import type { CallSet } from "../../questions/written";
import { GLANCE, type Page } from "../forms/page";
import type { ToolName } from "../forms/tools";
import { bracketAfter, callAt, type CallFound } from "./call";
import { DISTANCE } from "./reach";

/** An object, a list of objects or a `questions` key, where a value can start. */
const VALUE_START = /\{(?=[\s>]*["'\w/#])|\[(?=[\s>]*\{)|\bquestions[ \t]*[:=](?=[\s>]*\[)/g;
const BEFORE_A_VALUE = /(?:^[\s>]*|[:=>`,]\s*|\bwith[`*]* +|[Qq]uestions?[`*]* +|_user\w*[`*]* +)$/;
/** Other data need not be read. */
const TELLING_KEY = /question|options|properties/g;

/** Arguments with no call around them, which are a tool's by their shape and by how near its name is. */
export function payloadsIn(page: Page, gap: Span): CallSet[] {
  const sets: CallSet[] = [];
  const source = page.text.slice(gap.start, gap.end);
  const next = (pattern: RegExp, from: number) => {
    pattern.lastIndex = from - gap.start;
    return gap.start + (pattern.exec(source)?.index ?? Infinity);
  };
  let asksAt = -1;
  for (let start = next(VALUE_START, gap.start); start < gap.end && !page.budget.overrun;) {
    if (asksAt < start) asksAt = next(TELLING_KEY, start);
    const end = Math.min(gap.end, page.limitAt(start));
    const found = asksAt < end ? payloadAt(page, { start, end }) : { end };
    if (found.set) sets.push(found.set);
    start = next(VALUE_START, Math.max(found.end, start + 1));
  }
  return sets;
}

function payloadAt(page: Page, within: Span): CallFound {
  const { text, lines } = page;
  const { start } = within;
  const named = nameFor(page, start);
  const before = text.slice(Math.max(lines.start(lines.lineAt(start)), start - 60), start);
  if (page.isHidden(start) || !BEFORE_A_VALUE.test(before)) return { end: start };
  const found = callAt(page, within, toolsFor(page, named));
  return found.reach !== undefined && distance(page, start, named) <= found.reach ? found : { end: found.end };
}

/** A name with arguments of its own is another call, and says no more about these than the file's other names do. */
function toolsFor(page: Page, named: ToolName | undefined): readonly ToolSchema[] {
  if (named && named.tools.length > 0 && bracketAfter(page.text, named.end) === undefined) return named.tools;
  return page.tools.length > 0 ? TOOLS.filter((tool) => page.tools.includes(tool)) : TOOLS;
}

/** The last name above an offset in its section, or else the first below. */
function nameFor(page: Page, offset: number): ToolName | undefined {
  const index = lastBefore(page.mentions, offset, ({ start }) => start);
  return [page.mentions[index], page.mentions[index + 1]].find(
    (name) => name && !page.isHidden(name.start) && page.headingAt(name.start) === page.headingAt(offset),
  );
}

/** How many lines with words stand between a name above and the arguments, or else how near it is. */
function distance(page: Page, start: number, named: ToolName | undefined): number {
  if (!named) return DISTANCE.file;
  const between = page.text.slice(named.end, page.fenceAt(start)?.span.start ?? start);
  if (named.start > start || between.length > GLANCE || /```|~~~/.test(between)) return DISTANCE.section;
  return Math.min(between.match(/[\r\n][ \t>]*[^\s>]/g)?.length ?? 0, DISTANCE.section);
}
