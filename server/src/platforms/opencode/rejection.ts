import type { Json } from "../../questions/model";
import { isObject } from "../screen/json";

/** The error with which OpenCode refuses this input. It names the first fault in the call's shape, and has no limits. */
export function rejection(input: Json): string | undefined {
  const fault = CALL(input, "");
  if (fault === undefined) return undefined;
  return (
    `The question tool was called with invalid arguments: SchemaError(${fault}).\n` +
    "Please rewrite the input so it satisfies the expected schema."
  );
}

type Check = (value: Json | undefined, path: string) => string | undefined;

const STRING: Check = (value, path) => (typeof value === "string" ? undefined : mismatch("string", value, path));

const FLAG: Check = (value, path) =>
  value === undefined || typeof value === "boolean" ? undefined : mismatch("boolean | undefined", value, path);

const OPTION = object("QuestionOption", { label: STRING, description: STRING });

const QUESTION = object("QuestionPrompt", { question: STRING, header: STRING, options: list(OPTION), multiple: FLAG });

const CALL = object("object", { questions: list(QUESTION) });

function object(name: string, checks: Record<string, Check>): Check {
  return (value, path) => {
    if (!isObject(value)) return mismatch(name, value, path);
    return Object.entries(checks)
      .map(([key, check]) => check(value[key], `${path}["${key}"]`))
      .find(Boolean);
  };
}

function list(check: Check): Check {
  return (value, path) => {
    if (!Array.isArray(value)) return mismatch("array", value, path);
    return value.map((item, index) => check(item, `${path}[${index}]`)).find(Boolean);
  };
}

function mismatch(expected: string, value: Json | undefined, path: string): string {
  const fault = value === undefined ? "Missing key" : `Expected ${expected}, got ${JSON.stringify(value)}`;
  return path ? `${fault}\n  at ${path}` : fault;
}
