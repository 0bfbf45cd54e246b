import { TOOLS } from "../../platforms";
import { keyFor, NO_LIMITS, type Kind, type Role, type ToolSchema } from "../../platforms/schema";
import { entryOf, listOf, scalarOf, type List, type Mapping, type Node } from "../../questions/syntax";
import type { WrittenOption, WrittenQuestion } from "../../questions/written";
import { inlineOptions } from "../prose/inline";
import { isPlaceholder } from "../forms/placeholders";
import { isTrue, optionFrom, optionsOf, questionFrom, valueOf, wordsOf } from "../forms/question";
import { toolsNamed } from "../forms/tools";
import type { Literal } from "../literal/literal";
import { schemaQuestions } from "./form-schema";

/** What a call asks, and through which tool. */
export interface Asking {
  readonly tool: ToolSchema;
  readonly node: Mapping | List;
  readonly questionsNode?: Node;
  readonly questions: readonly WrittenQuestion[];
  readonly prompt?: string;
  /** Every bracket and quote is closed as it should be. */
  readonly isSound?: boolean;
  /** The tool's name stands in the same object, as an API writes a call. */
  readonly isWrapped?: boolean;
}

/**
 * Reads arguments as those of whichever of these tools they fit.
 * Undefined where they hold no question, as in `AskUserQuestion(...)` or a signature.
 */
export function readArguments(text: string, tools: readonly ToolSchema[], literal: Literal): Asking | undefined {
  const isCall = text[literal.node.span.start] === "(";
  const wrapped = isCall ? undefined : unwrap(literal.node);
  const asking = wrapped
    ? readShape(text, wrapped.tools, wrapped.node, [])
    : readShape(text, tools, literal.node, isCall ? literal.positional : []);
  if (!asking || isOnlyShape(asking)) return undefined;
  const questions = literal.sound ? asking.questions : asking.questions.map(maybeHalfRead);
  return { ...asking, questions, isSound: literal.sound, isWrapped: wrapped !== undefined };
}

/** After a stray quote or bracket, a question's other options may have gone unread. */
function maybeHalfRead(question: WrittenQuestion): WrittenQuestion {
  const { span } = question.options[0] ?? question;
  return question.options.length < 2 ? { ...question, caveat: { kind: "half-read", span } } : question;
}

const WRAPPERS = ["input", "arguments", "parameters", "params", "args", "tool_input"];

/** The input in `{name: "AskUserQuestion", input: {…}}` and its like. */
function unwrap(outer: Node): { tools: readonly ToolSchema[]; node: Mapping } | undefined {
  if (outer.kind !== "mapping") return undefined;
  const named = outer.entries.find(({ key, value }) =>
    value.kind === "scalar"
      ? toolsNamed(value.text).length > 0
      : value.kind === "mapping" && toolsNamed(key.text).length > 0,
  );
  if (!named) return undefined;
  if (named.value.kind === "mapping") return { tools: toolsNamed(named.key.text), node: named.value };
  const [name = "", inner] = [wordsOf(named.value), valueOf(outer, ...WRAPPERS)];
  const tools = toolsNamed(name);
  if (inner?.kind === "mapping") return { tools, node: inner };
  // `type: "question"` is anyone's.
  if (tools.some(({ ordinaryNames }) => ordinaryNames?.includes(name))) return undefined;
  return { tools, node: { ...outer, entries: outer.entries.filter((entry) => entry !== named) } };
}

/** Nothing but the names of fields. */
const FIELD_NAMES =
  /^(?:(?:question|header|title|prompt|name|answer|label|description|example|string|e\.g)\b[ .:()—-]*)*$/;

/** As in `{title: question, options: ["label"]}`, which says where the words go and has none. */
function isOnlyShape({ questions }: Asking): boolean {
  const words = questions.flatMap(({ text, options }) => [text, ...options.map(({ label }) => label)]);
  return words.some(Boolean) && words.every((each) => each.length < 100 && FIELD_NAMES.test(each));
}

function readShape(
  text: string,
  tools: readonly ToolSchema[],
  outer: Mapping | List,
  positional: readonly Node[],
): Asking | undefined {
  const [first] = positional;
  const hasNames = outer.kind === "list" || outer.entries.length > 0;
  const node = !hasNames && (first?.kind === "mapping" || first?.kind === "list") ? first : outer;
  if (node.kind === "list") return readQuestions(text, tools, node, node);
  const list = listOf(node, "questions");
  if (list) return readQuestions(text, tools, node, list);
  for (const tool of tools) {
    const [form, prompt] = (["form", "prompt"] as const).map(
      (role) => entryOf(node, keyFor(tool, "call", role)?.name ?? "")?.value,
    );
    if (!form) continue;
    const questions = schemaQuestions(form, prompt);
    return questions.length > 0 ? { tool, node, questions, prompt: wordsOf(prompt) } : undefined;
  }
  return tools[0] && readSketch(text, tools[0], node, node === outer ? positional : []);
}

function readQuestions(text: string, tools: readonly ToolSchema[], node: Mapping | List, list: List) {
  const items = list.items.filter((item): item is Mapping => item.kind === "mapping" && isQuestion(item));
  const [named] = tools;
  if (!named || items.length === 0) return undefined;
  const tool = tools.find((each) => !each.hasNamesakes || items.every((item) => fits(item, each))) ?? namesake(named);
  const questions = items.map((item) => readQuestion(text, item, tool, true));
  return { tool, node, questions, questionsNode: items.length < list.items.length ? { ...list, open: true } : list };
}

