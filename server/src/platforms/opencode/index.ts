import type { Json, QuestionSet } from "../../questions/model";
import { objectsAt } from "../json";
import { batchesOf, guessedHeaders, holdsMarkdown, optionLosses } from "../option-losses";
import { optionParts, type OptionQuestion, type OptionTool } from "../option-parts";
import type { Platform } from "../platform";
import { shapeOf } from "../schema";
import { hook } from "./hook";
import { loading } from "./loading";
import { rejection } from "./rejection";
import { SCHEMA } from "./schema";

const TOOL: OptionTool = {
  ...SCHEMA,
  agent: "OpenCode",
  input: (questions) => ({ questions: questions.map(questionInput) }),
};

export const opencode: Platform = {
  id: TOOL.platform,
  name: TOOL.agent,
  verified: { version: "1.19.5", date: "2026-12-26" },
  loading,
  hook,
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "dialog", gather: "dialog" },
  unattended: "The tool is not offered in `opencode run`.",
  tool: {
    ...SCHEMA,
    recipe: {
      query: shapeOf(SCHEMA),
      gather: 'One `{question: "question (e.g. example)", header, options: []}` a field.',
    },
    parts: (set) => optionParts(set, TOOL),
    rejection,
    losses,
  },
};

function questionInput({ source: { kind, text, example }, header, options }: OptionQuestion): Json {
  if (kind === "text" && options.length === 0)
    return { question: example ? `${text} (e.g. ${example})` : text, header, options: [] };
  return { question: text, header, options, multiple: kind === "multi-choice" };
}

function losses(set: QuestionSet): string[] {
  const parts = optionParts(set, TOOL);
  const batches = batchesOf(set, parts);
  const asked = batches.flat();
  const tabs = batches.filter((batch) => batch.length > 1 || batch[0]?.kind === "multi-choice").flat();
  const found = [...optionLosses(set, parts, TOOL.agent), ...guessedHeaders(tabs)];
  if (asked.some((question) => question.header && !tabs.includes(question))) {
    found.push(
      "The header is not shown: OpenCode uses it only as a tab, among several questions or on a multi-choice.",
    );
  }
  const own = set.call?.platform === TOOL.platform ? objectsAt(set.call.input, "questions") : [];
  if (own.some(({ multiSelect, multiple }) => multiSelect === true && multiple !== true)) {
    found.push("OpenCode ignores `multiSelect`, so only one option can be picked. Its key is `multiple`.");
  }
  for (const { kind, text, options, example, defaultText } of asked) {
    const labels = options.map(({ label }) => label);
    const isTyped = kind === "text" && defaultText === undefined;
    if (isTyped) found.push(`A field is closed until the user picks "${SCHEMA.limits.addedRow}".`);
    if (isTyped && example) found.push("OpenCode has no placeholder, so the example is put in the question.");
    if ([text, ...labels, ...options.map(({ description = "" }) => description)].some(holdsMarkdown)) {
      found.push("Markdown is shown as written.");
    }
    if (new Set(labels).size < labels.length) found.push("Options that share a label are picked together.");
    if (kind === "multi-choice" && labels.some((label) => label.includes(","))) {
      found.push("The chosen labels are joined with commas, so one that holds a comma reads as two.");
    }
  }
  return [...new Set(found)];
}
