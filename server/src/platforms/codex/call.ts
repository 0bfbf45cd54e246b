import type { Json } from "../../questions/model";
import { bytesOf, parseFailure, type Struct } from "./arguments";

export const TOOL = "request_user_input_async";
export const KEPT_OPTIONS = 32;
export const KEPT_OPTION_BYTES = 512;

export interface AsyncQuestion {
  readonly title: string;
  readonly options?: readonly string[] | null;
}

const QUESTION: Struct = {
  name: "AsyncUserInputQuestion",
  fields: { title: "string", options: { list: "string" } },
  required: ["title"],
  closed: true,
};

const ARGUMENTS: Struct = {
  name: "RequestUserInputAsyncArgs",
  fields: { questions: { list: QUESTION } },
  required: ["questions"],
  closed: true,
};

export function asyncRejection(input: Json): string | undefined {
  const failure = parseFailure(input, ARGUMENTS);
  if (failure) return failure;
  const questions = questionsOf(input);
  if (questions.length === 0) return "questions must not be empty";
  for (const { title, options } of questions) {
    if (!title.trim()) return "question titles must not be empty";
    if (options && (options.length === 0 || options.some((option) => !option.trim()))) {
      return "options must contain at least one non-empty answer";
    }
  }
  return undefined;
}

/** The input must have the tool's shape. */
export function questionsOf(input: Json): readonly AsyncQuestion[] {
  return (input as unknown as { questions: AsyncQuestion[] }).questions;
}

/** The indexes of the options that the picker shows. */
export function keptOptions(options: readonly string[]): number[] {
  return options.slice(0, KEPT_OPTIONS).flatMap((option, index) => (bytesOf(option) > KEPT_OPTION_BYTES ? [] : index));
}
