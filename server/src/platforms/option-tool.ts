import { headerOf } from "../questions/header";
import type { Json, Question, QuestionSet } from "../questions/model";
import { type CallOption, defaultRows, exampleRows, type Offer, uniqueKeys, wholeCall } from "./call-building";
import type { Part, Tool } from "./platform";
import type { Limits } from "./schema";
import { shorten } from "./screen/text";

/** A tool that takes a list of questions, each with a header and labelled options. */
interface OptionTool extends Omit<Tool, "parts" | "losses"> {
  /** The agent's name, for the reasons given. */
  readonly agent: string;
  /** One item of a call's `questions`. */
  questionInput(question: OptionQuestion): Json;
  /** Why a choice is asked as text, where the tool has a rule of its own for that. */
  whyText?(question: Question): string | undefined;
  losses(asking: AskedSet): string[];
}

export interface OptionQuestion {
  readonly source: Question;
  /** Different from the others in its call. */
  readonly id: string;
  readonly header: string;
  /** A text question has made-up ones where it has a default, or the tool takes no free text. */
  readonly options: readonly CallOption[];
}

/** How a set is asked with such a tool. */
export interface AskedSet {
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
  let batch: BatchItem[] = [];
  const send = () => {
    if (batch.length > 0) parts.push(callPart(batch, tool));
    batch = [];
  };
  set.questions.forEach((source, question) => {
    const offers = offersFor(source, set, tool);
    if (typeof offers === "string" || batch.length === perCall) send();
    if (typeof offers === "string") parts.push({ kind: "text", question, reason: offers });
    else batch.push({ source, question, offers });
  });
  send();
  return parts;
}

type BatchItem = { readonly source: Question; readonly question: number; readonly offers: readonly Offer[] };

function callPart(batch: readonly BatchItem[], tool: OptionTool): Part {
  const ids = uniqueKeys(batch.map(({ source }) => source));
  const questions = batch.map(({ source, offers }, index) => {
    const options = offers.map(({ label, description }) => ({ label, description }));
    return tool.questionInput({ source, id: ids[index] ?? "", header: headerFor(source, tool.limits), options });
  });
  const asked = batch.map(({ question, offers }) => ({ question, rows: offers.map(({ row }) => row) }));
  return { kind: "call", call: { tool: tool.name, input: { questions } }, asked };
}

/** The options to offer, or why the question must be asked as text. */
function offersFor(question: Question, set: QuestionSet, tool: OptionTool): Offer[] | string {
  const { agent, limits } = tool;
  if (question.defaultText !== undefined) return defaultRows(question, limits);
  if (question.kind === "text") return limits.freeText ? [] : exampleRows(question, set, agent, limits);
  const rows = question.options.map(({ label, description = "" }, row) => ({ row, label, description }));
  return (tool.whyText ? tool.whyText(question) : whyText(question, tool)) ?? rows;
}

function whyText({ kind, options: { length }, openEnded }: Question, { agent, limits }: OptionTool) {
  if (kind === "multi-choice" && !limits.multiSelect) return `${agent} has no multi-select, so this is asked as text.`;
  const fits = length >= (limits.minOptions ?? 0) && length <= (limits.maxOptions ?? Infinity);
  return openEnded && !fits ? "The options are only known at run time, so those written are shown as text." : undefined;
}

/** A header that we guess must never be the reason for a rejection. */
function headerFor(question: Question, limits: Limits): string {
  const { text, guessed } = headerOf(question);
  return guessed ? shorten(text, limits.maxHeaderColumns ?? Infinity) : text;
}

/** What is lost on any tool that has no default, no opening line and no required answer, and where Esc ends the turn. */
export function optionLosses({ set, agent, batches, asked, reasons }: AskedSet): string[] {
  const losses = [...reasons];
  if (asked.length === 0) return losses;

  losses.push(...asked.flatMap((question) => lostDefault(question, agent) ?? []));
  if (batches.length > 1) losses.push(`The questions come in ${batches.length} dialogs, one after another.`);
  if (set.prompt) losses.push("The dialog has no place for the prompt: the model must say it first.");
  if (set.form === "gather" && asked.some(({ required }) => required)) {
    losses.push(`${agent} does not enforce required fields: the user can submit without them.`);
  }
  if (set.fallback || asked.some(({ defaults }) => defaults?.length)) {
    losses.push(`Esc ends the turn, so the ${set.fallback ? "fallback" : "default"} is not applied.`);
  }
  return losses;
}

/** Names the headers that the author did not write, among questions whose header is shown. */
export function guessedHeaders(questions: readonly Question[]): string[] {
  const guesses = questions.map(headerOf).flatMap(({ text, guessed }) => (guessed ? [`"${text}"`] : []));
  if (guesses.length === 0) return [];
  return guesses.length === 1
    ? [`The header ${guesses[0]} is a guess: the model may choose another.`]
    : [`The headers ${guesses.join(", ")} are guesses: the model may choose others.`];
}

/** Bold text or a link. Code in backticks reads well enough as written to need no note. */
export function holdsMarkdown(text: string): boolean {
  return /\*\*[^\s*/][^*]*\*\*|\]\(https?:/.test(text);
}

function lostDefault({ kind, defaults = [], options }: Question, agent: string): string | undefined {
  if (defaults.length === 0) return undefined;
  const labels = defaults.map((index) => `"${options[index]?.label}"`).join(", ");
  if (kind === "multi-choice") return `${agent} ignores the default (${labels}): nothing starts ticked.`;
  if (defaults[0] === 0) return undefined;
  return `${agent} ignores the default (${labels}): the cursor starts on "${options[0]?.label}".`;
}
