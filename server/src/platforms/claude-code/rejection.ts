import type { Json } from "../../questions/model";
import { columnsOf } from "../../questions/width";
import { objectsAt, textAt, typeOf } from "../json";
import { isTooFew, misfits, type Misfit } from "../misfits";
import { portableKeys } from "../schema";
import { SCHEMA } from "./schema";

/** The error with which Claude Code refuses this input. It checks the shape first, and then what it would show. */
export function rejection(input: Json): string | undefined {
  const shape = shapeError(input);
  return shape === undefined ? contentError(input) : `InputValidationError: ${shape}`;
}

function contentError(input: Json): string | undefined {
  const questions = objectsAt(input, "questions");
  const options = questions.flatMap((question) => objectsAt(question, "options"));
  const reserved = SCHEMA.limits.reservedLabels.find((label) => options.some((option) => option.label === label));
  if (reserved) {
    return `InputValidationError: The label "${reserved}" is reserved for a skipped question. Reword that option and ask again.`;
  }
  const known = portableKeys(SCHEMA, "option");
  if (options.some((option) => Object.keys(option).some((key) => !known.includes(key)))) {
    return "InputValidationError: Only an option's label and description are shown here, not previews.";
  }
  const tooLong =
    questions.some((question) => textAt(question, "question").length > SCHEMA.limits.maxQuestionLength) ||
    questions.some((question) => columnsOf(textAt(question, "header")) > SCHEMA.limits.maxHeaderColumns) ||
    options.some((option) => known.some((key) => textAt(option, key).length > SCHEMA.limits.maxOptionLength));
  return tooLong
    ? "InputValidationError: A question, label or description (about 2,000 characters at most) or a header (a few " +
        "words) is too long to show whole, so the user was not shown the question."
    : undefined;
}

/** What Claude Code says of an input that does not fit its schema. */
function shapeError(input: Json): string | undefined {
  // An option's other keys are refused later, in other words.
  const faults = misfits(SCHEMA, input).filter(({ kind, path }) => kind !== "unexpected" || path.length === 1);
  const advice = faults.some((fault) => isTooFew(fault) && fault.path.at(-1) === "options") ? TOO_FEW : "";
  // While only counts are wrong it passes on its validator's own report.
  if (faults.every((fault) => fault.kind === "count")) {
    const report = [...faults.map(countReport), ...(hasRepeats(input) ? [REPEATS] : [])];
    return report.length > 0 ? advice + JSON.stringify(report, undefined, 2) : undefined;
  }
  const lines = KINDS.flatMap((kind) => faults.filter((fault) => fault.kind === kind).map(misfitInWords));
  return `${advice}${SCHEMA.name} failed due to the following issue${lines.length > 1 ? "s" : ""}:\n${lines.join("\n")}`;
}

/** In the order in which it lists them. */
const KINDS = ["missing", "unexpected", "type", "count"] as const;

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

function misfitInWords(fault: Misfit): string {
  const { kind, path, expected, value } = fault;
  const steps = path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step));
  const parameter = `parameter \`${steps.join("")}\``;
  if (kind === "missing") return `The required ${parameter} is missing`;
  if (kind === "unexpected") return `An unexpected ${parameter} was provided`;
  if (kind === "count") return `The ${parameter} is invalid: ${countReport(fault).message}`;
  return `The ${parameter} type is expected as \`${expected}\` but provided as \`${typeOf(value)}\``;
}

function countReport(fault: Misfit) {
  const { bound, path } = fault;
  const [code, limit, message] = isTooFew(fault)
    ? ["too_small", { minimum: bound }, `Too small: expected array to have >=${bound} items`]
    : ["too_big", { maximum: bound }, `Too big: expected array to have <=${bound} items`];
  return { origin: "array", code, ...limit, inclusive: true, path, message };
}

function hasRepeats(input: Json): boolean {
  const questions = objectsAt(input, "questions");
  const repeats = (items: readonly Json[], key: string) =>
    new Set(items.map((item) => textAt(item, key))).size < items.length;
  return repeats(questions, "question") || questions.some((each) => repeats(objectsAt(each, "options"), "label"));
}