/** Another program's tool of the same name, of whose keys and limits nothing is known. */
function namesake({ name }: ToolSchema): ToolSchema {
  return { name, keys: { call: [], question: [], option: [] }, limits: NO_LIMITS };
}

/** A question has more of the tool's shape than every such tool has, and nothing against it. */
function fits(question: Mapping, tool: ToolSchema): boolean {
  if (!keyFor(tool, "call", "questions") || entryOf(question, "choices")) return false;
  if (keyFor(tool, "question", "type") && scalarOf(question, "type")) return statedKind(question, tool) !== undefined;
  const has = (role: Role) => entryOf(question, keyFor(tool, "question", role)?.name ?? "") !== undefined;
  return has("header") || has("key") || hasLabels(question);
}

/** One question given as the call's own arguments, by name or by position. */
function readSketch(text: string, tool: ToolSchema, node: Mapping, positional: readonly Node[]): Asking | undefined {
  const [first, second] = positional;
  const said = valueOf(node, "question", "prompt", "message") ?? (first?.kind === "scalar" ? first : undefined);
  const options = partOf(node, "options") ?? (said && second?.kind === "list" ? second : undefined);
  // Options as dashes are a keyed list, whose reader takes them.
  if (options?.kind === "unknown" && /^(?:-|\d\.) /.test(options.source)) return undefined;
  const hasText = said?.kind === "scalar" && !isPlaceholder(said.text) && (options || said !== first);
  const hasOptions = options?.kind === "list" && options.items.some((item) => item.kind !== "unknown");
  if (!hasText && !hasOptions && !(options && scalarOf(node, "header"))) return undefined;
  const complete = !tool.hasNamesakes && positional.length === 0 && entryOf(node, "header") !== undefined;
  return { tool, node, questions: [readQuestion(text, node, tool, complete, said, options)] };
}

function readQuestion(
  text: string,
  node: Mapping,
  tool: ToolSchema,
  complete: boolean,
  said = partOf(node, "question"),
  optionsNode = partOf(node, "options"),
): WrittenQuestion {
  const stated = statedKind(node, tool);
  const needsOptions = !tool.limits.freeText || stated === "choice";
  const multiple = isTrue(partOf(node, "multiple")) || scalarOf(node, "type")?.text === "multi_select";
  let isText = stated === "text";
  let options: readonly WrittenOption[] = [];
  let openEnded = false;

  if (stated === "yes-no") {
    options = ["Yes", "No"].map((label) => ({ label, span: partOf(node, "type")?.span ?? node.span }));
  } else if (isText) {
    // The tool ignores any options.
  } else if (optionsNode?.kind === "list") {
    options = optionsOf(optionsNode);
    openEnded = optionsNode.open === true || options.length < optionsNode.items.length;
    isText = options.length === 0 && !openEnded && !needsOptions;
  } else if (optionsNode) {
    const listed = optionsNode.kind === "unknown" ? inlineOptions(text, optionsNode.span) : undefined;
    options = listed ?? (optionsNode.kind === "scalar" ? [optionFrom(optionsNode, optionsNode)] : []);
    openEnded = !listed;
  } else {
    const written = said?.kind === "scalar" && !isPlaceholder(said.text);
    const sketch = !complete || !written || node.open === true || node.entries.some(mayHoldOptions);
    isText = sketch || !needsOptions;
    openEnded = sketch && needsOptions;
  }

  const kind = isText ? "text" : multiple ? "multi-choice" : "choice";
  const [header, key] = [partOf(node, "header"), partOf(node, "key")];
  const question = questionFrom({
    span: node.span,
    node,
    kind,
    text: said,
    header,
    key,
    optionsNode,
    options,
    openEnded,
  });
  return { ...question, example: wordsOf(partOf(node, "example")), yesNo: stated === "yes-no" || undefined };
}

/** Keys that authors write though no tool takes them. */
const LOOSE_NAMES: { readonly [role in Role]?: readonly string[] } = {
  question: ["text"],
  options: ["choices"],
  multiple: ["multi_select", "multiselect", "allow_multiple", "is_multi_select"],
};

const NAMES = new Map<Role, string[]>();
for (const { role, name } of TOOLS.flatMap(({ keys }) => keys.question)) {
  if (role) NAMES.set(role, [...new Set([...(NAMES.get(role) ?? []), name])]);
}

/** A part of a question, under any tool's name for it: authors mix them up, and a model sees what is meant. */
export function partOf(question: Node | undefined, role: Role): Node | undefined {
  return valueOf(question, ...(NAMES.get(role) ?? []), ...(LOOSE_NAMES[role] ?? []));
}

function statedKind(question: Mapping, tool: ToolSchema): Kind | undefined {
  const { name = "", value } = keyFor(tool, "question", "type") ?? {};
  const word = scalarOf(question, name)?.text ?? "";
  return typeof value === "object" && Object.hasOwn(value, word) ? value[word] : undefined;
}

function mayHoldOptions({ key, value }: Mapping["entries"][number]): boolean {
  return value.kind === "list" || /opt|choice/i.test(key.text);
}

function isQuestion(item: Mapping): boolean {
  const said = partOf(item, "question") ?? partOf(item, "header");
  return said?.kind === "scalar" || (said !== undefined && listOf(item, "options") !== undefined);
}

export function hasLabels(question: Node | undefined): boolean {
  return listOf(question, "options")?.items.some((option) => entryOf(option, "label")) ?? false;
}
