import { PORTABLE } from "../../platforms";
import type { Question } from "../../questions/model";
import { entryOf, type List, type Node, type Scalar } from "../../questions/syntax";
import type { Caveat, WrittenOption, WrittenQuestion } from "../../questions/written";
import { hasPlaceholder, isPlaceholder } from "./placeholders";

/** A header with a placeholder is still worth showing where it fits, but its length is not a fact. */
const SHORT_HEADER = PORTABLE.advisedHeader;

/** What a reader found of one question, as nodes. */
export interface QuestionParts {
  readonly span: WrittenQuestion["span"];
  readonly node?: Node;
  readonly kind: Question["kind"];
  readonly text?: Node;
  readonly header?: Node;
  readonly key?: Node;
  readonly optionsNode?: Node;
  readonly options: readonly WrittenOption[];
  readonly openEnded: boolean;
}

/** Text that a model fills in gets no node, so that no rule judges it. */
export function questionFrom(parts: QuestionParts): WrittenQuestion {
  const { span, node, kind, optionsNode, options } = parts;
  const header = parts.header?.kind === "scalar" ? parts.header.text : "";
  const headerNode = factOf(parts.header);
  const recommended = options.flatMap((option, index) => (isRecommended(option) ? [index] : []));
  return {
    kind,
    text: wordsOf(parts.text) ?? "",
    header: header && (headerNode || header.length <= SHORT_HEADER) ? header : undefined,
    key: wordsOf(parts.key),
    options,
    defaults: recommended.length === 0 ? undefined : kind === "choice" ? recommended.slice(0, 1) : recommended,
    required: true,
    openEnded: parts.openEnded || standsForOthers(options) || undefined,
    caveat: asTemplate(options),
    span,
    node,
    textNode: factOf(parts.text),
    headerNode,
    keyNode: factOf(parts.key),
    optionsNode,
  };
}

/** An option written as a string or as a mapping. Anything else is only known at run time. */
export function optionsOf(list: List): WrittenOption[] {
  return list.items.flatMap((node) => {
    if (node.kind === "scalar") return [optionFrom(node, node)];
    if (node.kind !== "mapping") return [];
    return [optionFrom(node, valueOf(node, "label", "title", "text", "name", "value"), valueOf(node, "description"))];
  });
}

export function optionFrom(node: Node, label: Node | undefined, description?: Node): WrittenOption {
  return {
    label: wordsOf(label) ?? "",
    description: wordsOf(description),
    span: node.span,
    node,
    labelNode: factOf(label),
    descriptionNode: factOf(description),
  };
}

/** The two options that a type stands for, where it is written. */
export function yesAndNo({ span }: Node): WrittenOption[] {
  return ["Yes", "No"].map((label) => ({ label, span }));
}

/** The value of the first of these keys that is there. */
export function valueOf(node: Node | undefined, ...keys: string[]): Node | undefined {
  for (const key of keys) {
    const entry = entryOf(node, key);
    if (entry) return entry.value;
  }
  return undefined;
}

export function isTrue(node: Node | undefined): boolean {
  return node?.kind === "scalar" && /^(?:true|yes)\b/i.test(node.text);
}

export function wordsOf(node: Node | undefined): string | undefined {
  if (node?.kind === "unknown") return node.source.replace(/\s+/g, (gap) => (gap === "\n\n" ? gap : " "));
  return node?.kind === "scalar" ? node.text : undefined;
}

function factOf(node: Node | undefined): Scalar | undefined {
  return node?.kind === "scalar" && !hasPlaceholder(node.text) ? node : undefined;
}

function isRecommended({ label, description = "", node }: WrittenOption): boolean {
  const flagged = node?.kind === "mapping" && isTrue(valueOf(node, "recommended"));
  return (
    flagged || /\(recommended\b(?! (?:if|when|unless|only)\b)/i.test(label) || /\(recommended\)/i.test(description)
  );
}

/** An account of the tool shows what one option looks like, with a label that says what a label is. */
function asTemplate([first, ...others]: readonly WrittenOption[]): Caveat | undefined {
  if (!first || others.some(({ label }) => label !== first.label)) return undefined;
  const { span } = first.labelNode ?? first;
  return /^string$|\b(?:label|option|choice|display text)\b/i.test(first.label)
    ? { kind: "template", span }
    : undefined;
}

/** A pattern for the model to repeat. */
function standsForOthers(options: readonly WrittenOption[]): boolean {
  const alone = options.length === 1;
  return options.some(
    ({ label, description = "", labelNode, node }) =>
      isPlaceholder(label) ||
      (alone && (!labelNode || (node?.kind === "mapping" && node.open === true) || isPlaceholder(description))),
  );
}
