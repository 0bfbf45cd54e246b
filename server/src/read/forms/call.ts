import type { Span } from "../../questions/span";
import { entryOf, listOf, type Mapping, type Node } from "../../questions/syntax";
import type { Overrun, WrittenSet } from "../../questions/written";
import { hasLabels, readArguments, type Asking } from "./arguments";
import { withDoubts } from "./doubts";
import { inputOf } from "./input";
import { dialectOf, literalAt } from "./literal-at";
import type { Literal } from "./literal";
import type { Mention, Page } from "./page";
import { isMarkedWrong, proseAbove } from "./surroundings";
import { isToolName, type ToolName } from "./tools";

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
    const bracket = bracketAfter(page.text, mention.end);
    if (bracket === undefined || mention.start < readTo || page.isHidden(mention.start)) continue;
    const literal = literalAt(page, bracket, overruns);
    const span = { start: mention.start, end: (readTo = literal.node.span.end) };
    const asking = readArguments(page.text, mention.tool, literal);
    if (!asking) continue;
    const call = { tool: mention.tool, span, marker: mention, asking, literal, record: false };
    readings.push(mention.denied ? { span } : reading(page, call));
  }
  return readings;
}

/** After a space, a bracket is more often a remark: "AskUserQuestion (multiSelect: true)". */
export function bracketAfter(text: string, nameEnd: number): number | undefined {
  return text[nameEnd] === "(" ? nameEnd : /^ \([[{]/.test(text.slice(nameEnd, nameEnd + 3)) ? nameEnd + 1 : undefined;
}

const PAYLOAD = /\{(?=[\s>]*["'\w/#])|\[(?=[\s>]*\{)|\bquestions[ \t]*[:=](?=[\s>]*\[)/g;
const PAYLOAD_LEAD = /(?:^[\s>]*|[:=>`,]\s*|\b(?:with|AskUserQuestion|ask_user)[`*]* +)$/;
const WRAPPERS = ["input", "arguments", "parameters", "params", "args", "tool_input"];
const OWN_KEYS = ["questions", "answers", "annotations", "metadata", "message", "requestedSchema"];

/** Arguments with no call around them, beside the tool's name. */
export function readPayloads(page: Page, isTaken: (span: Span) => boolean, overruns: Overrun[]): Reading[] {
  const { text, lines } = page;
  const readings: Reading[] = [];
  let readTo = 0;
  for (const start of page.cues(PAYLOAD)) {
    if (start < readTo || isTaken({ start, end: start + 1 }) || page.isHidden(start)) continue;
    if (!PAYLOAD_LEAD.test(text.slice(Math.max(lines.start(lines.lineAt(start)), start - 60), start))) continue;
    const named = page.mentionInSection(start);
    if (!named || named.denied) continue;
    const literal = literalAt(page, start, overruns);
    const { span } = literal.node;
    readTo = span.end;
    if (isTaken(span)) continue;

    const wrapped = literal.node.kind === "mapping" ? unwrap(literal.node) : undefined;
    const tool = wrapped?.tool ?? named.tool;
    const node = wrapped?.node ?? literal.node;
    const asking = readArguments(text, tool, { ...literal, node, positional: [] });
    if (!asking || !(wrapped || isPayload(page, asking, named))) continue;
    const firstKey = node.kind === "mapping" ? (entryOf(node, "questions") ?? node.entries[0])?.key.span : undefined;
    const marker = firstKey ?? { start, end: start + 1 };
    const record = wrapped !== undefined || entryOf(node, "answers") !== undefined;
    readings.push(reading(page, { tool, span, marker, asking, literal, record }));
  }
  return readings;
}

/** A tool call as an API writes it: the tool's name and its input, side by side in one object. */
function unwrap(outer: Mapping): { tool: ToolName; node: Mapping } | undefined {
  const inner = outer.entries.find(({ key }) => WRAPPERS.includes(key.text) || isToolName(key.text));
  const words = outer.entries.flatMap(({ key, value }) => [key.text, value.kind === "scalar" ? value.text : ""]);
  const tool = words.find(isToolName);
  if (!tool) return undefined;
  if (inner?.value.kind === "mapping") return { tool, node: inner.value };
  const entries = outer.entries.filter(({ value }) => value.kind !== "scalar" || value.text !== tool);
  return { tool, node: { ...outer, entries } };
}

/** Skills keep questions in formats of their own too, so it takes the tool's shape or its name just above. */
function isPayload(page: Page, { node, questions, questionsNode, prompt }: Asking, named: Mention): boolean {
  const { start } = node.span;
  const fence = page.fenceAt(start);
  const above = proseAbove(page, page.lines.lineAt(fence?.span.start ?? start), 3);
  const inside = named.start < start && named.line >= page.lines.lineAt(fence?.span.start ?? start);
  const lead = inside ? 0 : above.indexOf(named.line);
  const foreign =
    questionsNode && node.kind === "mapping" && node.entries.some(({ key }) => !OWN_KEYS.includes(key.text));
  const shaped = (each: Node | undefined) => each && entryOf(each, "header") && hasLabels(each);
  const unmistakable = prompt !== undefined || questions.some((question) => shaped(question.node));
  if (foreign) return unmistakable && lead === 0;
  return unmistakable || (lead >= 0 && questions.some((question) => listOf(question.node, "options")));
}

/** A call as it was found, before the text around it has its say. */
export interface FoundCall {
  readonly tool: ToolName;
  readonly span: Span;
  readonly marker: Span;
  readonly asking: Asking;
  readonly literal: Literal;
  /** It shows what a log or a hook gets, and tells no agent what to ask. */
  readonly record: boolean;
}

function reading(page: Page, found: FoundCall): Reading {
  const { tool, span, marker, literal } = found;
  if (page.isTestCode(span.start) || isMarkedWrong(page, span, literal.comments)) return { span };
  const asking = withDoubts(page, found);
  const { platform, node, questionsNode, questions, prompt } = asking;
  const fence = page.fenceAt(span.start);
  const input = literal.sound && asking === found.asking ? inputOf(asking) : undefined;
  const set: WrittenSet = {
    form: "call",
    call: { platform, tool, input },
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
