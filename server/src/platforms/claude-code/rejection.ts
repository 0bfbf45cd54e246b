import type { Json } from "../../questions/model";
import { columnsOf } from "../../questions/width";
import { isObject, objectsAt, textAt } from "../screen/json";
import { LIMITS } from "./limits";

/** The error with which Claude Code refuses this input. */
export function rejection(input: Json): string | undefined {
  const questions = objectsAt(input, "questions");
  const options = questions.flatMap((question) => objectsAt(question, "options"));
  if (
    !isObject(input) ||
    questions.some((q) => objectsAt(q, "options").length < 2 || objectsAt(q, "options").length > 4)
  )
    return "InputValidationError: This call included a question with fewer than 2 options, so it was rejected and the person never saw it.";
  if (
    options.some((o) => textAt(o, "label").length > LIMITS.maxOptionLength) ||
    questions.some((q) => columnsOf(textAt(q, "header")) > 48)
  )
    return "InputValidationError: A question, label or description (about 2,000 characters at most) or a header (a few words) is too long to show whole, so the user was not shown the question.";
  return undefined;
}
