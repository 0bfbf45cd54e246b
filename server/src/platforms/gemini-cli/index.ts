import type { Json } from "../../questions/model";
import { columnsOf } from "../../questions/width";
import { afterTool } from "../hook";
import { textAt } from "../json";
import {
  type AskedSet,
  guessedHeaders,
  holdsMarkdown,
  optionLosses,
  type OptionQuestion,
  optionTool,
} from "../option-tool";
import type { Platform } from "../platform";
import { shapeOf } from "../schema";
import { rejection } from "./rejection";
import { SCHEMA, TAB_COLUMNS, VISIBLE_ROWS } from "./schema";

export const geminiCli: Platform = {
  id: "gemini-cli",
  name: "Gemini CLI",
  verified: { version: "0.72.0", date: "2026-12-25" },
  loading: {
    skillHomes: [".gemini", ".agents"],
    refuses: ["no-front-matter", "no-name", "no-description"],
    substitutions: [
      { syntax: "import", in: ["GEMINI.md"] },
      // Known from its documents.
      { syntax: "tag", in: ["toml-command"] },
    ],
  },
  hook: afterTool("AfterTool", (tool, input) =>
    ["write_file", "replace"].includes(tool) ? [textAt(input, "file_path")] : [],
  ),
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "dialog", gather: "dialog" },
  unattended: "The tool is not offered with `-p`.",
  message: { bullet: "✦ ", listIndent: 1 },
  tool: optionTool({
    ...SCHEMA,
    agent: "Gemini CLI",
    recipe: {
      query: shapeOf(SCHEMA),
      gather: 'One `{question, header, type: "text", placeholder}` a field; the example is the placeholder.',
    },
    questionInput,
    rejection,
    losses,
  }),
};

function questionInput({ source: { kind, text, example, yesNo }, header, options }: OptionQuestion): Json {
  if (yesNo) return { question: text, header, type: "yesno" };
  if (kind === "text" && options.length === 0)
    return { question: text, header, type: "text", ...(example ? { placeholder: example } : {}) };
  return { question: text, header, type: "choice", options, multiSelect: kind === "multi-choice" };
}

function losses(asking: AskedSet): string[] {
  const { batches, asked } = asking;
  const tabs = batches.filter((batch) => batch.length > 1).flat();
  const lost = [...optionLosses(asking), ...guessedHeaders(tabs)];
  for (const { header = "" } of tabs) {
    if (columnsOf(header) > TAB_COLUMNS) lost.push(`"${header}" is cut to ${TAB_COLUMNS} columns until its tab opens.`);
  }
  if (batches.some((batch) => batch.length === 1 && batch[0]?.header)) {
    lost.push("The header is not shown: Gemini CLI uses it only as a tab among several questions.");
  }
  for (const { kind, options, example, defaultText } of asked) {
    const hidden = options[VISIBLE_ROWS];
    if (hidden) lost.push(`"${hidden.label}" is below the fold: Gemini CLI shows ${VISIBLE_ROWS} rows at a time.`);
    if (options.some(({ label }) => holdsMarkdown(label))) lost.push("Markdown in a label is shown as written.");
    if (kind === "text" && example && !defaultText)
      lost.push("The example is only a placeholder: Enter alone gives no answer.");
    if (kind !== "multi-choice") continue;
    lost.push('Gemini CLI adds "All of the above", and the user must scroll down to "Done".');
    if (options.some(({ label }) => label.includes(","))) {
      lost.push("The chosen labels are joined with commas, so one that holds a comma reads as two.");
    }
  }
  return lost;
}
