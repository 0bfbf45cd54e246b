import { nearest } from "./nearest";
import type { Mapping } from "./syntax";

/** Where a field is written: at the top of a block, in one of its list's items, or in a widget array's item. */
export type Scope = "query" | "option" | "gather" | "field" | "widget";

export interface Field {
  readonly name: string;
  /** An `advised` field may be left out, at the cost of a warning. */
  readonly need: "required" | "advised" | "optional";
  /** A `word` is one of `values`; `numbers` is an option's number or a list of them. */
  readonly kind: "text" | "word" | "numbers" | "list";
  readonly values?: readonly FieldValue[];
  /** What a list holds: mappings with the fields of a scope, or plain texts. */
  readonly items?: Scope | "text";
  /** One sentence, in Markdown. */
  readonly meaning: string;
  /** Whole sentences, in Markdown. */
  readonly limits?: string;
  /** The whole entry, key included, as it would be written. */
  readonly example: string;
  /** What other tools call it, in lower case. Such a key is reported, and read as this field. */
  readonly mistakenAs?: readonly string[];
}

export interface FieldValue {
  readonly name: string;
  readonly meaning: string;
  /** What other tools call it, in lower case and without `-`, `_` or spaces. */
  readonly mistakenAs?: readonly string[];
}

/** Every field, in the order in which it is best written. Checks, completion, hover and the docs all read this. */
export const FIELDS: Readonly<Record<Scope, readonly Field[]>> = {
  query: [
    {
      name: "type",
      need: "required",
      kind: "word",
      values: [
        {
          name: "choice",
          meaning: "The user picks one option.",
          mistakenAs: ["single", "singlechoice", "singleselect", "select", "radio", "one"],
        },
        {
          name: "multi-choice",
          meaning: "The user picks any number of options.",
          mistakenAs: ["multi", "multiple", "multiplechoice", "multiselect", "checkbox", "checkboxes", "many"],
        },
      ],
      meaning: "Whether the user picks one option or several.",
      example: "type: choice",
      mistakenAs: ["kind"],
    },
    {
      name: "header",
      need: "optional",
      kind: "text",
      meaning: "The dialog's short title. Without it, one is guessed from the question.",
      limits: "12 characters are advised. Claude Code rejects more than 48 columns.",
      example: "header: Rollout",
      mistakenAs: ["title", "heading"],
    },
    {
      name: "question",
      need: "required",
      kind: "text",
      meaning: "What the user is asked.",
      limits: "Claude Code rejects more than 2,000 characters.",
      example: "question: How should the new version roll out?",
      mistakenAs: ["prompt", "text", "message", "ask"],
    },
    {
      name: "options",
      need: "required",
      kind: "list",
      items: "option",
      meaning: "What the user can pick, each with a `label` and a `description`.",
      limits: "2 to 4. Every dialog adds its own row for a typed answer.",
      example:
        "options:\n  - label: Canary\n    description: Send 5% of traffic first\n" +
        "  - label: In place\n    description: Restart each server in turn",
      mistakenAs: ["choices", "answers", "items"],
    },
    {
      name: "default",
      need: "advised",
      kind: "numbers",
      meaning: 'The option that applies when nobody answers, or the user says "use defaults".',
      limits: "An option's number, from 1. For `multi-choice` also a list of them, which may be empty.",
      example: "default: 1",
      mistakenAs: ["fallback", "recommended", "selected"],
    },
  ],
  option: [
    {
      name: "label",
      need: "required",
      kind: "text",
      meaning: "The option's name: what the user picks, and what the agent gets back.",
      limits: "One line, and different from the question's other labels.",
      example: "label: Canary",
      mistakenAs: ["name", "title", "text", "option", "value"],
    },
    {
      name: "description",
      need: "required",
      kind: "text",
      meaning: "What picking this option means, shown with its label.",
      limits: "One line. Claude Code rejects more than 2,000 characters.",
      example: "description: Send 5% of traffic first",
      mistakenAs: ["desc", "detail", "details", "hint", "help"],
    },
  ],
  gather: [
    {
      name: "prompt",
      need: "required",
      kind: "text",
      meaning: "What the agent says before it asks for the fields.",
      example: "prompt: Confirm where this release goes.",
      mistakenAs: ["question", "message", "intro", "title", "text"],
    },
    {
      name: "fields",
      need: "required",
      kind: "list",
      items: "field",
      meaning: "The values to collect, each with a `name`, a `question` and an `example`.",
      limits: "1 or more. More than 4 take several dialogs.",
      example: "fields:\n  - name: region\n    question: Which region?\n    example: eu-west-1",
      mistakenAs: ["questions", "inputs", "items"],
    },
    {
      name: "fallback",
      need: "advised",
      kind: "text",
      meaning: "What the agent does when the user declines, or nobody answers.",
      example: "fallback: Read the region from deploy.yaml.",
      mistakenAs: ["default", "defaults"],
    },
  ],
  field: [
    {
      name: "name",
      need: "required",
      kind: "text",
      meaning: "The key under which the answer comes back.",
      limits: "Different from the block's other names.",
      example: "name: region",
      mistakenAs: ["key", "id", "field"],
    },
    {
      name: "question",
      need: "required",
      kind: "text",
      meaning: "What the user is asked for this value.",
      limits: "Different from the block's other questions. Claude Code rejects more than 2,000 characters.",
      example: "question: Which region?",
      mistakenAs: ["prompt", "label", "text"],
    },
    {
      name: "example",
      need: "required",
      kind: "text",
      meaning: "A sample answer, which shows the user what is expected.",
      limits: "Taken as typed: `1.10` and `007` stay those characters.",
      example: "example: eu-west-1",
      mistakenAs: ["placeholder", "sample", "hint"],
    },
    {
      name: "required",
      need: "optional",
      kind: "word",
      values: [
        { name: "true", meaning: "The agent needs an answer.", mistakenAs: ["yes", "y", "on", "1", "required"] },
        { name: "false", meaning: "The user may leave it empty.", mistakenAs: ["no", "n", "off", "0", "optional"] },
      ],
      meaning: "Whether the field needs an answer. It does unless this says `false`.",
      limits: "No agent's tool enforces it.",
      example: "required: false",
      mistakenAs: ["mandatory"],
    },
  ],
  widget: [
    {
      name: "key",
      need: "required",
      kind: "text",
      meaning: "The key under which the answer comes back.",
      limits: "Different from the array's other keys.",
      example: 'key: "Region"',
      mistakenAs: ["id", "name"],
    },
    {
      name: "question",
      need: "required",
      kind: "text",
      meaning: "What the user is asked.",
      example: 'question: "Which region?"',
      mistakenAs: ["prompt", "text"],
    },
    {
      name: "type",
      need: "required",
      kind: "word",
      values: [
        { name: "single_select", meaning: "The user picks one option.", mistakenAs: ["single", "select", "choice"] },
      ],
      meaning: "How the user answers.",
      example: 'type: "single_select"',
    },
    {
      name: "options",
      need: "required",
      kind: "list",
      items: "text",
      meaning: "What the user can pick, each a string.",
      limits: "2 to 4.",
      example: 'options: ["Europe", "Asia"]',
      mistakenAs: ["choices"],
    },
  ],
};

