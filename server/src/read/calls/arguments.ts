import { keyFor, NO_LIMITS, type KeyRole, type ToolSchema } from "../../platforms/schema";
import { entryOf, listOf, scalarOf, type List, type Mapping, type Node } from "../../questions/syntax";
import type { WrittenQuestion } from "../../questions/written";
import { valueOf, wordsOf } from "../forms/question";
import { toolsNamed } from "../forms/tools";
import type { Literal } from "../literal/literal";
import { schemaQuestions } from "./form-schema";
import { hasLabels, isWorded, partOf, readQuestion, statedKind } from "./question";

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
  for (const entry of outer.entries) {
    const { key, value } = entry;
    const name = value.kind === "scalar" ? value.text : key.text;
    // `type: "question"` is anyone's.
    const tools = toolsNamed(name).filter(({ ordinaryNames }) => !ordinaryNames?.includes(name));
    if (tools.length === 0) continue;
    const input = value.kind === "scalar" ? valueOf(outer, ...WRAPPERS) : value;
    const others = { ...outer, entries: outer.entries.filter((other) => other !== entry) };
    return { tools, node: input?.kind === "mapping" ? input : others };
  }
  return undefined;
}

/** Nothing but the names of fields. */
const ONLY_KEY_NAMES =
  /^(?:(?:question|header|title|prompt|name|answer|label|description|example|string|e\.g)\b[ .:()—-]*)*$/;

/** As in `{title: question, options: ["label"]}`, which says where the words go and has none. */
function isOnlyShape({ questions }: Asking): boolean {
  const words = questions.flatMap(({ text, options }) => [text, ...options.map(({ label }) => label)]);
  return words.some(Boolean) && words.every((each) => each.length < 100 && ONLY_KEY_NAMES.test(each));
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
  if (node.kind === "list") return readQuestionList(text, tools, node, node);
  const list = listOf(node, "questions");
  if (list) return readQuestionList(text, tools, node, list);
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

function readQuestionList(text: string, tools: readonly ToolSchema[], node: Mapping | List, list: List) {
  const items = list.items.filter((item): item is Mapping => item.kind === "mapping" && isQuestion(item));
  const [named] = tools;
  if (!named || items.length === 0) return undefined;
  const possible = tools.filter((tool) => !tool.hasNamesakes || items.every((item) => fits(item, tool)));
  const tool =
    possible.find((each) => items.every((item) => hasOnlyKeysOf(item, each))) ?? possible[0] ?? namesake(named);
  const questions = items.map((item) =>
    readQuestion(text, tool, { node: item, said: partOf(item, "question"), optionsNode: partOf(item, "options") }),
  );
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
  const has = (role: KeyRole) => entryOf(question, keyFor(tool, "question", role)?.name ?? "") !== undefined;
  return has("header") || has("key") || hasLabels(question);
}

function hasOnlyKeysOf(question: Mapping, { keys }: ToolSchema): boolean {
  return question.entries.every(({ key }) => keys.question.some(({ name }) => name === key.text));
}

function isQuestion(item: Mapping): boolean {
  const said = partOf(item, "question") ?? partOf(item, "header");
  return said?.kind === "scalar" || (said !== undefined && listOf(item, "options") !== undefined);
}

/** One question given as the call's own arguments, by name or by position. */
function readSketch(text: string, tool: ToolSchema, node: Mapping, positional: readonly Node[]): Asking | undefined {
  const [first, second] = positional;
  const said = valueOf(node, "question", "prompt", "message") ?? (first?.kind === "scalar" ? first : undefined);
  const options = partOf(node, "options") ?? (said && second?.kind === "list" ? second : undefined);
  // Options as dashes are a keyed list, whose reader takes them.
  if (options?.kind === "unknown" && /^(?:-|\d\.) /.test(options.source)) return undefined;
  const hasText = isWorded(said) && (options || said !== first);
  const hasOptions = options?.kind === "list" && options.items.some((item) => item.kind !== "unknown");
  if (!hasText && !hasOptions && !(options && scalarOf(node, "header"))) return undefined;
  const isSketch = tool.hasNamesakes || positional.length > 0 || !entryOf(node, "header");
  return { tool, node, questions: [readQuestion(text, tool, { node, said, optionsNode: options, isSketch })] };
}
