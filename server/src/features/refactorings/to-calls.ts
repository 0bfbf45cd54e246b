import { PLATFORMS } from "../../platforms";
import { optionLine } from "../../platforms/call-building";
import type { Call, Part, Tool } from "../../platforms/platform";
import type { Option, PlatformId, Question } from "../../questions/model";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import type { Aspect, Fix } from "../../rules/rule";
import { writeCall } from "../../write/call";
import { inlineMarkdown, writeProse } from "../../write/prose";
import { leftovers } from "./leftovers";
import { fenced, paragraphs, safeInComment } from "./paragraphs";
import { replaceSet } from "./replace-set";

/** A block as the literal call of each target agent that would accept it. What a call cannot hold becomes prose. */
export function toCalls(document: QuestionDocument, set: WrittenSet, targets: readonly PlatformId[]): Fix[] {
  if (set.questions.some(({ text, options }) => !text || options.some(({ label }) => !label))) return [];
  const notes = leftovers(document, set).flatMap(({ lines }) => lines.map(safeInComment));
  // The reader never saw these, and still does not.
  const comment = notes.length > 0 ? ["<!-- Notes on this question:", ...notes, "-->"] : [];
  return targets.flatMap((id) => {
    const { name, tool } = PLATFORMS[id];
    const parts = tool?.parts(set) ?? [];
    const calls = parts.flatMap((part) => (part.kind === "call" ? [part.call] : []));
    if (!tool || calls.length === 0 || calls.some(({ input }) => tool.rejection(input) !== undefined)) return [];
    const asked = parts.flatMap((part) => written(set, part));
    const [opening, closing] = notCarried(set, calls);
    const edits = replaceSet(document, set, paragraphs([comment, opening, ...asked, closing]));
    const offersExamples = set.form === "gather" && !tool.limits.freeText;
    const title = titleOf(name, tool, calls.length) + (offersExamples ? ", with the examples as options" : "");
    // Elsewhere a field's example may be written into its question.
    const forFields: Aspect[] = offersExamples ? ["kind", "options"] : set.form === "gather" ? ["text"] : [];
    const changes = [...SAID_IN_PROSE, ...forFields];
    return edits.length > 0 ? [{ title, edits, becomes: questionsSent(set, parts, textsIn(calls)), changes }] : [];
  });
}

/** What a call may have no place for. */
const SAID_IN_PROSE: readonly Aspect[] = [
  "form",
  "call",
  "prompt",
  "fallback",
  "header",
  "key",
  "example",
  "required",
  "openEnded",
  "defaults",
  "description",
];

/** Where a tool has no descriptions, a label may carry its own. */
function questionsSent({ questions }: WrittenSet, parts: readonly Part[], sent: readonly string[]): Question[] {
  const asSent = (option: Option) => (sent.includes(option.label) ? option : { label: optionLine(option) });
  return parts
    .flatMap((part) => (part.kind === "call" ? part.asked : []))
    .flatMap(({ question }) => questions[question] ?? [])
    .map((question) => ({ ...question, options: question.options.map(asSent) }));
}

function textsIn(calls: readonly Call[]): string[] {
  const texts: string[] = [];
  JSON.stringify(calls, (_, value: unknown) => (typeof value === "string" && texts.push(value), value));
  return texts;
}

function titleOf(agent: string, { name }: Tool, calls: number): string {
  return `Convert to ${calls === 1 ? "a call" : `${calls} calls`} for ${agent} (${name})`;
}

function written(set: WrittenSet, part: Part): string[][] {
  if (part.kind === "call") return [fenced(writeCall(part.call, "js").split("\n"), "js")];
  const questions = set.questions.slice(part.question, part.question + 1);
  return [["Ask in plain text:"], writeProse({ form: set.form, questions })];
}

/** The sentences before and after the calls, for each thing in the block that is not in them. */
function notCarried({ prompt, fallback, questions }: WrittenSet, calls: readonly Call[]): [string[], string[]] {
  const sent = textsIn(calls);
  const lacks = (text: string | undefined): text is string => !!text && !sent.some((each) => each.includes(text));
  const closing = questions.flatMap((question) => [
    ...(question.header && !sent.includes(question.header)
      ? [`The question's title is ${quoted(question.header)}.`]
      : []),
    ...question.options.flatMap(({ label, description }) =>
      lacks(description) ? [`${quoted(label)} means: ${inlineMarkdown(description)}`] : [],
    ),
    ...defaultSentence(question),
  ]);
  const names = questions.flatMap(({ key, required }) => (key ? [quoted(key) + (required ? "" : " (optional)")] : []));
  if (names.length > 0)
    closing.push(`Call the ${names.length === 1 ? "answer" : "answers, in order,"} ${names.join(", ")}.`);
  if (fallback) closing.push(`If the user declines or nobody answers: ${inlineMarkdown(fallback)}`);
  return [
    lacks(prompt) ? [`Say first: ${inlineMarkdown(prompt)}`] : [],
    paragraphs(closing.map((sentence) => [sentence])),
  ];
}

/** Even a tool that marks a default does not apply it when nobody is there. */
function defaultSentence({ defaults, options }: Question): string[] {
  if (!defaults) return [];
  const labels = defaults.map((index) => quoted(options[index]?.label ?? ""));
  return [`The default, if the user does not pick, is ${labels.join(" and ") || "none of the options"}.`];
}

function quoted(text: string): string {
  return `"${inlineMarkdown(text)}"`;
}
