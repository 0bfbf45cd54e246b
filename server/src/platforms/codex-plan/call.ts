import type { Json } from "../../questions/model";
import type { CallOption } from "../call-building";
import { parseFailure } from "../codex/arguments";
import { SCHEMA } from "./schema";

export const ADDED_ROW = SCHEMA.limits.addedRow;

export interface PlanQuestion {
  readonly id: string;
  readonly question: string;
  readonly options: readonly CallOption[];
}

const STRUCTS = {
  call: "RequestUserInputArgs",
  question: "RequestUserInputQuestion",
  option: "RequestUserInputQuestionOption",
};

export function rejection(input: Json): string | undefined {
  const failure = parseFailure(input, SCHEMA, STRUCTS);
  if (failure) return failure;
  const bare = questionsOf(input).some(({ options }) => !options?.length);
  return bare ? `${SCHEMA.name} requires non-empty options for every question` : undefined;
}

/** The input must have the tool's shape. */
export function questionsOf(input: Json): readonly PlanQuestion[] {
  return (input as unknown as { questions: PlanQuestion[] }).questions;
}
