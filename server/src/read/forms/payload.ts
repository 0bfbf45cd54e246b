import { TOOLS } from "../../platforms";
import type { ToolSchema } from "../../platforms/schema";
import type { Span } from "../../questions/span";
import { entryOf, listOf, type Mapping, type Node } from "../../questions/syntax";
import type { Overrun } from "../../questions/written";
import { hasLabels, readArguments, type Asking } from "./arguments";
import { bracketAfter, callReading, type Reading } from "./call";
import { literalAt } from "./literal-at";
import type { Mention, Page } from "./page";
import { proseAbove } from "./surroundings";
import { toolsNamed } from "./tools";

const PAYLOAD = /\{(?=[\s>]*["'\w/#])|\[(?=[\s>]*\{)|\bquestions[ \t]*[:=](?=[\s>]*\[)/g;
const PAYLOAD_LEAD = /(?:^[\s>]*|[:=>`,]\s*|\b(?:with|AskUserQuestion|ask_user)[`*]* +)$/;
const WRAPPERS = ["input", "arguments", "parameters", "params", "args", "tool_input"];
const OWN_KEYS = ["questions", "answers", "annotations", "metadata", "message", "requestedSchema"];

/** Arguments with no call around them, beside the tool's name. */
export function readPayloads(page: Page, isTaken: (span: Span) => boolean, overruns: Overrun[]): Reading[] {
  const { text, lines } = page;
  const readings: Reading[] = [];
  let readTo = 0;
  const signed = new Set(signedStarts(page));
  for (const start of [...page.cues(PAYLOAD), ...signed].sort((a, b) => a - b)) {
    if (page.budget.overrun) break;
    if (start < readTo || isTaken({ start, end: start + 1 }) || page.isHidden(start)) continue;
    if (!PAYLOAD_LEAD.test(text.slice(Math.max(lines.start(lines.lineAt(start)), start - 60), start))) continue;
    const named = page.mentionInSection(start);
    if (named ? named.denied : !signed.has(start)) continue;
    const literal = literalAt(page, start, overruns);
    const { span } = literal.node;
    readTo = span.end;
    if (isTaken(span)) continue;

    const wrapped = literal.node.kind === "mapping" ? unwrap(literal.node) : undefined;
    const tools = wrapped?.tools ?? toolsFor(page, named);
    const node = wrapped?.node ?? literal.node;
    const asking = readArguments(text, tools, { node, positional: [] });
    if (!asking || !(wrapped || isPayload(page, asking, named))) continue;
    const firstKey = node.kind === "mapping" ? (entryOf(node, "questions") ?? node.entries[0])?.key.span : undefined;
    const marker = firstKey ?? { start, end: start + 1 };
    const record =
      wrapped !== undefined ||
      entryOf(node, "answers") !== undefined ||
      /= ?$/.test(text.slice(Math.max(0, start - 2), start));
    readings.push(callReading(page, { span, marker, asking, literal, record }));
  }
  return readings;
}

/** A name with arguments of its own is another call, and says less about these than the file's other names do. */
function toolsFor(page: Page, named: Mention | undefined): readonly ToolSchema[] {
  const isOwn = named && named.tools.length > 0 && bracketAfter(page.text, named.end) === undefined;
  return isOwn ? named.tools : TOOLS.filter((tool) => page.tools.includes(tool));
}

/** A fence that opens with `questions` and has `multiSelect` is a call's, however far off the tool's name is. */
function* signedStarts(page: Page): Iterable<number> {
  const { text } = page;
  for (let at = text.indexOf("multiSelect"); at >= 0; at = text.indexOf("multiSelect", at + 1)) {
    const content = page.fenceAt(at)?.content;
    if (!content) continue;
    const lead = /^[\s>]*(?=(?:\{[\s>]*"?)?questions\b)/.exec(text.slice(content.start, content.start + 200));
    if (lead) yield content.start + lead[0].length;
    at = Math.max(at, content.end);
  }
}

function isToolName(word: string): boolean {
  return word !== "question" && toolsNamed(word).length > 0;
}

/** A tool call as an API writes it: the tool's name and its input, side by side in one object. */
function unwrap(outer: Mapping): { tools: readonly ToolSchema[]; node: Mapping } | undefined {
  const inner = outer.entries.find(({ key }) => WRAPPERS.includes(key.text) || isToolName(key.text));
  const words = outer.entries.flatMap(({ key, value }) => [key.text, value.kind === "scalar" ? value.text : ""]);
  const tool = words.find(isToolName);
  if (!tool) return undefined;
  const tools = toolsNamed(tool);
  if (inner?.value.kind === "mapping") return { tools, node: inner.value };
  const entries = outer.entries.filter(({ value }) => value.kind !== "scalar" || value.text !== tool);
  return { tools, node: { ...outer, entries } };
}

/** Skills keep questions in formats of their own too, so it takes the tool's shape or its name just above. */
function isPayload(
  page: Page,
  { node, questions, questionsNode, prompt }: Asking,
  named: Mention | undefined,
): boolean {
  const { start } = node.span;
  const fence = page.fenceAt(start);
  const above = proseAbove(page, page.lines.lineAt(fence?.span.start ?? start), 3);
  const inside = named && named.start < start && named.line >= page.lines.lineAt(fence?.span.start ?? start);
  const lead = inside ? 0 : above.indexOf(named?.line ?? -1);
  const foreign =
    questionsNode && node.kind === "mapping" && node.entries.some(({ key }) => !OWN_KEYS.includes(key.text));
  const shaped = (each: Node | undefined) => each && entryOf(each, "header") && hasLabels(each);
  const unmistakable = prompt !== undefined || questions.some((question) => shaped(question.node));
  if (foreign) return unmistakable && lead === 0;
  return unmistakable || (lead >= 0 && questions.some((question) => listOf(question.node, "options")));
}
