import type { ToolKey, ToolSchema } from "../schema";

const OPTION_KEYS: readonly ToolKey[] = [
  { name: "const", value: "text", meaning: "The value that the model gets back." },
  { name: "title", value: "text", meaning: "What the user reads." },
];

const FIELD_KEYS: readonly ToolKey[] = [
  {
    name: "type",
    value: { string: "text", array: "multi-choice", boolean: "yes-no", number: "text", integer: "text" },
    meaning: "The kind of answer. An array is a multi-select.",
  },
  { name: "title", value: "text", meaning: "The field's title." },
  { name: "description", value: "text", meaning: "A line of help under the title." },
  { name: "oneOf", value: "list", meaning: "The options of a string field.", keys: OPTION_KEYS },
  {
    name: "items",
    value: "object",
    meaning: "Holds the options of an array field.",
    keys: [{ name: "anyOf", value: "list", meaning: "The options of an array field.", keys: OPTION_KEYS }],
  },
  { name: "default", value: "text", meaning: "The value that the cursor starts on." },
];

export const SCHEMA = {
  platform: "copilot-cli",
  name: "ask_user",
  hasNamesakes: true,
  keys: {
    call: [
      { name: "message", role: "prompt", value: "text", meaning: "The text above the form.", required: true },
      {
        name: "requestedSchema",
        role: "form",
        value: "object",
        meaning: "The form, as a JSON schema with a property for each field.",
        required: true,
        keys: [
          {
            name: "properties",
            value: "object",
            meaning: "A property for each field of the form.",
            keys: [{ name: "*", value: "object", keys: FIELD_KEYS }],
          },
        ],
      },
    ],
    question: [],
    option: [],
  },
  limits: {
    minOptions: 1,
    showsDefault: true,
    multiSelect: true,
    freeText: true,
    addedRow: "Other (type your answer)",
  },
} as const satisfies ToolSchema;
