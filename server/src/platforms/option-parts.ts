import { headerOf } from "../questions/header";
import type { Json, Question, QuestionSet } from "../questions/model";
import { defaultRows, exampleRows, type Row, uniqueKeys, wholeCall } from "./call-building";
import type { Part, Tool } from "./platform";
import type { Limits } from "./schema";
import { shorten } from "./screen/text";

/** A tool that takes a list of questions, each with a header and labelled options. */
interface OptionTool extends Omit<Tool, "parts" | "losses"> {
  /** The agent's name, for the reasons given. */
  readonly agent: string;
  /** One item of a call's `questions`. */
  questionInput(question: OptionQuestion): Json;
  losses(asking: Asking): string[];
}

export interface OptionQuestion {
  readonly source: Question;
  /** Different from the others in its call. */
  readonly id: string;
  readonly header: string;
  /** A text question has made-up ones where it has a default, or the tool takes no free text. */
  readonly options: readonly { readonly label: string; readonly description: string }[];
}

/** How a set is asked with such a tool. */
export interface Asking {
  readonly set: QuestionSet;
  readonly agent: string;
  /** The questions of each call, and of them all. */
  readonly batches: readonly (readonly Question[])[];
  readonly asked: readonly Question[];
  /** Why the others are asked as text. */
  readonly reasons: readonly string[];
}

export function optionTool(tool: OptionTool): Tool {
  return {
    ...tool,
    parts: (set) => optionParts(set, tool),
    losses(set) {
      const parts = optionParts(set, tool);
      const batches = parts.flatMap((part) =>
        part.kind === "call" ? [part.asked.flatMap(({ question }) => set.questions[question] ?? [])] : [],
      );
      const reasons = parts.flatMap((part) => (part.kind === "text" ? part.reason : []));
      return [...new Set(tool.losses({ set, agent: tool.agent, batches, asked: batches.flat(), reasons }))];
    },
  };
}

/** A set's questions in as few calls as the tool allows, and as text where it has no honest way to ask. */
function optionParts(set: QuestionSet, tool: OptionTool): Part[] {
  const own = set.call?.platform === tool.platform;
  if (own && set.call?.input !== undefined) return [wholeCall(set, { tool: tool.name, input: set.call.input })];

  // A sketch of a call to this very tool is one call, however many questions it holds.
  const perCall = own ? Infinity : (tool.limits.maxQuestions ?? tool.limits.advisedQuestions ?? Infinity);
  const parts: Part[] = [];
  let batch: Offered[] = [];
  const send = () => {
    if (batch.length > 0) parts.push(callPart(batch, tool));
    batch = [];
  };
  set.questions.forEach((source, question) => {
    const offer = offerFor(source, set, tool);
    if (typeof offer === "string" || batch.length === perCall) send();
    if (typeof offer === "string") parts.push({ kind: "text", question, reason: offer });
    else batch.push({ source, question, offer });
  });
  send();
  return parts;
}

type Offered = { readonly source: Question; readonly question: number; readonly offer: readonly Row[] };

function callPart(batch: readonly Offered[], tool: OptionTool): Part {
  const ids = uniqueKeys(batch.map(({ source }) => source));
  const questions = batch.map(({ source, offer }, index) => {
    const options = offer.map(({ label, description }) => ({ label, description }));
    return tool.questionInput({ source, id: ids[index] ?? "", header: headerFor(source, tool.limits), options });
  });
  const asked = batch.map(({ question, offer }) => ({ question, rows: offer.map(({ row }) => row) }));
  return { kind: "call", call: { tool: tool.name, input: { questions } }, asked };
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
