import type { Json } from "../../questions/model";
import { withExample } from "../call-building";
import { patchedFiles } from "../hook";
import { objectsAt, textAt, valueAt } from "../json";
import { misfits, type Misfit } from "../misfits";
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
import { SCHEMA } from "./schema";

export const opencode: Platform = {
  id: "opencode",
  name: "OpenCode",
  verified: { version: "1.19.5", date: "2026-12-26" },
  // It substitutes only in a skill that the user starts as `/name`. Its `skill` tool passes the text on as written.
  loading: {
    skillHomes: [".opencode", ".claude", ".agents"],
    refuses: ["utf-16", "no-front-matter", "no-name", "no-description"],
    substitutions: [
      { syntax: "argument", in: ["skill"], always: true, noEscape: true },
      { syntax: "shell", in: ["skill"], needsSpace: false },
    ],
    isGuest: true,
  },
  hook: { written: writtenFiles, reply: (report) => `\n\n${report}` },
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "dialog", gather: "dialog" },
  unattended: "The tool is not offered in `opencode run`.",
  tool: optionTool({
    ...SCHEMA,
    agent: "OpenCode",
    recipe: {
      query: shapeOf(SCHEMA),
      gather: 'One `{question: "question (e.g. example)", header, options: []}` a field.',
    },
    questionInput,
    rejection,
    losses,
  }),
};

/** OpenCode runs no commands as hooks. A plug-in passes on `{tool, args, cwd}`, and adds our reply to the result. */
function writtenFiles(event: Json): string[] {
  const [tool, args] = [textAt(event, "tool"), valueAt(event, "args")];
  if (tool === "apply_patch") return patchedFiles(textAt(args, "patchText"));
  return tool === "write" || tool === "edit" ? [textAt(args, "filePath")] : [];
}

function questionInput({ source, header, options }: OptionQuestion): Json {
  if (source.kind === "text" && options.length === 0) return { question: withExample(source), header, options };
  return { question: source.text, header, options, multiple: source.kind === "multi-choice" };
}

function losses(asking: AskedSet): string[] {
  const { set, batches, asked } = asking;
  const tabs = batches.filter((batch) => batch.length > 1 || batch[0]?.kind === "multi-choice").flat();
  const lost = [...optionLosses(asking), ...guessedHeaders(tabs)];
  if (asked.some((question) => question.header && !tabs.includes(question))) {
    lost.push("The header is not shown: OpenCode uses it only as a tab, among several questions or on a multi-choice.");
  }
  const own = set.call?.platform === "opencode" ? objectsAt(set.call.input, "questions") : [];
  if (own.some(({ multiSelect, multiple }) => multiSelect === true && multiple !== true)) {
    lost.push("OpenCode ignores `multiSelect`, so only one option can be picked. Its key is `multiple`.");
  }
  for (const { kind, text, options, example, defaultText } of asked) {
    const labels = options.map(({ label }) => label);
    const isTyped = kind === "text" && defaultText === undefined;
    if (isTyped) lost.push(`A field is closed until the user picks "${SCHEMA.limits.addedRow}".`);
    if (isTyped && example) lost.push("OpenCode has no placeholder, so the example is put in the question.");
    if ([text, ...labels, ...options.map(({ description = "" }) => description)].some(holdsMarkdown)) {
      lost.push("Markdown is shown as written.");
    }
    if (new Set(labels).size < labels.length) lost.push("Options that share a label are picked together.");
    if (kind === "multi-choice" && labels.some((label) => label.includes(","))) {
      lost.push("The chosen labels are joined with commas, so one that holds a comma reads as two.");
    }
  }
  return lost;
}

/** The error with which OpenCode refuses this input. It names the first fault in the call's shape, and has no limits. */
function rejection(input: Json): string | undefined {
  const [fault] = misfits(SCHEMA, input);
  if (fault === undefined) return undefined;
  return (
    `The question tool was called with invalid arguments: SchemaError(${misfitInWords(fault)}).\n` +
    "Please rewrite the input so it satisfies the expected schema."
  );
}

/** What it calls the object in each list. */
const OBJECTS: Readonly<Record<string, string>> = { questions: "QuestionPrompt", options: "QuestionOption" };

function misfitInWords({ kind, path, expected, value }: Misfit): string {
  const type = expected === "boolean" ? "boolean | undefined" : expected;
  const name = (expected === "object" && OBJECTS[path.at(-2) ?? ""]) || type;
  const fault = kind === "missing" ? "Missing key" : `Expected ${name}, got ${JSON.stringify(value)}`;
  return path.length > 0 ? `${fault}\n  at ${path.map((step) => `[${JSON.stringify(step)}]`).join("")}` : fault;
}
