import type { Json } from "../../questions/model";
import { objectsAt, textAt, type JsonObject } from "../json";
import { isTooFew, misfits, type Misfit } from "../misfits";
import { SCHEMA } from "./schema";

/** The error with which Gemini CLI refuses this input: the first fault in its shape, else in its options. */
export function rejection(input: Json): string | undefined {
  return shapeFault(input) ?? objectsAt(input, "questions").map(optionsFault).find(Boolean);
}

function shapeFault(input: Json): string | undefined {
  // Options are counted later, and only for a choice.
  const faults = misfits(SCHEMA, input).filter(({ kind, path }) => kind !== "count" || path.length === 1);
  // It looks at an object or a list as a whole before it looks inside.
  const fault = faults.reduce<Misfit | undefined>(
    (first, next) => (!first || paramsPath(first).startsWith(`${paramsPath(next)}/`) ? next : first),
    undefined,
  );
  return fault && `${paramsPath(fault)} must ${demandOf(fault)}`;
}

function paramsPath({ kind, path }: Misfit): string {
  return ["params", ...(kind === "missing" ? path.slice(0, -1) : path)].join("/");
}

function demandOf(fault: Misfit): string {
  if (fault.kind === "missing") return `have required property '${fault.path.at(-1)}'`;
  if (fault.kind === "count") return `NOT have ${isTooFew(fault) ? "fewer" : "more"} than ${fault.bound} items`;
  return fault.kind === "word" ? "be equal to one of the allowed values" : `be ${fault.expected}`;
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
