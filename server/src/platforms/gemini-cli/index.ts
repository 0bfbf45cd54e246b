import type { Json, QuestionSet } from "../../questions/model";
import { columnsOf } from "../../questions/width";
import { batchesOf, guessedHeaders, holdsMarkdown, optionLosses } from "../option-losses";
import { optionParts, type OptionQuestion, type OptionTool } from "../option-parts";
import type { Platform } from "../platform";
import { shapeOf } from "../schema";
import { hook } from "./hook";
import { loading } from "./loading";
import { SCHEMA, TAB_COLUMNS, VISIBLE_ROWS } from "./schema";
import { rejection } from "./rejection";

const TOOL: OptionTool = {
  ...SCHEMA,
  agent: "Gemini CLI",
  input: (questions) => ({ questions: questions.map(questionInput) }),
};

export const geminiCli: Platform = {
  id: TOOL.platform,
  name: TOOL.agent,
  verified: { version: "0.72.0", date: "2026-12-25" },
  loading,
  hook,
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "dialog", gather: "dialog" },
  unattended: "The tool is not offered with `-p`.",
  message: { bullet: "✦ ", listIndent: 1 },
  tool: {
    ...SCHEMA,
    recipe: {
      query: shapeOf(SCHEMA),
      gather: 'One `{question, header, type: "text", placeholder}` a field; the example is the placeholder.',
    },
    parts: (set) => optionParts(set, TOOL),
    rejection,
    losses,
  },
};

function questionInput({ source: { kind, text, example, yesNo }, header, options }: OptionQuestion): Json {
  if (yesNo) return { question: text, header, type: "yesno" };
  if (kind === "text" && options.length === 0)
    return { question: text, header, type: "text", ...(example ? { placeholder: example } : {}) };
  return { question: text, header, type: "choice", options, multiSelect: kind === "multi-choice" };
}

function losses(set: QuestionSet): string[] {
  const parts = optionParts(set, TOOL);
  const batches = batchesOf(set, parts);
  const tabs = batches.filter((batch) => batch.length > 1).flat();
  const found = [...optionLosses(set, parts, TOOL.agent), ...guessedHeaders(tabs)];
  for (const { header = "" } of tabs) {
    if (columnsOf(header) > TAB_COLUMNS)
      found.push(`"${header}" is cut to ${TAB_COLUMNS} columns until its tab opens.`);
  }
  if (batches.some((batch) => batch.length === 1 && batch[0]?.header)) {
    found.push("The header is not shown: Gemini CLI uses it only as a tab among several questions.");
  }
  for (const { kind, options, example, defaultText } of batches.flat()) {
    const hidden = options[VISIBLE_ROWS];
    if (hidden) found.push(`"${hidden.label}" is below the fold: Gemini CLI shows ${VISIBLE_ROWS} rows at a time.`);
    if (options.some(({ label }) => holdsMarkdown(label))) found.push("Markdown in a label is shown as written.");
    if (kind === "text" && example && !defaultText)
      found.push("The example is only a placeholder: Enter alone gives no answer.");
    if (kind !== "multi-choice") continue;
    found.push('Gemini CLI adds "All of the above", and the user must scroll down to "Done".');
    if (options.some(({ label }) => label.includes(","))) {
      found.push("The chosen labels are joined with commas, so one that holds a comma reads as two.");
    }
  }
  return [...new Set(found)];
}
