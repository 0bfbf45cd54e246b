import type { Json } from "../../questions/model";
import { misfits, type Misfit } from "../misfits";
import { SCHEMA } from "./schema";

/** The error with which OpenCode refuses this input. It names the first fault in the call's shape, and has no limits. */
export function rejection(input: Json): string | undefined {
  const [fault] = misfits(SCHEMA, input);
  if (fault === undefined) return undefined;
  return (
    `The question tool was called with invalid arguments: SchemaError(${inWords(fault)}).\n` +
    "Please rewrite the input so it satisfies the expected schema."
  );
}

/** What it calls the object in each list. */
const OBJECTS: Readonly<Record<string, string>> = { questions: "QuestionPrompt", options: "QuestionOption" };

function inWords({ kind, path, expected, value }: Misfit): string {
  const type = expected === "boolean" ? "boolean | undefined" : expected;
  const name = (expected === "object" && OBJECTS[path.at(-2) ?? ""]) || type;
  const fault = kind === "missing" ? "Missing key" : `Expected ${name}, got ${JSON.stringify(value)}`;
  return path.length > 0 ? `${fault}\n  at ${path.map((step) => `[${JSON.stringify(step)}]`).join("")}` : fault;
}
