import type { ToolSchema } from "../../platforms/schema";
import type { Span } from "../../questions/span";
import { entryOf } from "../../questions/syntax";
import type { CallSet, Dialect, Fence } from "../../questions/written";
import { TextCache } from "../blocks/cache";
import { SET_COST } from "../forms/budget";
import type { Page } from "../forms/page";
import { LIMITS } from "../limits";
import { readLiteral, type Effort } from "../literal/literal";
import { readArguments, type Asking } from "./arguments";
import { inputOf, lacking } from "./input";
import { reachOf } from "./reach";

/** Where some arguments end, and their questions if they hold any. */
export interface CallFound {
  readonly end: number;
  readonly set?: CallSet;
  readonly reach?: number;
}

/**
 * Reads the arguments that start a stretch of the page, after the tool's `name` or with no call around them.
 * Those seen before are read again only when someone looks at their questions, which after an edit nobody does for most.
 */
export function callAt(page: Page, within: Span, tools: readonly ToolSchema[], name?: Span): CallFound {
  const { text } = page;
  const { start } = within;
  const limit = Math.min(within.end, start + LIMITS.blockSize);
  let reading: CallReading | undefined;
  const read = () => (reading ??= readCall(text, start, limit, tools));
  const key = limit - start <= LONGEST_KEPT && `${tools.map((tool) => tool.name).join()}\0${text.slice(start, limit)}`;
  const summary = key ? summaries.get(key, () => summaryOf(read(), start)) : summaryOf(read(), start);
  // Looking a text up takes as long as the text, however little of it is the arguments.
  const length = Math.max(summary.effort.length, key ? key.length : 0);
  page.budget.spendOnLiteral({ ...summary.effort, length }, within, text);
  const end = start + summary.length;
  const { tool, firstKey, reach } = summary;
  if (!tool) return { end };

  page.budget.spend(SET_COST, start);
  const asking = () => read().asking as Asking;
  const span = { start: name?.start ?? start, end };
  const marker = name ?? { start: start + firstKey.start, end: start + firstKey.end };
  const fence = page.fenceAt(start);
  const set: CallSet = {
    form: "call",
    identity: summary,
    span,
    marker: { start: marker.start, end: marker.end },
    prefix: page.prefixAt(span.start),
    fence,
    call: {
      platform: tool.platform,
      tool: tool.name,
      get input() {
        return inputOf(asking());
      },
      get lacks() {
        return lacking(asking());
      },
    },
    get dialect() {
      return dialectOf(text, span, fence);
    },
    get node() {
      return asking().node;
    },
    get prompt() {
      return asking().prompt;
    },
    get questions() {
      return asking().questions;
    },
    get questionsNode() {
      return asking().questionsNode;
    },
  };
  return { end, set, reach };
}

/** After a space, a bracket is more often a remark: "AskUserQuestion (multiSelect: true)". */
export function bracketAfter(text: string, nameEnd: number): number | undefined {
  return text[nameEnd] === "(" ? nameEnd : /^ \([[{]/.test(text.slice(nameEnd, nameEnd + 3)) ? nameEnd + 1 : undefined;
}

export function dialectOf(text: string, span: Span, fence: Fence | undefined): Dialect {
  const source = text.slice(span.start, span.end);
  if (/^py/i.test(fence?.language ?? "") || /^\w+\(\s*\w+ ?=|: (?:True|False)\b/.test(source)) return "python";
  return /^[[{][\s>[{]*"/.test(source) ? "json" : "js";
}

/** A key runs to the end of the fence or section, so without a bound many calls in one would cost their square. */
const LONGEST_KEPT = 8000;

/** What is kept of arguments between edits. It holds none of the text, and counts from their start. */
interface Summary {
  readonly length: number;
  readonly effort: Effort;
  readonly firstKey: Span;
  /** Absent where they hold no question. */
  readonly tool?: ToolSchema;
  readonly reach?: number;
}

export const summaries = new TextCache<Summary>({ spare: 100_000, most: 1_500_000 }, (key) => 200 + key.length);

type CallReading = ReturnType<typeof readCall>;

function readCall(text: string, start: number, limit: number, tools: readonly ToolSchema[]) {
  const literal = readLiteral(text, start, limit);
  return { literal, asking: readArguments(text, tools, literal) };
}

function summaryOf({ literal, asking }: CallReading, start: number): Summary {
  const node = asking?.node;
  const first = entryOf(node, "questions") ?? (node?.kind === "mapping" ? node.entries[0] : undefined);
  return {
    length: literal.node.span.end - start,
    effort: literal.effort,
    firstKey: first ? { start: first.key.span.start - start, end: first.key.span.end - start } : { start: 0, end: 1 },
    tool: asking?.tool,
    reach: asking && reachOf(asking),
  };
}
