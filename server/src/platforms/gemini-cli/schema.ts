import { required, USUAL, type ToolSchema } from "../schema";

export const SCHEMA = {
  platform: "gemini-cli",
  name: "ask_user",
  hasNamesakes: true,
  homes: /\.toml$|(?:^|\/)(?:\.gemini\/|GEMINI\.md$)/,
  keys: {
    call: [required(USUAL.questions)],
    question: [
      required(USUAL.question),
      required(USUAL.header),
      {
        name: "type",
        role: "type",
        value: { choice: "choice", text: "text", yesno: "yes-no" },
        meaning: "Options to pick from, a typed answer, or yes and no.",
        required: true,
      },
      USUAL.options,
      USUAL.multiSelect,
      { name: "placeholder", role: "example", value: "text", meaning: "A hint in the empty text field." },
    ],
    option: [required(USUAL.label), required(USUAL.description)],
  },
  limits: {
    maxQuestions: 4,
    minOptions: 2,
    maxOptions: 4,
    advisedHeader: 16,
    multiSelect: true,
    freeText: true,
    addedRow: "Enter a custom value",
  },
} as const satisfies ToolSchema;

/** The list scrolls past this many rows. */
export const VISIBLE_ROWS = 3;

/** A header is cut to this in any tab but the open one. */
export const TAB_COLUMNS = 16;
