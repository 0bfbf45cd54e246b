import type { Json } from "../../questions/model";
import { isObject, objectsAt, textAt } from "../screen/json";
import { portableKeys } from "../schema";
import { SCHEMA } from "./schema";

/** What Claude Code says of an input that does not fit its schema. */
export function shapeError(input: Json): string | undefined {
  const faults = CALL(input, []);
  const advice = faults.some((fault) => fault.kind === "count" && isTooFewOptions(fault)) ? TOO_FEW : "";
  // While only counts are wrong it passes on its validator's own report.
  if (faults.every((fault) => fault.kind === "count")) {
    const report = [...faults.map((fault) => fault.report), ...(hasRepeats(input) ? [REPEATS] : [])];
    return report.length > 0 ? advice + JSON.stringify(report, undefined, 2) : undefined;
  }
  const lines = KINDS.flatMap((kind) => faults.filter((fault) => fault.kind === kind).map(({ words }) => words));
  return `${advice}AskUserQuestion failed due to the following issue${lines.length > 1 ? "s" : ""}:\n${lines.join("\n")}`;
}

/** In the order in which it lists them. */
const KINDS = ["missing", "unexpected", "type", "count"] as const;

type Path = readonly (string | number)[];

interface Fault {
  readonly kind: (typeof KINDS)[number];
  readonly words: string;
  readonly report?: { readonly code: string; readonly path: Path };
}

type Check = (value: Json | undefined, path: Path) => Fault[];

const TOO_FEW =
  "This call included a question with fewer than 2 options, so it was rejected and the person never saw it. A question " +
  "with a single option has no decision in it. Do not retry this call and do not invent a filler second option. " +
  "Instead, state the one path you were going to offer as the approach you are taking, then continue with the task. " +
  "If this call also contained questions with 2 to 4 options (each with distinct labels), you may re-ask those " +
  "questions alone in a new call. Ask a question only when the person has at least two genuinely distinct choices.\n\n";

const REPEATS = {
  code: "custom",
  path: [],
  message: "Question texts must be unique, option labels must be unique within each question",
};

const STRING: Check = (value, path) => typeFaults(value, path, "string");

const QUESTION = object({
  question: STRING,
  header: STRING,
  options: list(object({ label: STRING, description: STRING }), SCHEMA.limits.minOptions, SCHEMA.limits.maxOptions),
  multiSelect: (value, path) => (value === undefined ? [] : typeFaults(value, path, "boolean")),
});

const CALL = object({ questions: list(QUESTION, 1, SCHEMA.limits.maxQuestions) }, portableKeys(SCHEMA, "call"));

function object(checks: Record<string, Check>, onlyKeys?: readonly string[]): Check {
  return (value, path) => {
    if (!isObject(value)) return typeFaults(value, path, "object");
    const unexpected = onlyKeys ? Object.keys(value).filter((key) => !onlyKeys.includes(key)) : [];
    return [
      ...Object.entries(checks).flatMap(([key, check]) => check(value[key], [...path, key])),
      ...unexpected.map((key): Fault => ({
        kind: "unexpected",
        words: `An unexpected parameter \`${key}\` was provided`,
      })),
    ];
  };
}

function list(check: Check, minimum: number, maximum: number): Check {
  return (value, path) => {
    if (!Array.isArray(value)) return typeFaults(value, path, "array");
    const faults = value.flatMap((item, index) => check(item, [...path, index]));
    if (value.length >= minimum && value.length <= maximum) return faults;
    const [code, limit, message] =
      value.length < minimum
        ? ["too_small", { minimum }, `Too small: expected array to have >=${minimum} items`]
        : ["too_big", { maximum }, `Too big: expected array to have <=${maximum} items`];
    const report = { origin: "array", code, ...limit, inclusive: true, path, message };
    return [...faults, { kind: "count", words: `The parameter ${named(path)} is invalid: ${message}`, report }];
  };
}

function typeFaults(value: Json | undefined, path: Path, expected: string): Fault[] {
  if (value === undefined) return [{ kind: "missing", words: `The required parameter ${named(path)} is missing` }];
  const found = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const words = `The parameter ${named(path)} type is expected as \`${expected}\` but provided as \`${found}\``;
  return found === expected ? [] : [{ kind: "type", words }];
}

function named(path: Path): string {
  const steps = path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step));
  return `\`${steps.join("")}\``;
}

function isTooFewOptions({ report }: Fault): boolean {
  return report?.code === "too_small" && report.path.at(-1) === "options";
}

function hasRepeats(input: Json): boolean {
  const questions = objectsAt(input, "questions");
  const repeats = (items: readonly Json[], key: string) =>
    new Set(items.map((item) => textAt(item, key))).size < items.length;
  return repeats(questions, "question") || questions.some((each) => repeats(objectsAt(each, "options"), "label"));
}
