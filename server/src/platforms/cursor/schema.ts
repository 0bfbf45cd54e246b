import { NO_LIMITS, USUAL, type ToolSchema } from "../schema";

/** As unofficial copies describe it. */
export const SCHEMA = {
  platform: "cursor",
  name: "AskQuestion",
  keys: {
    call: [USUAL.questions],
    question: [
      USUAL.id,
      { ...USUAL.question, name: "prompt" },
      USUAL.options,
      { ...USUAL.multiSelect, name: "allowMultiple" },
    ],
    option: [{ name: "id", value: "text", meaning: "What the model gets back for this option." }, USUAL.label],
  },
  limits: NO_LIMITS,
} as const satisfies ToolSchema;
