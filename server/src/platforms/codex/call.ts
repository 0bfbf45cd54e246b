import type { Json } from "../../questions/model";
import { bytesOf, parseFailure } from "./arguments";
import { SCHEMA } from "./schema";

export interface AsyncQuestion {
  readonly title: string;
  readonly options?: readonly string[] | null;
}

const STRUCTS = { call: "RequestUserInputAsyncArgs", question: "AsyncUserInputQuestion" };

export function rejection(input: Json): string | undefined {
  const failure = parseFailure(input, SCHEMA, STRUCTS);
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
  const { limits } = SCHEMA;
  return options
    .slice(0, limits.keptOptions)
    .flatMap((option, index) => (bytesOf(option) > limits.keptOptionBytes ? [] : index));
}
