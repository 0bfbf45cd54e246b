import { NO_LIMITS, type ToolSchema } from "../schema";

/** Warp's tool has the same name. The keys of neither are on record, so a call is read by the usual ones. */
export const SCHEMA = {
  platform: "windsurf",
  name: "ask_user_question",
  keys: { call: [], question: [], option: [] },
  limits: NO_LIMITS,
} as const satisfies ToolSchema;
