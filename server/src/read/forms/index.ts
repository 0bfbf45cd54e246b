import type { Lines } from "../../questions/lines";
import type { Layout, Overrun, UnreadOrder, WrittenSet } from "../../questions/written";
import { readOpener } from "../blocks/opener";
import { readCalls } from "../calls";
import { readProse } from "../prose";
import { Page } from "./page";

export interface FormsRead {
  readonly sets: WrittenSet[];
  readonly unread: UnreadOrder[];
  readonly overruns: Overrun[];
}

/** Every call, widget array, keyed list and menu, in the order written, and the orders to ask that lead to none. */
export function readForms(text: string, lines: Lines, layout: Layout, path?: string): FormsRead {
  const page = new Page(text, lines, layout, path);
  const calls = readCalls(page);
  // The stricter a form, the earlier it is read, and the prose is what the others leave.
  const blocks = layout.comments.filter(({ start }) => readOpener(text, start));
  const taken = [...blocks, ...calls.map(({ span }) => span)].sort((a, b) => a.start - b.start);
  const { sets, unread } = readProse(page, taken);
  return {
    sets: [...calls, ...sets].sort((a, b) => a.span.start - b.span.start),
    unread,
    overruns: page.budget.overruns,
  };
}
