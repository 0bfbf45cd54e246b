import type { Json } from "../../questions/model";
import { columnsOf } from "../../questions/width";
import { objectsAt, textAt } from "../json";
import { portableKeys } from "../schema";
import { SCHEMA } from "./schema";
import { shapeError } from "./shape";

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
