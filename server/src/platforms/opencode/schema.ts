import { required, USUAL, type ToolSchema } from "../schema";

export const SCHEMA = {
  platform: "opencode",
  name: "question",
  ordinaryNames: ["question"],
  hasNamesakes: true,
  keys: {
    call: [required(USUAL.questions)],
    question: [
      required(USUAL.question),
      required(USUAL.header),
      required(USUAL.options),
      { ...USUAL.multiSelect, name: "multiple" },
    ],
    option: [required(USUAL.label), required(USUAL.description)],
  },
  limits: { advisedHeader: 30, multiSelect: true, freeText: true, addedRow: "Type your own answer" },
} as const satisfies ToolSchema;
