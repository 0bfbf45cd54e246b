import { withFieldsMeant } from "../../questions/fields";
import type { Span } from "../../questions/span";
import { entryOf, scalarOf, type List, type Mapping, type Node } from "../../questions/syntax";
import type { WidgetSet, WrittenQuestion } from "../../questions/written";
import { SET_COST } from "../forms/budget";
import type { Page } from "../forms/page";
import { isPlaceholder } from "../forms/placeholders";
import { optionsOf, questionFrom, valueOf } from "../forms/question";
import { dialectOf } from "./call";

/** Something may come before the word in its name, as `SITE_` does. */
const ARRAY = /\b((?:[A-Z\d]{1,20}_){0,4}QUESTIONS)(?::[^=\r\n]{1,40})?[ \t]*=[ \t]*\[/g;
const WIDGET_KEYS = ["key", "question", "type", "options"];

/** `QUESTIONS = [{key, question, type, options}]`, where the items are the widget's and not some other program's. */
export function widgetsIn(page: Page, gap: Span): WidgetSet[] {
  const { text, budget } = page;
  const sets: WidgetSet[] = [];
  const source = text.slice(gap.start, gap.end);
  if (!source.includes("QUESTIONS")) return sets;
  let readTo = 0;
  for (const { 0: opener, 1: name = "", index } of source.matchAll(ARRAY)) {
    if (budget.overrun) break;
    const start = gap.start + index;
    if (start < readTo || page.isHidden(start)) continue;
    const literal = page.literalAt({ start: start + opener.length - 1, end: Math.min(gap.end, page.limitAt(start)) });
    const span = { start, end: (readTo = literal.node.span.end) };
    if (literal.node.kind !== "list" || !literal.node.items.some(isWidgets)) continue;
    budget.spend(SET_COST, start);
    const node: List = { ...literal.node, items: literal.node.items.map(withoutPlaceholders) };
    const questions = node.items.flatMap((item) =>
      item.kind === "mapping" ? [widgetQuestion(withFieldsMeant(item, "widget"))] : [],
    );
    const fence = page.fenceAt(start);
    const place = { span, marker: { start, end: start + name.length }, prefix: page.prefixAt(start), fence };
    const dialect = dialectOf(text, span, fence);
    sets.push({ form: "widget", questions, node, questionsNode: node, dialect, ...place });
  }
  return sets;
}

function isWidgets(item: Node): boolean {
  if (item.kind !== "mapping" || !item.entries.some(({ key }) => key.text !== "type")) return false;
  const has = (key: string) => entryOf(item, key) !== undefined;
  const own = item.entries.every(({ key }) => WIDGET_KEYS.includes(key.text));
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
