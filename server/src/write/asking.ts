/** A block as one agent asks it with no guide: its literal calls or the convention's text, each with its orders. */
import type { Flow, Stop } from "../answers/flow";
import { rounds } from "../answers/mentions";
import { optionLine } from "../platforms/call-building";
import { isObject } from "../platforms/json";
import type { CallQuestion, Call, Platform, Tool } from "../platforms/platform";
import { asDrawn } from "../platforms/run-time";
import { keyFor } from "../platforms/schema";
import { markdownOf, messageGroups, messageOf } from "../platforms/text/message";
import { runsBy } from "../questions/collections";
import type { Json, Option, Question, QuestionSet } from "../questions/model";
import { singleSpaced } from "../questions/printable";
import { FOUND, writeCall } from "./call";

/** Some of a set's questions, which are asked at one go and on one condition. */
export interface Turn {
  readonly stops: Flow;
  /** The call, or the message to write. */
  readonly lines: readonly string[];
  /** Absent where they are asked as text. `asked` counts in `stops`. */
  readonly sent?: { readonly call: Call; readonly asked: readonly CallQuestion[] };
  /** One option of the call, as a pattern for those that are found at run time. */
  readonly foundShape?: string;
  /** The set's prompt, where it is due and the call or message has no place for it. */
  readonly opening?: string;
}

/** The turns in which an agent asks the stops of one set. What its tool cannot show whole is asked as text. */
export function turnsOf(stops: Flow, { tool }: Platform): Turn[] {
  let isOpened = false;
  return rounds(stops)
    .flatMap((round) => runsBy(round, haveOneCondition))
    .flatMap((group): (Turn | Unwritten)[] => (tool ? withTool(group, tool) : [{ stops: group }]))
    .flatMap((turn): (Turn | Unwritten)[] => (turn.sent ? [turn] : byMessage(turn.stops)))
    .map((turn) => {
      const [{ set, question }] = turn.stops as [Stop];
      const prompt = isOpened ? undefined : set.prompt;
      isOpened ||= question.when === undefined;
      if (!turn.sent) return { ...turn, lines: messageLines({ ...setOfStops(turn.stops), prompt }) };
      return { ...turn, opening: prompt && !textsIn(turn.sent.call.input).includes(prompt) ? prompt : undefined };
    });
}

export function textsIn(value: Json | undefined): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Questions for which there is no call, and no message yet. */
type Unwritten = Pick<Turn, "stops"> & { readonly sent?: undefined };

function haveOneCondition(a: Stop, b: Stop): boolean {
  return JSON.stringify(a.question.when) === JSON.stringify(b.question.when);
}

function withTool(stops: Flow, tool: Tool): (Turn | Unwritten)[] {
  const written = setOfStops(stops);
  const set = asDrawn({ ...written, questions: written.questions.map((each) => fitted(each, tool)) }, tool.limits);
  const turns: (Turn | Unwritten)[] = [];
  for (const part of tool.parts(set)) {
    const indexes = part.kind === "call" ? part.asked.map(({ question }) => question) : [part.question];
    const some = indexes.flatMap((index) => stops[index] ?? []);
    const last = turns.at(-1);
    if (part.kind === "text" || !showsWhole(part.call, setOfStops(some).questions, tool)) {
      if (last && !last.sent) turns.splice(-1, 1, { stops: [...last.stops, ...some] });
      else turns.push({ stops: some });
      continue;
    }
    const standIns = indexes.flatMap((index) => standInsOf(written.questions[index], set.questions[index]));
    const { input, foundShape } = withoutStandIns(part.call.input, standIns);
    const lines = writeCall({ ...part.call, input }).split("\n");
    const asked = part.asked.map((each, question) => ({ ...each, question }));
    turns.push({ stops: some, lines, sent: { call: part.call, asked }, foundShape });
  }
  return turns;
}

/** The labels that a preview makes up. In a call, `FOUND` takes their place. */
function standInsOf(written: Question | undefined, drawn: Question | undefined): string[] {
  const length = (drawn?.options.length ?? 0) - (written?.options.length ?? 0);
  return drawn?.options.slice(0, length).map(({ label }) => label) ?? [];
}

function withoutStandIns(drawn: Json, standIns: readonly string[]): { input: Json; foundShape?: string } {
  const isStandIn = (item: Json) => standIns.some((label) => textsIn(item)[0]?.startsWith(label));
  let foundShape: string | undefined;
  const input = JSON.stringify(drawn, (_, value: Json) => {
    const [first] = Array.isArray(value) ? (value as Json[]) : [];
    if (first === undefined || !isStandIn(first)) return value;
    foundShape = isObject(first) ? `{ ${Object.keys(first).join(", ")} }` : '"label"';
    return [FOUND, ...(value as Json[]).slice(standIns.length)];
  });
  return { input: JSON.parse(input) as Json, foundShape };
}

/** A question in the spelling that the tool's dialog shows as it was written. */
export function fitted(question: Question, tool: Tool): Question {
  const tags = new Set(tool.droppedHtml?.(question.text));
  const text = [...tags].reduce((each, tag) => each.split(tag).join(`\`${tag}\``), question.text.trim());
  const tidy = (words: string) => (tool.limits.garblesLineBreaks ? singleSpaced(words) : words.trim());
  const options = (keyFor(tool, "option", "description") ? question.options : question.options.map(saidOnce)).map(
    ({ label, description }) => ({ label: tidy(label), description: description && tidy(description) }),
  );
  return { ...question, text, options };
}

/** For where a description is joined to its label. */
function saidOnce({ label, description }: Option): Option {
  return { label, description: description === label ? undefined : description };
}

function showsWhole({ input }: Call, questions: readonly Question[], { limits, rejection }: Tool): boolean {
  const { shownQuestionLength = Infinity, keptOptions = Infinity, keptOptionBytes = Infinity } = limits;
  const isKept = (option: Option) => new TextEncoder().encode(optionLine(option)).length <= keptOptionBytes;
  const isShown = ({ text, options }: Question) =>
    text.length <= shownQuestionLength && options.length <= keptOptions && options.every(isKept);
  return rejection(input) === undefined && questions.every(isShown);
}

function byMessage(stops: Flow): Unwritten[] {
  return messageGroups(setOfStops(stops), stops.keys()).map((group) => ({
    stops: group.flatMap((index) => stops[index] ?? []),
  }));
}

function messageLines(set: QuestionSet): string[] {
  // Options that are found come first, so the default's number is not known.
  const questions = set.questions.map((each) => ({
    ...each,
    options: each.options.map(saidOnce),
    defaults: set.mustAnswer || each.optionsFrom !== undefined ? undefined : each.defaults,
    defaultText: set.mustAnswer ? undefined : each.defaultText,
  }));
  const asked = { ...set, questions, fallback: set.mustAnswer ? undefined : set.fallback };
  return markdownOf(messageOf(asked, [...questions.keys()])).split("\n");
}

function setOfStops(stops: Flow): QuestionSet {
  const [{ set }] = stops as [Stop];
  return { ...set, questions: stops.map(({ question }) => question) };
}
