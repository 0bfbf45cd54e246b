import type { Json } from "../../questions/model";
import { parseFailure, type Struct } from "../codex/arguments";
import { SCHEMA } from "./schema";

export const ADDED_ROW = SCHEMA.limits.addedRow;

export interface PlanQuestion {
  readonly id: string;
  readonly question: string;
  readonly options: readonly PlanOption[];
}

export interface PlanOption {
  readonly label: string;
  readonly description: string;
}

const OPTION: Struct = {
  name: "RequestUserInputQuestionOption",
  fields: { label: "string", description: "string" },
  required: ["label", "description"],
};

const QUESTION: Struct = {
  name: "RequestUserInputQuestion",
  fields: { id: "string", header: "string", question: "string", options: { list: OPTION } },
  required: ["id", "header", "question"],
};

const ARGUMENTS: Struct = {
  name: "RequestUserInputArgs",
  fields: { questions: { list: QUESTION } },
  required: ["questions"],
};

export function planRejection(input: Json): string | undefined {
  const failure = parseFailure(input, ARGUMENTS);
  if (failure) return failure;
  const bare = questionsOf(input).some(({ options }) => !options?.length);
  return bare ? `${SCHEMA.name} requires non-empty options for every question` : undefined;
}

/** The input must have the tool's shape. */
export function questionsOf(input: Json): readonly PlanQuestion[] {
  return (input as unknown as { questions: PlanQuestion[] }).questions;
}
