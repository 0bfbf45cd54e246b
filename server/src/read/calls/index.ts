import type { CallSet, WidgetSet } from "../../questions/written";
import type { Page } from "../forms/page";
import { bracketAfter, callAt, summaries } from "./call";
import { payloadsIn } from "./payload";
import { widgetsIn } from "./widget";

/** Every call and widget array, in the order written. A looser form is looked for only between the stricter ones. */
export function readCalls(page: Page): (CallSet | WidgetSet)[] {
  summaries.startFile();
  let sets: (CallSet | WidgetSet)[] = namedCalls(page);
  for (const read of page.mentions.length > 0 ? [widgetsIn, payloadsIn] : [widgetsIn]) {
    const found = page.gapsBetween(sets.map(({ span }) => span)).flatMap((gap): typeof sets => read(page, gap));
    sets = sets.concat(found).sort((a, b) => a.span.start - b.span.start);
  }
  return sets;
}

/** A tool's name followed by its arguments in round brackets. */
function namedCalls(page: Page): CallSet[] {
  const sets: CallSet[] = [];
  let readTo = 0;
  for (const name of page.mentions) {
    if (page.budget.overrun) break;
    const bracket = bracketAfter(page.text, name.end);
    if (bracket === undefined || name.start < readTo || page.isHidden(name.start)) continue;
    const found = callAt(page, { start: bracket, end: page.limitAt(bracket) }, name.tools, name);
    readTo = found.end;
    if (found.set) sets.push(found.set);
  }
  return sets;
}
