import { required, USUAL, type ToolSchema } from "../schema";

export const SCHEMA = {
  platform: "codex-plan",
  name: "request_user_input",
  hasNamesakes: true,
  keys: {
    call: [required(USUAL.questions)],
    question: [USUAL.id, USUAL.header, USUAL.question, USUAL.options].map(required),
    option: [required(USUAL.label), required(USUAL.description)],
  },
  limits: {
    advisedQuestions: 3,
    minOptions: 1,
    advisedOptions: 3,
    multiSelect: false,
    freeText: false,
    addedRow: "None of the above",
  },
} as const satisfies ToolSchema;
