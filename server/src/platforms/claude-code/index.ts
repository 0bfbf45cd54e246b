import type { QuestionSet } from "../../questions/model";
import { columnsOf } from "../../questions/width";
import { FIELD_RECIPE } from "../call-building";
import { batchesOf, guessedHeaders, holdsMarkdown, optionLosses } from "../option-losses";
import { optionParts, type OptionTool } from "../option-parts";
import type { Platform } from "../platform";
import { shapeOf } from "../schema";
import { hook } from "./hook";
import { loading } from "./loading";
import { rejection } from "./rejection";
import { SCHEMA, TAB_COLUMNS, TYPED_ROW_ID } from "./schema";

const TOOL: OptionTool = {
  ...SCHEMA,
  agent: "Claude Code",
  input: (questions) => ({
    questions: questions.map(({ source, header, options }) => ({
      question: source.text,
      header,
      options,
      multiSelect: source.kind === "multi-choice",
    })),
  }),
};

export const claudeCode: Platform = {
  id: TOOL.platform,
  name: TOOL.agent,
  verified: { version: "2.1.358", date: "2026-12-25" },
  loading,
  hook,
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "dialog", gather: "dialog" },
  unattended: "The tool is not offered with `-p`, in a subagent or in a `context: fork` skill.",
  message: { bullet: "● ", listIndent: 0 },
  tool: {
    ...SCHEMA,
    recipe: {
      query: shapeOf(SCHEMA),
      gather: FIELD_RECIPE,
    },
    parts: (set) => optionParts(set, TOOL),
    rejection,
    losses,
  },
};

function losses(set: QuestionSet): string[] {
  const parts = optionParts(set, TOOL);
  const batches = batchesOf(set, parts);
  const asked = batches.flat();
  const found = [...optionLosses(set, parts, TOOL.agent), ...guessedHeaders(asked)];
  if (asked.some(({ kind }) => kind === "text")) {
    found.push(
      `Claude Code has no free-text question: a field becomes options, and "${SCHEMA.limits.addedRow}" takes text.`,
    );
    if ((set.fallback?.length ?? 0) > SCHEMA.limits.maxOptionLength)
      found.push("The fallback is cut to fit an option.");
  }
  for (const { header = "" } of batches.filter((batch) => batch.length > 1).flat()) {
    if (columnsOf(header) > TAB_COLUMNS) found.push(`The tab cuts "${header}" to ${TAB_COLUMNS} columns.`);
  }
  const texts = asked.flatMap(({ options }) => options.map(({ label, description = "" }) => label + description));
  if (texts.some((text) => text.includes("\n"))) found.push("A line break in an option is drawn as \uFFFD.");
  if ([...texts, ...asked.map(({ text }) => text)].some(holdsMarkdown)) found.push("Markdown is shown as written.");
  if (asked.some(({ options }) => options.some(({ label }) => label === TYPED_ROW_ID))) {
    found.push(`Claude Code takes "${TYPED_ROW_ID}" for its own last row, which goes out of view.`);
  }
  return [...new Set(found)];
}
