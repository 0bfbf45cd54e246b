import type { Json } from "../../questions/model";
import { FIELD_RECIPE } from "../call-building";
import { listAt, objectsAt } from "../json";
import { type AskedSet, optionTool } from "../option-tool";
import type { Platform } from "../platform";
import { required, shapeOf, type ToolSchema, USUAL } from "../schema";

const SCHEMA = {
  platform: "claude-ai",
  name: "ask_user_input_v0",
  keys: {
    call: [required(USUAL.questions)],
    question: [
      required(USUAL.question),
      {
        name: "type",
        role: "type",
        value: { single_select: "choice", multi_select: "multi-choice" },
        meaning: "Whether one option or several can be picked.",
      },
      required(USUAL.options),
    ],
    option: [],
  },
  limits: { maxQuestions: 3, minOptions: 2, maxOptions: 4, multiSelect: true, freeText: false },
} as const satisfies ToolSchema;

/** claude.ai, as unofficial copies of its tool describe it. It has not been run. */
export const claudeAi: Platform = {
  id: "claude-ai",
  name: "claude.ai",
  modes: ["dialog"],
  prescribed: { query: "dialog", gather: "dialog" },
  tool: optionTool({
    ...SCHEMA,
    agent: "claude.ai",
    recipe: { query: shapeOf(SCHEMA), gather: `${FIELD_RECIPE} Leave the descriptions out.` },
    questionInput: ({ source, options }) => ({
      question: source.text,
      type: source.kind === "multi-choice" ? "multi_select" : "single_select",
      options: options.map(({ label }) => label),
    }),
    rejection,
    losses,
  }),
};

/** The tool's own wording is not known, so these are ours. */
function rejection(input: Json): string | undefined {
  const { maxQuestions, minOptions, maxOptions } = SCHEMA.limits;
  const questions = objectsAt(input, "questions");
  if (questions.length < 1 || questions.length > maxQuestions) {
    return `A call takes 1 to ${maxQuestions} questions, and this one has ${questions.length}.`;
  }
  for (const [index, question] of questions.entries()) {
    const options = listAt(question, "options");
    if (options.length < minOptions || options.length > maxOptions) {
      return `A question takes ${minOptions} to ${maxOptions} options, and question ${index + 1} has ${options.length}.`;
    }
    if (options.some((option) => typeof option !== "string")) return `Question ${index + 1}'s options must be strings.`;
  }
  return undefined;
}

function losses({ set, batches, asked, reasons }: AskedSet): string[] {
  const lost = [...reasons];
  if (batches.length > 1) lost.push(`The questions come in ${batches.length} dialogs, one after another.`);
  if (asked.some(({ options }) => options.some(({ description }) => description))) {
    lost.push("The descriptions are left out: an option is only its label.");
  }
  if (asked.some(({ header }) => header)) lost.push("The header is left out: this tool has none.");
  if (asked.some(({ defaults }) => defaults?.length)) lost.push("The default is not shown: this tool has none.");
  if (asked.some(({ kind }) => kind === "text"))
    lost.push("The tool has no free-text question: a field becomes options.");
  if (set.prompt && asked.length > 0) lost.push("The dialog has no place for the prompt: the model must say it first.");
  return lost;
}
