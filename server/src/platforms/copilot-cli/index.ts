import type { Json, QuestionSet } from "../../questions/model";
import { patchedFiles } from "../hook";
import { textAt, valueAt } from "../json";
import { guessedHeaders } from "../option-tool";
import type { Platform } from "../platform";
import { DECLINED, formParts, isOlderCall, rejection } from "./call";
import { SCHEMA } from "./schema";

export const copilotCli: Platform = {
  id: "copilot-cli",
  name: "Copilot CLI",
  verified: { version: "1.0.102", date: "2026-12-25" },
  loading: {
    skillHomes: [".github", ".agents", ".claude"],
    refuses: ["utf-16", "no-front-matter", "invalid-yaml"],
    substitutions: [{ syntax: "argument", in: ["skill", "command"], always: true }],
  },
  hook: {
    written: writtenFiles,
    // It drops the nested form in silence.
    reply: (additionalContext) => JSON.stringify({ additionalContext }),
  },
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "text", gather: "text" },
  unattended: "With -p the tool is not offered, and in autopilot Copilot answers for the user.",
  unattendedResult: DECLINED,
  message: { bullet: " ● ", listIndent: 0 },
  tool: {
    ...SCHEMA,
    recipe: {
      query:
        '`{message: question, requestedSchema: {properties: {answer: {type: "string", title: header, oneOf: [{const: label, title: "label — description"}], default: label}}}}`; for multi-choice, `type: "array"`, the options in `items.anyOf`, and a list as `default`. For an array, a property for each item, named by its key, with the question as its `description`',
      gather:
        '`{message: prompt, requestedSchema: {properties: {name: {type: "string", title: question, description: "Example: example", default}}}}`, a property for each field',
    },
    parts: formParts,
    rejection,
    losses,
  },
};

/** A hook that is listed under `PostToolUse`, as in a Claude Code plug-in, is told in Claude Code's words. */
function writtenFiles(event: Json): string[] {
  const input = valueAt(event, "toolArgs") ?? valueAt(event, "tool_input");
  // The tool that some models write with takes a bare patch.
  if (typeof input === "string") return patchedFiles(input);
  const tool = textAt(event, "toolName") || textAt(event, "tool_name");
  return ["create", "edit", "Write", "Edit"].includes(tool) ? [textAt(input, "path")] : [];
}

function losses(set: QuestionSet): string[] {
  const { questions } = set;
  const asWritten = set.call?.platform === "copilot-cli" && set.call.input !== undefined && !isOlderCall(set);
  const lost: string[] = [];
  if (isOlderCall(set)) {
    lost.push("The terminal rejects the older {question, choices} call. This is the form that a model sends instead.");
  }
  if (questions.some(({ options }) => options.some(({ description }) => description))) {
    lost.push(
      asWritten
        ? "An option's description is accepted but never shown."
        : "Options have no description of their own, so each is joined to its label.",
    );
  }
  if (questions.some(({ kind, required }) => kind === "text" && required)) {
    lost.push("Nothing is required: Enter accepts an empty field, and leaves it out of the answer.");
  }
  if (!asWritten) lost.push(...guessedHeaders(questions.filter(({ options }) => options.length > 0)));
  return lost;
}
