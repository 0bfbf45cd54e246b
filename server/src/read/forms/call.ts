import type { Span } from "../../questions/span";
import type { Overrun, WrittenSet } from "../../questions/written";
import { readArguments, type Asking } from "./arguments";
import { SET_COST } from "./budget";
import { withDoubts } from "./doubts";
import { inputOf } from "./input";
import type { Literal } from "./literal";
import { dialectOf, literalAt } from "./literal-at";
import type { Page } from "./page";
import { isMarkedWrong } from "./surroundings";
import { FIELD_NAMES } from "./wording";

/** What a reader made of some text. A wrong example takes its text and gives no set. */
export interface Reading {
  readonly span: Span;
  readonly set?: WrittenSet;
}

/** A tool's name followed by its arguments in round brackets. */
export function readCalls(page: Page, overruns: Overrun[]): Reading[] {
  const readings: Reading[] = [];
  let readTo = 0;
  for (const mention of page.mentions) {
    if (page.budget.overrun) break;
    const bracket = bracketAfter(page.text, mention.end);
    if (bracket === undefined || mention.start < readTo || page.isHidden(mention.start)) continue;
    const literal = literalAt(page, bracket, overruns);
    const span = { start: mention.start, end: (readTo = literal.node.span.end) };
    const asking = readArguments(page.text, mention.tools, literal);
    if (!asking) continue;
    const call = { span, marker: mention, asking, literal, record: false };
    readings.push(mention.denied ? { span } : callReading(page, call));
  }
  return readings;
}

/** After a space, a bracket is more often a remark: "AskUserQuestion (multiSelect: true)". */
export function bracketAfter(text: string, nameEnd: number): number | undefined {
  return text[nameEnd] === "(" ? nameEnd : /^ \([[{]/.test(text.slice(nameEnd, nameEnd + 3)) ? nameEnd + 1 : undefined;
}

/** A call as it was found, before the text around it has its say. */
export interface FoundCall {
  readonly span: Span;
  readonly marker: Span;
  readonly asking: Asking;
  readonly literal: Literal;
  /** It is what a log or a hook gets, or a variable that code may add to: not what an agent is told to send. */
  readonly record: boolean;
}

export function callReading(page: Page, found: FoundCall): Reading {
  const { span, marker, literal } = found;
  page.budget.spend(SET_COST, span.start);
  if (isOnlyShape(found.asking) || page.isTestCode(span.start) || isMarkedWrong(page, span, literal.comments))
    return { span };
  const asking = withDoubts(page, found);
  const { tool, node, questionsNode, questions, prompt } = asking;
  const fence = page.fenceAt(span.start);
  const set: WrittenSet = {
    form: "call",
    call: {
      platform: tool.platform,
      tool: tool.name,
      // Only a preview needs it, so a check does not pay for it.
      get input() {
        return literal.sound && asking === found.asking ? inputOf(asking) : undefined;
      },
    },
    prompt,
    questions,
    span,
    marker: { start: marker.start, end: marker.end },
    prefix: page.prefixAt(span.start),
    fence,
    node,
    questionsNode,
    dialect: dialectOf(page.text, span, fence),
  };
  return { span, set };
}

/** As in `{title: question, options: ["label"]}`, which says where the words go and has none. */
function isOnlyShape({ questions }: Asking): boolean {
  const words = questions.flatMap(({ text, options }) => [text, ...options.map(({ label }) => label)]);
  return words.some(Boolean) && words.every((each) => each.length < 100 && FIELD_NAMES.test(each));
}
