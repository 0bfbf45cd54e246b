import { type Flow, flowOf } from "../../answers/flow";
import { mentionedBy } from "../../answers/mentions";
import { scriptOf } from "../../answers/script";
import { PLATFORMS } from "../../platforms";
import { defaultRows, exampleRows, optionLine } from "../../platforms/call-building";
import type { Platform, Tool } from "../../platforms/platform";
import { asDrawn } from "../../platforms/run-time";
import type { Option, PlatformId, Question } from "../../questions/model";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { withoutEscapes } from "../../rules/meaning/substituted-text";
import type { Aspect, Fix } from "../../rules/rule";
import { fitted, textsIn, type Turn, turnsOf } from "../../write/asking";
import { wordsAfter, wordsBefore } from "../../write/asking-words";
import { fenced, paragraphs, safeInComment } from "../../write/prose";
import { leftovers } from "./leftovers";
import { replaceSet } from "./replace-set";

/** A block as the literal call of each target agent that would accept it. What a call cannot hold becomes prose. */
export function toCalls(document: QuestionDocument, set: WrittenSet, targets: readonly PlatformId[]): Fix[] {
  if (set.questions.some(({ text, options }) => !text || options.some(({ label }) => !label))) return [];
  const flow = flowOf(scriptOf(document));
  if (isNeededByName(flow, set)) return [];
  const stops = flow.filter((stop) => stop.set === set);
  const notes = leftovers(document, set).flatMap(({ lines }) => lines);
  return targets.flatMap((id) => {
    const agent = PLATFORMS[id];
    const { name, tool } = agent;
    const turns = tool ? turnsOf(stops, agent) : [];
    const calls = turns.filter(({ sent }) => sent).length;
    if (!tool || calls === 0) return [];
    const written = writeTurns(turns, agent);
    const headers = set.questions.flatMap(({ header }) => header ?? []);
    const unsaid = headers.filter((header) => !written.join().includes(header)).map((header) => `header: ${header}`);
    const edits = replaceSet(document, set, paragraphs([commentOf([...notes, ...unsaid]), written]));
    const becomes = turns.flatMap((turn) => questionsSent(turn, tool)).map(asReceived);
    const offersExamples = set.form === "gather" && !tool.limits.freeText;
    const title =
      `Convert to ${calls === 1 ? "a call" : `${calls} calls`} for ${name} (${tool.name})` +
      (offersExamples ? ", with the examples as options" : "");
    return edits.length > 0 ? [{ title, edits, becomes, changes: SAID_IN_PROSE }] : [];
  });
}

/** Each call or message in a fence, between its orders. */
export function writeTurns(turns: readonly Turn[], agent: Platform): string[] {
  const code = ({ lines, sent }: Turn) => fenced(lines, sent ? "js" : "text");
  return paragraphs(turns.flatMap((turn) => [[wordsBefore(turn, agent)], code(turn), [wordsAfter(turn, agent)]]));
}

/** A call's answer does not go by the block's name, so another block's `when` or `{key}` would lose it. */
function isNeededByName(flow: Flow, set: WrittenSet): boolean {
  return flow
    .filter((stop) => stop.set !== set && stop.set.form !== "call")
    .flatMap((stop) => [...stop.conditions.flatMap(({ on }) => on), ...mentionedBy(stop)])
    .some((needed) => needed.set === set);
}

/** The reader never saw these, and still does not. */
function commentOf(notes: readonly string[]): string[] {
  return notes.length > 0 ? ["<!-- Notes on this question:", ...notes.map(safeInComment), "-->"] : [];
}

/** What a call may have no place for. */
const SAID_IN_PROSE: readonly Aspect[] = [
  "form",
  "call",
  "prompt",
  "fallback",
  "when",
  "mustAnswer",
  "header",
  "key",
  "example",
  "required",
  "openEnded",
  "optionsFrom",
  "defaults",
  "defaultText",
  "description",
];

/** The words, kind and labels that a turn's call must be read to have. */
function questionsSent({ stops, sent }: Turn, tool: Tool): Question[] {
  const texts = textsIn(sent?.call.input);
  // Where a tool has no descriptions, a label may carry its own.
  const asSent = (option: Option) => ({ label: texts.includes(option.label) ? option.label : optionLine(option) });
  return (sent?.asked ?? []).flatMap(({ question: index, rows }) => {
    const stop = stops[index];
    if (!stop) return [];
    const question = fitted(stop.question, tool);
    if (question.kind !== "text") return { ...question, options: question.options.map(asSent) };
    if (rows.length === 0) {
      const withExample = `${question.text} (e.g. ${question.example})`;
      return { ...question, text: texts.includes(withExample) ? withExample : question.text };
    }
    const set = asDrawn({ ...stop.set, questions: [question] });
    const [field = question] = set.questions;
    const madeUp =
      field.defaultText === undefined ? exampleRows(field, set, "", tool.limits) : defaultRows(field, tool.limits);
    return { ...question, kind: "choice", options: typeof madeUp === "string" ? [] : madeUp.map(asSent) };
  });
}

/** In a string literal, `\$5` is read as the model gets it. */
function asReceived(question: Question): Question {
  const options = question.options.map(({ label }) => ({ label: withoutEscapes(label) }));
  return { ...question, text: withoutEscapes(question.text), options };
}
