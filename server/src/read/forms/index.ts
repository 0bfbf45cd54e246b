import type { Lines } from "../../questions/lines";
import { lastBefore } from "../../questions/search";
import type { Span } from "../../questions/span";
import type { Layout, Overrun, WrittenSet } from "../../questions/written";
import { readCalls } from "../calls";
import { readKeyedLists } from "./keyed-list";
import { readMenus } from "./menu";
import { Page } from "./page";

type Reading = { span: Span; set?: WrittenSet };

/** Every call, widget array, keyed list and menu, in the order written. They never overlap. */
export function readForms(text: string, lines: Lines, layout: Layout): { sets: WrittenSet[]; overruns: Overrun[] } {
  const page = new Page(text, lines, layout);
  // The stricter a form, the earlier it is read, and a later reader leaves alone what an earlier one took.
  let readings: Reading[] = readCalls(page).map((set) => ({ span: set.span, set }));
  const isTaken = ({ start, end }: Span) =>
    start < (readings[lastBefore(readings, end - 1, ({ span }) => span.start)]?.span.end ?? 0);
  for (const read of page.mentions.length > 0 ? [readKeyedLists, readMenus] : []) {
    readings = apart(readings.concat(read(page, isTaken)));
  }
  return { sets: readings.flatMap(({ set }) => set ?? []), overruns: page.budget.overruns };
}

/** In the order written. Where a broken list runs into the next, the first keeps the text. */
function apart(readings: Reading[]): Reading[] {
  let floor = 0;
  return readings
    .sort((a, b) => a.span.start - b.span.start)
    .filter(({ span }) => {
      const isFree = span.start >= floor;
      if (isFree) floor = span.end;
      return isFree;
    });
}
