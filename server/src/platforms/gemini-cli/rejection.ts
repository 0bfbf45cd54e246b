import type { Json } from "../../questions/model";
import { isObject, objectsAt, textAt, type JsonObject } from "../screen/json";
import { SCHEMA } from "./schema";

/** The error with which Gemini CLI refuses this input: the first fault in its shape, else in its options. */
export function rejection(input: Json): string | undefined {
  return CALL(input, "params") ?? first(objectsAt(input, "questions"), optionsFault);
}

type Check = (value: Json, path: string) => string | undefined;

const STRING: Check = (value, path) => (typeof value === "string" ? undefined : `${path} must be string`);

const BOOLEAN: Check = (value, path) => (typeof value === "boolean" ? undefined : `${path} must be boolean`);

const TYPE: Check = (value, path) =>
  value === "choice" || value === "text" || value === "yesno"
    ? undefined
    : (STRING(value, path) ?? `${path} must be equal to one of the allowed values`);

const OPTION = object(["label", "description"], { label: STRING, description: STRING });

const QUESTION = object(["question", "header", "type"], {
  question: STRING,
  header: STRING,
  type: TYPE,
  options: list(OPTION),
  multiSelect: BOOLEAN,
  placeholder: STRING,
});

const CALL = object(["questions"], { questions: list(QUESTION, 1, SCHEMA.limits.maxQuestions) });

function object(required: readonly string[], checks: Record<string, Check>): Check {
  return (value, path) => {
    if (!isObject(value)) return `${path} must be object`;
    const missing = required.find((key) => value[key] === undefined);
    if (missing) return `${path} must have required property '${missing}'`;
    return first(Object.entries(checks), ([key, check]) =>
      value[key] === undefined ? undefined : check(value[key], `${path}/${key}`),
    );
  };
}

function list(check: Check, fewest = 0, most = Infinity): Check {
  return (value, path) => {
    if (!Array.isArray(value)) return `${path} must be array`;
    if (value.length > most) return `${path} must NOT have more than ${most} items`;
    if (value.length < fewest) return `${path} must NOT have fewer than ${fewest} items`;
    return first(value, (item, index) => check(item, `${path}/${index}`));
  };
}

function optionsFault(question: JsonObject, index: number): string | undefined {
  const options = objectsAt(question, "options");
  const name = `Question ${index + 1}`;
  if (question.type === "choice") {
    if (options.length < SCHEMA.limits.minOptions)
      return `${name}: type='choice' requires 'options' array with 2-4 items.`;
    if (options.length > SCHEMA.limits.maxOptions) return `${name}: 'options' array must have at most 4 items.`;
  }
  const blank = options.findIndex((option) => !textAt(option, "label").trim());
  return blank < 0 ? undefined : `${name}, option ${blank + 1}: 'label' is required and must be a non-empty string.`;
}

function first<T>(items: readonly T[], fault: (item: T, index: number) => string | undefined): string | undefined {
  for (const [index, item] of items.entries()) {
    const found = fault(item, index);
    if (found) return found;
  }
  return undefined;
}
