import type { PlatformId } from "../questions/model";

export interface CallKey {
  readonly name: string;
  /** A kind of value, or the words that it can be. */
  readonly value: "text" | "list" | "object" | "flag" | readonly string[];
  readonly meaning: string;
}

/** The keys that an agent's tool takes in the object that `path` leads to. */
export function callKeys(platform: PlatformId, path: readonly string[]): readonly CallKey[] {
  // A form's properties are named by the author.
  const place = path.map((key, index) => (index === 2 && path[1] === "properties" ? "*" : key)).join(".");
  const places = TOOLS[platform] ?? {};
  return Object.hasOwn(places, place) ? (places[place] ?? []) : [];
}

const key = (name: string, value: CallKey["value"], meaning: string): CallKey => ({ name, value, meaning });

const QUESTIONS = key("questions", "list", "The questions of this call, which are shown together.");
const QUESTION = key("question", "text", "The whole question, as the user reads it.");
const HEADER = key("header", "text", "A short title for the question. 12 characters fit on every agent.");
const OPTIONS = key("options", "list", "What the user can pick. The agent adds a row for a typed answer.");
const MULTI_SELECT = key("multiSelect", "flag", "Whether the user can pick several options.");
const OPTION = [
  key("label", "text", "The option's name, which the model gets back as the answer."),
  key("description", "text", "What picking it means."),
];
const FORM_OPTION = [
  key("const", "text", "The value that the model gets back."),
  key("title", "text", "What the user reads."),
];

const TOOLS: Partial<Record<PlatformId, Record<string, readonly CallKey[]>>> = {
  "claude-code": { "": [QUESTIONS], questions: [QUESTION, HEADER, OPTIONS, MULTI_SELECT], "questions.options": OPTION },
  "gemini-cli": {
    questions: [
      QUESTION,
      HEADER,
      key("type", ["choice", "text", "yesno"], "Options to pick from, a typed answer, or yes and no."),
      OPTIONS,
      MULTI_SELECT,
      key("placeholder", "text", "A hint in the empty text field."),
    ],
    "questions.options": OPTION,
  },
  "copilot-cli": {
    "": [
      key("message", "text", "Copilot CLI: the text above the form."),
      key("requestedSchema", "object", "Copilot CLI: the form, as a JSON schema with a property for each field."),
      key("questions", "list", "Gemini CLI, whose tool has the same name: the questions of this call."),
    ],
    requestedSchema: [key("properties", "object", "A property for each field of the form.")],
    "requestedSchema.properties.*": [
      key(
        "type",
        ["string", "array", "boolean", "number", "integer"],
        "The kind of answer. An array is a multi-select.",
      ),
      key("title", "text", "The field's title."),
      key("description", "text", "A line of help under the title."),
      key("oneOf", "list", "The options of a string field."),
      key("items", "object", "Holds the options of an array field."),
      key("default", "text", "The value that the cursor starts on."),
    ],
    "requestedSchema.properties.*.oneOf": FORM_OPTION,
    "requestedSchema.properties.*.items": [key("anyOf", "list", "The options of an array field.")],
    "requestedSchema.properties.*.items.anyOf": FORM_OPTION,
  },
  codex: { "": [QUESTIONS], questions: [{ ...QUESTION, name: "title" }, OPTIONS] },
  "codex-plan": {
    "": [QUESTIONS],
    questions: [key("id", "text", "The key that the answer comes back under."), HEADER, QUESTION, OPTIONS],
    "questions.options": OPTION,
  },
  "copilot-chat": {
    "": [QUESTIONS],
    questions: [HEADER, QUESTION, OPTIONS, MULTI_SELECT],
    "questions.options": [...OPTION, key("recommended", "flag", "Marks the option as the one to pick.")],
  },
  "claude-ai": {
    "": [QUESTIONS],
    questions: [
      QUESTION,
      key("type", ["single_select", "multi_select"], "Whether one option or several can be picked."),
      OPTIONS,
    ],
  },
};
