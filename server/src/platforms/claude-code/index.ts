import type { Json } from "../../questions/model";
import { columnsOf } from "../../questions/width";
import { FIELD_RECIPE } from "../call-building";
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
import { SCHEMA, TAB_COLUMNS, TYPED_ROW_ID } from "./schema";

export const claudeCode: Platform = {
  id: "claude-code",
  name: "Claude Code",
  verified: { version: "2.1.358", date: "2026-12-25" },
  loading: {
    skillHomes: [".claude"],
    refuses: [],
    substitutions: [
      { syntax: "argument", in: ["skill", "command"], always: false },
      { syntax: "shell", in: ["skill", "command"], needsSpace: true },
    ],
    stripsCommentsIn: /\/(?:CLAUDE(?:\.local)?|AGENTS)\.md$|\/\.claude\/rules\//,
  },
  hook: afterTool("PostToolUse", (tool, input) =>
    ["Write", "Edit"].includes(tool) ? [textAt(input, "file_path")] : [],
  ),
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "dialog", gather: "dialog" },
  unattended: "The tool is not offered with `-p`, in a subagent or in a `context: fork` skill.",
  message: { bullet: "● ", listIndent: 0 },
  tool: optionTool({
    ...SCHEMA,
    agent: "Claude Code",
    recipe: { query: shapeOf(SCHEMA), gather: FIELD_RECIPE },
    questionInput,
    rejection,
    losses,
  }),
};

function questionInput({ source: { kind, text }, header, options }: OptionQuestion): Json {
  return { question: text, header, options, multiSelect: kind === "multi-choice" };
}

function losses(asking: AskedSet): string[] {
  const { set, batches, asked } = asking;
  const lost = [...optionLosses(asking), ...guessedHeaders(asked)];
  if (asked.some(({ kind }) => kind === "text")) {
    lost.push(
      `Claude Code has no free-text question: a field becomes options, and "${SCHEMA.limits.addedRow}" takes text.`,
    );
    if ((set.fallback?.length ?? 0) > SCHEMA.limits.maxOptionLength) lost.push("The fallback is cut to fit an option.");
  }
  for (const { header = "" } of batches.filter((batch) => batch.length > 1).flat()) {
    if (columnsOf(header) > TAB_COLUMNS) lost.push(`The tab cuts "${header}" to ${TAB_COLUMNS} columns.`);
  }
  const texts = asked.flatMap(({ options }) => options.map(({ label, description = "" }) => label + description));
  if (texts.some((text) => text.includes("\n"))) lost.push("A line break in an option is drawn as \uFFFD.");
  if ([...texts, ...asked.map(({ text }) => text)].some(holdsMarkdown)) lost.push("Markdown is shown as written.");
  if (asked.some(({ options }) => options.some(({ label }) => label === TYPED_ROW_ID))) {
    lost.push(`Claude Code takes "${TYPED_ROW_ID}" for its own last row, which goes out of view.`);
  }
  return lost;
}
