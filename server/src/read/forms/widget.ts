import { withFieldsMeant } from "../../questions/fields";
import type { Span } from "../../questions/span";
import { entryOf, scalarOf, type List, type Mapping, type Node } from "../../questions/syntax";
import type { Overrun, WrittenQuestion } from "../../questions/written";
import { SET_COST } from "./budget";
import type { Reading } from "./call";
import { dialectOf, literalAt } from "./literal-at";
import type { Page } from "./page";
import { optionsOf, questionFrom, valueOf } from "./question";
import { isMarkedWrong } from "./surroundings";
import { isPlaceholder } from "./wording";

const QUALIFIER = /\b(?:[A-Z\d]{1,20}_){0,4}$/;
const ARRAY = /QUESTIONS(?::[^=\r\n]{1,40})?[ \t]*=[ \t]*\[/g;
const FIELDS = ["key", "question", "type", "options"];

/** `QUESTIONS = [{key, question, type, options}]`, where the items are the widget's and not some other program's. */
export function readWidgets(page: Page, isTaken: (span: Span) => boolean, overruns: Overrun[]): Reading[] {
  const readings: Reading[] = [];
  if (!page.text.includes("QUESTIONS")) return readings;
  let readTo = 0;
  for (const { 0: opener, index } of page.text.matchAll(ARRAY)) {
    if (page.budget.overrun) break;
    const before = page.text.slice(Math.max(0, index - 85), index);
    const qualifier = /\w$/.test(before) ? QUALIFIER.exec(before)?.[0] || undefined : "";
    const start = index - (qualifier?.length ?? 0);
    if (qualifier === undefined || start < readTo || page.isHidden(start)) continue;
    const literal = literalAt(page, index + opener.length - 1, overruns);
    const span = { start, end: (readTo = literal.node.span.end) };
    if (literal.node.kind !== "list" || !literal.node.items.some(isWidgets) || isTaken(span)) continue;
    page.budget.spend(SET_COST, start);
    if (isMarkedWrong(page, span, literal.comments)) {
      readings.push({ span });
      continue;
    }
    const node: List = { ...literal.node, items: literal.node.items.map(withoutPlaceholders) };
    const questions = node.items.flatMap((item) =>
      item.kind === "mapping" ? [widgetQuestion(withFieldsMeant(item, "widget"))] : [],
    );
    const fence = page.fenceAt(start);
    const place = { span, marker: { start, end: index + "QUESTIONS".length }, prefix: page.prefixAt(start), fence };
    const dialect = dialectOf(page.text, span, fence);
    readings.push({ span, set: { form: "widget", questions, node, questionsNode: node, dialect, ...place } });
  }
  return readings;
}

function isWidgets(item: Node): boolean {
  if (item.kind !== "mapping" || !item.entries.some(({ key }) => key.text !== "type")) return false;
  const has = (key: string) => entryOf(item, key) !== undefined;
  const own = item.entries.every(({ key }) => FIELDS.includes(key.text));
  if (/^(?:single|multi)[-_ ]?select$/i.test(scalarOf(item, "type")?.text ?? "")) return has("key") || own;
  return own && has("key") && has("question") && has("options");
}

/** A value that is only a placeholder is as unknown as a computed one. */
function withoutPlaceholders(item: Node): Node {
  if (item.kind === "scalar" && isPlaceholder(item.text))
    return { kind: "unknown", span: item.span, source: item.text };
  if (item.kind !== "mapping") return item;
  return { ...item, entries: item.entries.map((entry) => ({ ...entry, value: withoutPlaceholders(entry.value) })) };
}

function widgetQuestion(node: Mapping): WrittenQuestion {
  const optionsNode = valueOf(node, "options");
  const list = optionsNode?.kind === "list" ? optionsNode : undefined;
  return questionFrom({
    span: node.span,
    node,
    kind: scalarOf(node, "type")?.text === "multi_select" ? "multi-choice" : "choice",
    text: valueOf(node, "question"),
    key: valueOf(node, "key"),
    optionsNode,
    options: list ? optionsOf(list) : [],
    // Options that are missing or no list are a fault of the field, not of the count.
    openEnded: !list || list.open === true,
  });
}