export function fieldOf(scope: Scope, name: string): Field | undefined {
  return FIELDS[scope].find((field) => field.name === name);
}

/** The field that a key names or, if it is misspelt, was meant to. */
export function fieldMeant(scope: Scope, key: string): Field | undefined {
  return fieldOf(scope, key) ?? closest(FIELDS[scope], key, key.toLowerCase());
}

/** The value that a word names or, if it is misspelt, was meant to. */
export function valueMeant({ values = [] }: Field, word: string): FieldValue | undefined {
  return values.find(({ name }) => name === word) ?? closest(values, word, word.toLowerCase().replace(/[\W_]/g, ""));
}

/** Gives each misspelt key the name of the field meant, unless that is there too. Its span still shows what was typed. */
export function withFieldsMeant(mapping: Mapping, scope: Scope): Mapping {
  if (mapping.entries.every(({ key }) => fieldOf(scope, key.text))) return mapping;
  const taken = new Set(mapping.entries.map(({ key }) => key.text));
  const entries = mapping.entries.map((entry) => {
    const name = fieldMeant(scope, entry.key.text)?.name;
    if (name === undefined || taken.has(name)) return entry;
    taken.add(name);
    return { ...entry, key: { ...entry.key, text: name } };
  });
  return { ...mapping, entries };
}

function closest<T extends Field | FieldValue>(known: readonly T[], word: string, bare: string): T | undefined {
  const mistaken = known.find(({ mistakenAs }) => mistakenAs?.includes(bare));
  if (mistaken) return mistaken;
  const names = known.map(({ name }) => name);
  const near = nearest(word, names) ?? nearest(bare, names);
  return known.find(({ name }) => name === near);
}
