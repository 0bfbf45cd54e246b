import type { QuestionSet } from "../../questions/model";
import { guessedHeaders } from "../option-losses";
import type { Platform } from "../platform";
import { hook } from "./hook";
import { loading } from "./loading";
import { formParts, isOlderCall } from "./parts";
import { formRejection } from "./rejection";
import { SCHEMA } from "./schema";

export const copilotCli: Platform = {
  id: "copilot-cli",
  name: "Copilot CLI",
  verified: { version: "1.0.102", date: "2026-12-25" },
  loading,
  hook,
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "text", gather: "text" },
  unattended: "With -p the tool is not offered, and in autopilot Copilot answers for the user.",
  unattendedResult:
    "The user is not available to respond and will review your work later. Work autonomously and make good " +
    "decisions. If the request is genuinely ambiguous or unresolvable, stop and call task_complete summarizing the " +
    "ambiguity rather than proceeding on an unfounded assumption.",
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
    rejection: formRejection,
    losses,
  },
};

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
