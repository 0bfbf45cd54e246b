import { required, USUAL, type ToolSchema } from "../schema";

export const SCHEMA = {
  platform: "codex",
  name: "request_user_input_async",
  keys: {
    call: [required(USUAL.questions)],
    question: [required({ ...USUAL.question, name: "title" }), USUAL.options],
    option: [],
  },
  strict: ["call", "question"],
  limits: {
    minOptions: 1,
    keptOptions: 32,
    keptOptionBytes: 512,
    multiSelect: false,
    freeText: true,
    addedRow: "Other",
  },
} as const satisfies ToolSchema;
