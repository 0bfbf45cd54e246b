import { PLATFORMS } from "../../platforms";
import type { Platform, Tool } from "../../platforms/platform";
import { asDrawn } from "../../platforms/run-time";
import type { Limits } from "../../platforms/schema";
import { groupBy } from "../../questions/collections";
import { count } from "../../questions/count";
import type { PlatformId, QuestionSet } from "../../questions/model";
import { literal } from "../display";
import { probed, sentAs } from "./probe";

/** What each agent does with a field, or with the whole set: a Markdown list, where agents that agree share an item. */
export function agentNotes(set: QuestionSet, targets: readonly PlatformId[], field?: string): string {
  const own = set.call?.platform ? [set.call.platform] : [];
  const notes = [...new Set([...own, ...targets])].flatMap((id) => {
    const platform = PLATFORMS[id];
    const said = (field === undefined ? setNotes(platform, set) : fieldNotes(platform, set, field)).filter(Boolean);
    const name = `**${platform.name}**${platform.verified || !platform.tool ? "" : " (not verified)"}`;
    return said.length > 0 ? { name, note: said.join(" ") } : [];
  });
  const groups = [...groupBy(notes, ({ note }) => note)];
  return groups.map(([note, agents]) => `- ${agents.map(({ name }) => name).join(", ")}: ${note}`).join("\n");
}

type Note = string | false | 0 | undefined;

/** What the user of a skill with the guide meets. */
function setNotes({ id, tool }: Platform, set: QuestionSet): Note[] {
  if (!tool) return ["Asks in numbered text."];
  const parts = tool.parts(asDrawn(set, tool.limits));
  const asText = new Set(parts.flatMap((part) => (part.kind === "text" ? [asMarkdown(part.reason)] : [])));
  if (asText.size > 0 && parts.every(({ kind }) => kind === "text")) return [...asText];
  const rejects = parts.some((part) => part.kind === "call" && tool.rejection(part.call.input) !== undefined);
  const own = set.call?.platform === id ? "its own tool" : "its dialog";
  return [
    rejects ? `\`${tool.name}\` rejects this.` : `Asks with ${own}, \`${tool.name}\`.`,
    set.form !== "query" && questionsTaken(tool.limits),
    set.form !== "gather" && optionsTaken(tool.limits),
    ...asText,
  ];
}

function fieldNotes({ tool }: Platform, set: QuestionSet, field: string): Note[] {
  if (FOR_THE_MODEL.includes(field)) return ["The model follows it, as the agent guide tells it to."];
  if (!tool) return [IN_TEXT[field] ?? "Shown in the numbered text."];
  const { limits } = tool;
  const lost = lossesAbout(tool, set, field);
  switch (field) {
    case "type":
      return [
        limits.multiSelect ? "Offers one pick or several." : "Has no multi-select, so several picks are asked as text.",
      ];
    case "options":
      return [optionsTaken(limits), limits.addedRow && `Adds the row "${limits.addedRow}".`, ...lost];
    case "fields":
      return [questionsTaken(limits), !limits.freeText && "Has no free-text question, so a field becomes options."];
    case "default":
      if (set.form === "gather")
        return [sentAs(tool, field, set) ?? "The model applies it when the user gives no value."];
      if (lost.length > 0) return lost;
      if (probed(tool).marksDefault) return ["The call marks it."];
      return ["The dialog has no default, so the model must apply it."];
    case "required":
      return [limits.freeText ? "Not enforced." : 'Not enforced. An optional field gets a "Skip" option.'];
    default:
      return [
        sentAs(tool, field, set) ?? (lost.length === 0 && "Not part of the call."),
        ...lengthNotes(limits, field),
        ...lost,
      ];
  }
}

/** No tool has a place for these. */
const FOR_THE_MODEL = ["when", "options-from", "must-answer"];

const IN_TEXT: Record<string, string> = {
  type: "The user replies in text, with one number or several.",
  header: "Not shown: the question is asked in numbered text.",
  required: "Not enforced.",
  name: "Only the model sees it.",
  key: "Only the model sees it.",
  default: "The model applies it when the user does not pick.",
  fallback: "The model applies it when the user declines.",
};

function lengthNotes(limits: Limits, field: string): Note[] {
  const rejects = (most: number | undefined, unit: string) => most && `Rejects more than ${count(most, unit)}.`;
  if (field === "header") {
    const advised = limits.advisedHeader && `Advises at most ${count(limits.advisedHeader, "character")}.`;
    return [advised, rejects(limits.maxHeaderColumns, "column")];
  }
  if (field === "question") return [rejects(limits.maxQuestionLength, "character")];
  if (field !== "label" && field !== "description") return [];
  return [
    rejects(limits.maxOptionLength, "character"),
    field === "label" && limits.uniqueLabels && "Rejects a repeated label.",
  ];
}

function optionsTaken({ minOptions = 1, maxOptions, advisedOptions, keptOptions }: Limits): string {
  if (maxOptions) return `Takes ${minOptions} to ${maxOptions} options.`;
  if (advisedOptions) return `Advises at most ${advisedOptions} options.`;
  return keptOptions ? `Keeps the first ${keptOptions} options.` : `Takes ${minOptions} or more options.`;
}

function questionsTaken({ maxQuestions, advisedQuestions }: Limits): string {
  if (maxQuestions) return `Takes ${maxQuestions} questions a call.`;
  return advisedQuestions ? `Advises ${advisedQuestions} questions a call.` : "Takes all the questions in one call.";
}

const TOPICS: Record<string, RegExp> = {
  header: /header|tab cuts/i,
  options: /scroll|fold|dropped/i,
  description: /description|line break/i,
  default: /default/i,
  prompt: /prompt/i,
  fallback: /fallback/i,
};

/** The preview's sentences on this field. They quote authors' text, so their quotes must be the only ones. */
function lossesAbout(tool: Tool, set: QuestionSet, field: string): string[] {
  const topic = TOPICS[field];
  if (!topic) return [];
  const unquoted = (text: string) => text.replaceAll('"', "”");
  const questions = set.questions.map((question) => ({
    ...question,
    header: question.header && unquoted(question.header),
    options: question.options.map((option) => ({ ...option, label: unquoted(option.label) })),
  }));
  return tool
    .losses({ ...set, questions })
    .filter((loss) => topic.test(loss.replace(/"[^"]*"/g, "")))
    .map(asMarkdown);
}

function asMarkdown(sentence: string): string {
  return sentence.replace(/"([^"]*)"|[<[\\]/g, (mark, quoted?: string) =>
    quoted === undefined ? `\\${mark}` : literal(quoted),
  );
}
