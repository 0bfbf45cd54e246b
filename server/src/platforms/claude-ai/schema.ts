import { required, USUAL, type ToolSchema } from "../schema";

export const SCHEMA = {
  platform: "claude-ai",
  name: "ask_user_input_v0",
  keys: {
    call: [required(USUAL.questions)],
    question: [
      required(USUAL.question),
      {
        name: "type",
        role: "type",
        value: { single_select: "choice", multi_select: "multi-choice" },
        meaning: "Whether one option or several can be picked.",
      },
      required(USUAL.options),
    ],
    option: [],
  },
  limits: { maxQuestions: 3, minOptions: 2, maxOptions: 4, multiSelect: true, freeText: false },
} as const satisfies ToolSchema;
