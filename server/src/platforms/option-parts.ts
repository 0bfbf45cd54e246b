import { headerOf } from "../questions/header";
import type { Json, PlatformId, Question, QuestionSet } from "../questions/model";
import { defaultRows, exampleRows, type Row } from "./call-building";
import type { Asked, Part } from "./platform";
import type { Limits, ToolSchema } from "./schema";
import { shorten } from "./screen/text";

/** A tool that takes a list of questions, each with a header and labelled options. */
export interface OptionTool extends ToolSchema {
  readonly platform: PlatformId;
  /** The agent's name, for the reasons given. */
  readonly agent: string;
  /** One call's arguments. */
  input(questions: readonly OptionQuestion[]): Json;
}

export interface OptionQuestion {
  readonly source: Question;
  readonly header: string;
  /** A text question has made-up ones where it has a default, or the tool takes no free text. */
  readonly options: readonly { readonly label: string; readonly description: string }[];
}

/** A set's questions in as few calls as the tool allows, and as text where it has no honest way to ask. */
export function optionParts(set: QuestionSet, tool: OptionTool): Part[] {
  const own = set.call?.platform === tool.platform;
  if (own && set.call?.input !== undefined) {
    const asked = set.questions.map(({ options }, question) => ({ question, rows: options.map((_, row) => row) }));
    return [{ kind: "call", call: { tool: tool.name, input: set.call.input }, asked }];
  }

  // A sketch of a call to this very tool is one call, however many questions it holds.
  const perCall = own ? Infinity : (tool.limits.maxQuestions ?? tool.limits.advisedQuestions ?? Infinity);
  const parts: Part[] = [];
  let batch: (OptionQuestion & Asked)[] = [];
  const send = () => {
    if (batch.length === 0) return;
    const asked = batch.map(({ question, rows }) => ({ question, rows }));
    parts.push({ kind: "call", call: { tool: tool.name, input: tool.input(batch) }, asked });
    batch = [];
  };
  set.questions.forEach((source, question) => {
    const offer = offerFor(source, set, tool);
    if (typeof offer === "string" || batch.length === perCall) send();
    if (typeof offer === "string") {
      parts.push({ kind: "text", question, reason: offer });
      return;
    }
    const options = offer.map(({ label, description }) => ({ label, description }));
    batch.push({
      source,
      question,
      header: headerFor(source, tool.limits),
      options,
      rows: offer.map(({ row }) => row),
    });
  });
  send();
  return parts;
}

/** The options to offer, or why the question must be asked as text. */
function offerFor(question: Question, set: QuestionSet, tool: OptionTool): Row[] | string {
  const { agent, limits } = tool;
  if (question.defaultText !== undefined) return defaultRows(question, limits);
  if (question.kind === "text") return limits.freeText ? [] : exampleRows(question, set, agent, limits);
  if (question.kind === "multi-choice" && !limits.multiSelect) {
    return `${agent} has no multi-select, so this is asked as text.`;
  }
  const count = question.options.length;
  if (question.openEnded && (count < (limits.minOptions ?? 0) || count > (limits.maxOptions ?? Infinity))) {
    return "The options are only known at run time, so those written are shown as text.";
  }
  return question.options.map(({ label, description = "" }, row) => ({ row, label, description }));
}

/** A header that we guess must never be the reason for a rejection. */
function headerFor(question: Question, limits: Limits): string {
  const { text, guessed } = headerOf(question);
  return guessed ? shorten(text, limits.maxHeaderColumns ?? Infinity) : text;
}
