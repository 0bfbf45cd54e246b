import { required, USUAL, type ToolSchema } from "../schema";

export const SCHEMA = {
  platform: "claude-code",
  name: "AskUserQuestion",
  spellings: ["AskUserQuestions", "AskUserQuestionTool", "askUserQuestion"],
  standsForAny: true,
  keys: {
    call: [
      required(USUAL.questions),
      { name: "answers", value: "object" },
      { name: "annotations", value: "object" },
      { name: "metadata", value: "object" },
    ],
    question: [required(USUAL.question), required(USUAL.header), required(USUAL.options), USUAL.multiSelect],
    option: [required(USUAL.label), required(USUAL.description), { name: "preview", value: "text", unportable: true }],
  },
  strict: ["call", "option"],
  limits: {
    maxQuestions: 4,
    minOptions: 2,
    maxOptions: 4,
    advisedHeader: 12,
    maxHeaderColumns: 48,
    maxQuestionLength: 2000,
    maxOptionLength: 2000,
    uniqueLabels: true,
    uniqueQuestions: true,
    reservedLabels: ["[No preference]"],
    garblesLineBreaks: true,
    multiSelect: true,
    freeText: false,
    addedRow: "Type something else",
  },
} as const satisfies ToolSchema;

/** A header is cut to this in a tab. */
export const TAB_COLUMNS = 24;

/** Its own name for the typed row. An option with this label is taken for that row, and pushes it out of view. */
export const TYPED_ROW_ID = "__other__";
