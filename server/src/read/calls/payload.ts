import { TOOLS } from "../../platforms";
import { lastBefore } from "../../questions/search";
import type { Span } from "../../questions/span";
import type { CallSet } from "../../questions/written";
import type { Mention, Page } from "../forms/page";
import { isBanned } from "../prose/mentions";
import { bracketAfter, callAt } from "./call";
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
  for (let at = gap.start, asksAt = -1, start; (start = next(OPENER, at)) < gap.end && !page.budget.overrun;) {
    if (asksAt < start) asksAt = next(ASKS, start);
    const end = Math.min(gap.end, page.limitAt(start));
    at = Math.max(start + 1, asksAt < end ? start : end);
    const named = nameFor(page, start);
    if (asksAt >= end || page.isHidden(start) || (named && isBanned(page, named)) || !startsValue(page, start, named))
      continue;
    // A name with arguments of its own is another call, and says no more about these than the file's other names do.
    const isOwn = named && named.tools.length > 0 && bracketAfter(page.text, named.end) === undefined;
    const found = callAt(page, { start, end }, isOwn ? named.tools : TOOLS.filter((tool) => page.tools.includes(tool)));
    at = Math.max(at, found.end);
    if (!found.set || !found.reach) continue;
    if (REACHES.indexOf(distance(page, start, named)) <= REACHES.indexOf(found.reach)) sets.push(found.set);
  }
  return sets;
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
