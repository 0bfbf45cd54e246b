import { TOOLS } from "../../platforms";
import { keyFor, type Kind, type KeyRole, type ToolSchema } from "../../platforms/schema";
import { entryOf, listOf, scalarOf, type Mapping, type Node } from "../../questions/syntax";
import type { WrittenQuestion } from "../../questions/written";
import { isPlaceholder } from "../forms/placeholders";
import { isTrue, optionFrom, optionsOf, questionFrom, valueOf, wordsOf, yesAndNo } from "../forms/question";
import { inlineOptions } from "../prose/inline";

/** A question's object, and its words and options, which a sketch may give by position instead. */
export interface QuestionNodes {
  readonly node: Mapping;
  readonly said?: Node;
  readonly optionsNode?: Node;
  /** What it leaves out is for the model to fill in. */
  readonly isSketch?: boolean;
}

export function readQuestion(text: string, tool: ToolSchema, given: QuestionNodes): WrittenQuestion {
  const { node, said, optionsNode } = given;
  const stated = statedKind(node, tool);
  const { options = [], openEnded = false, isText = false } = offerOf(text, tool, given, stated);
  const isMultiple = isTrue(partOf(node, "multiple")) || scalarOf(node, "type")?.text === "multi_select";
  const kind = isText ? "text" : isMultiple ? "multi-choice" : "choice";
  const [header, key] = [partOf(node, "header"), partOf(node, "key")];
  return {
    ...questionFrom({ span: node.span, node, kind, text: said, header, key, optionsNode, options, openEnded }),
    example: wordsOf(partOf(node, "example")),
    yesNo: stated === "yes-no" || undefined,
    listedOnly: wordsOf(partOf(node, "freeform"))?.toLowerCase() === "false" || undefined,
  };
}

type Offered = Partial<Pick<WrittenQuestion, "options" | "openEnded"> & { isText: boolean }>;

function offerOf(
  text: string,
  tool: ToolSchema,
  { node, said, optionsNode, isSketch }: QuestionNodes,
  stated?: Kind,
): Offered {
  if (stated === "text") return { isText: true };
  if (stated === "yes-no") return { options: yesAndNo(partOf(node, "type") ?? node) };
  const needsOptions = !tool.limits.freeText || stated === "choice";
  switch (optionsNode?.kind) {
    case "list": {
      const options = optionsOf(optionsNode);
      const openEnded = optionsNode.open || options.length < optionsNode.items.length;
      return { options, openEnded, isText: options.length === 0 && !openEnded && !needsOptions };
    }
    case "scalar":
      return { options: [optionFrom(optionsNode, optionsNode)], openEnded: true };
    case "unknown": {
      const options = inlineOptions(text, optionsNode.span);
      return { options, openEnded: !options };
    }
  }
  const mayHoldOptions = node.entries.some(({ key, value }) => value.kind === "list" || /opt|choice/i.test(key.text));
  const isWhole = !isSketch && isWorded(said) && !node.open && !mayHoldOptions;
  return isWhole ? { isText: !needsOptions } : { isText: true, openEnded: needsOptions };
}

/** The kind that its type names, in the tool's own words. */
export function statedKind(question: Mapping, tool: ToolSchema): Kind | undefined {
  const { name = "", value } = keyFor(tool, "question", "type") ?? {};
  const word = scalarOf(question, name)?.text ?? "";
  return typeof value === "object" && Object.hasOwn(value, word) ? value[word] : undefined;
}

export function isWorded(node: Node | undefined): boolean {
  return node?.kind === "scalar" && !isPlaceholder(node.text);
}

export function hasLabels(question: Node | undefined): boolean {
  return listOf(question, "options")?.items.some((option) => entryOf(option, "label")) ?? false;
}

/** A part of a question, under any tool's name for it: authors mix them up, and a model sees what is meant. */
export function partOf(question: Node | undefined, role: KeyRole): Node | undefined {
  return valueOf(question, ...(NAMES[role] ?? []));
}

/** It starts with the keys that authors write though no recorded tool takes them. */
const NAMES: { [role in KeyRole]?: string[] } = {
  question: ["text"],
  options: ["choices"],
  multiple: ["multi_select", "multiselect", "allow_multiple", "multi"],
};
for (const { role, name } of TOOLS.flatMap(({ keys }) => keys.question).reverse()) {
  if (role) NAMES[role] = [...new Set([name, ...(NAMES[role] ?? [])])];
}
