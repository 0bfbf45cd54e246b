import type { PlatformId, Question } from "../../questions/model";
import { entryOf, listOf, scalarOf, type List, type Mapping, type Node } from "../../questions/syntax";
import type { WrittenOption, WrittenQuestion } from "../../questions/written";
import { inlineOptions } from "./inline-options";
import type { Literal } from "./literal";
import { isTrue, optionFrom, optionsOf, questionFrom, valueOf, wordsOf } from "./question";
import { schemaQuestions } from "./requested-schema";
import { ownerOf, type ToolName } from "./tools";
import { isPlaceholder } from "./wording";

/** What a call asks, and of which agent. */
export interface Asking {
  readonly platform: PlatformId;
  readonly node: Mapping | List;
  readonly questionsNode?: Node;
  readonly questions: readonly WrittenQuestion[];
  readonly prompt?: string;
}

const GEMINI_TYPES = ["choice", "text", "yesno"];
/** These tools have no question without options. */
const NEEDS_OPTIONS: readonly PlatformId[] = ["claude-code", "codex-plan", "claude-ai"];

/** Undefined where the arguments hold no question, as in `AskUserQuestion(...)` or a signature. */
export function readArguments(text: string, tool: ToolName, literal: Literal): Asking | undefined {
  const [first] = literal.positional;
  const wrapped = literal.node.kind === "mapping" && literal.node.entries.length === 0;
  const node = wrapped && (first?.kind === "mapping" || first?.kind === "list") ? first : literal.node;
  const list = node.kind === "list" ? node : listOf(node, "questions");
  let platform = ownerOf(tool);

  if (list) {
    const items = list.items.filter((item): item is Mapping => item.kind === "mapping" && isQuestion(item));
    if (items.length === 0) return undefined;
    if (tool === "ask_user") {
      if (!items.every(isGeminis)) return undefined;
      platform = "gemini-cli";
    }
    const questions = items.map((item) => readQuestion(text, item, platform, true));
    const questionsNode = items.length < list.items.length ? { ...list, open: true } : list;
    return { platform, node, questionsNode, questions };
  }
  if (node.kind === "list") return undefined;
  if (tool === "ask_user" && entryOf(node, "requestedSchema")) {
    const questions = schemaQuestions(node);
    return questions.length > 0 ? { platform, node, questions, prompt: wordsOf(valueOf(node, "message")) } : undefined;
  }
  return readSketch(text, node, node === literal.node ? literal.positional : [], platform);
}

/** One question given as the call's own arguments, by name or by position. */
function readSketch(
  text: string,
  node: Mapping,
  positional: readonly Node[],
  platform: PlatformId,
): Asking | undefined {
  const [first, second] = positional;
  const said = valueOf(node, "question", "prompt", "message") ?? (first?.kind === "scalar" ? first : undefined);
  const options = valueOf(node, "options", "choices") ?? (said && second?.kind === "list" ? second : undefined);
  // Options as dashes are a keyed list, whose reader takes them.
  if (options?.kind === "unknown" && /^(?:-|\d\.) /.test(options.source)) return undefined;
  const stated = said?.kind === "scalar" && !isPlaceholder(said.text) && (options || said !== first);
  if (!stated && !(options?.kind === "list" && options.items.some((item) => item.kind !== "unknown"))) {
    if (scalarOf(node, "header") === undefined || !options) return undefined;
  }
  // Other programs have a `request_user_input` too, which takes a question without options.
  const complete = platform !== "codex-plan" && positional.length === 0 && entryOf(node, "header") !== undefined;
  return { platform, node, questions: [readQuestion(text, node, platform, complete, said, options)] };
}

function readQuestion(
  text: string,
  node: Mapping,
  platform: PlatformId,
  complete: boolean,
  said = valueOf(node, "question", "title", "prompt", "text"),
  optionsNode = valueOf(node, "options", "choices"),
): WrittenQuestion {
  const type = scalarOf(node, "type")?.text;
  const multiple = isTrue(valueOf(node, "multiSelect", "multi_select", "multiselect")) || type === "multi_select";
  let kind: Question["kind"] = multiple ? "multi-choice" : "choice";
  let options: readonly WrittenOption[] = [];
  let openEnded = false;

  if (platform === "gemini-cli" && type === "yesno") {
    const span = scalarOf(node, "type")?.span ?? node.span;
    options = ["Yes", "No"].map((label) => ({ label, span }));
  } else if (platform === "gemini-cli" && type === "text") {
    kind = "text";
  } else if (optionsNode?.kind === "list") {
    options = optionsOf(optionsNode);
    openEnded = optionsNode.open === true || options.length < optionsNode.items.length;
    if (options.length === 0 && !openEnded && !NEEDS_OPTIONS.includes(platform) && type !== "choice") kind = "text";
  } else if (optionsNode) {
    const listed = optionsNode.kind === "unknown" ? inlineOptions(text, optionsNode.span) : undefined;
    options = listed ?? (optionsNode.kind === "scalar" ? [optionFrom(optionsNode, optionsNode)] : []);
    openEnded = !listed;
  } else {
    const written = said?.kind === "scalar" && !isPlaceholder(said.text);
    const sketch = !complete || !written || node.open === true || node.entries.some(mayHoldOptions);
    const needed = NEEDS_OPTIONS.includes(platform) || (platform === "gemini-cli" && type === "choice");
    if (sketch || !needed) kind = "text";
    openEnded = sketch && needed;
  }

  const [header, key] = [valueOf(node, "header"), valueOf(node, "id")];
  const parts = { span: node.span, node, kind, text: said, header, key, optionsNode, options, openEnded };
  return { ...questionFrom(parts), example: scalarOf(node, "placeholder")?.text };
}

function mayHoldOptions({ key, value }: Mapping["entries"][number]): boolean {
  return value.kind === "list" || /opt|choice/i.test(key.text);
}

function isQuestion(item: Mapping): boolean {
  const said = valueOf(item, "question", "title", "prompt", "text", "header");
  return said?.kind === "scalar" || (said !== undefined && listOf(item, "options") !== undefined);
}

/** Many frameworks have an `ask_user` of their own, which Gemini CLI's limits say nothing about. */
function isGeminis(item: Mapping): boolean {
  const type = scalarOf(item, "type")?.text;
  if (entryOf(item, "choices") || (type !== undefined && !GEMINI_TYPES.includes(type))) return false;
  return type !== undefined || entryOf(item, "header") !== undefined || hasLabels(item);
}

export function hasLabels(question: Node): boolean {
  return listOf(question, "options")?.items.some((option) => entryOf(option, "label")) ?? false;
}
