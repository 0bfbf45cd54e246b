import type { PlatformId, Question } from "../questions/model";

/** A question tool's names, keys and limits. Reading, key completion, the rules and the guide all derive from it. */
export interface ToolSchema {
  /** Absent for an agent that is not previewed. */
  readonly platform?: PlatformId;
  /** As the model is given it. */
  readonly name: string;
  /** The other ways in which authors write it. */
  readonly spellings?: readonly string[];
  /** Those of its names that prose and programs use too. One counts only where it is plainly a tool's name. */
  readonly ordinaryNames?: readonly string[];
  /** Other programs have a tool of this name, so a call is this tool's only if it has this shape. */
  readonly hasNamesakes?: boolean;
  /** The files that only its agent reads, where a name that it shares with another tool means this one. */
  readonly homes?: RegExp;
  /** Authors write its name for any agent's tool, so a list for it is judged by the target agents, as a block is. */
  readonly standsForAny?: boolean;
  /** With no keys for an option, options are strings. */
  readonly keys: { readonly [level in KeyLevel]: readonly ToolKey[] };
  /** The levels at which any other key is rejected. */
  readonly strict?: readonly KeyLevel[];
  readonly limits: Limits;
}

export type KeyLevel = "call" | "question" | "option";

export interface ToolKey {
  readonly name: string;
  /** What it holds of our model of a question. */
  readonly role?: KeyRole;
  /** A kind of value, or the words that it can be, each with the kind of question that it makes. */
  readonly value: "text" | "flag" | "list" | "object" | Readonly<Record<string, Kind>>;
  /** Completion offers only a key that has one. */
  readonly meaning?: string;
  readonly required?: boolean;
  /** Only some hosts of the tool take it. */
  readonly unportable?: boolean;
  /** Those of its object, or of its list's objects. `*` stands for any name. */
  readonly keys?: readonly ToolKey[];
}

export type KeyRole =
  // Of a call. A form is a JSON schema with a property for each question.
  | "questions"
  | "form"
  | "prompt"
  // Of a question.
  | "question"
  | "header"
  | "key"
  | "type"
  | "multiple"
  | "options"
  | "example"
  | "freeform"
  // Of an option.
  | "label"
  | "description"
  | "recommended";

export type Kind = Question["kind"] | "yes-no";

/** A number that is absent is not limited. */
export interface Limits {
  readonly maxQuestions?: number;
  readonly advisedQuestions?: number;
  readonly minOptions?: number;
  readonly maxOptions?: number;
  readonly advisedOptions?: number;
  /** Options after this many, or over this many bytes, are dropped in silence. */
  readonly keptOptions?: number;
  readonly keptOptionBytes?: number;
  readonly advisedHeader?: number;
  readonly maxHeaderColumns?: number;
  readonly maxQuestionLength?: number;
  /** A longer question is taken, and shown without its end. */
  readonly shownQuestionLength?: number;
  /** For a label or a description. */
  readonly maxOptionLength?: number;
  readonly uniqueLabels?: boolean;
  readonly uniqueQuestions?: boolean;
  /** Answers come back under their headers, so only the last question with a header is heard. */
  readonly answersByHeader?: boolean;
  readonly reservedLabels?: readonly string[];
  /** It draws a line break in a label or a description as `�`. */
  readonly garblesLineBreaks?: boolean;
  /** Its dialog starts on the default. */
  readonly showsDefault?: boolean;
  readonly multiSelect: boolean;
  /** It can ask a question that has no options. */
  readonly freeText: boolean;
  /** The row that it adds after the author's options. */
  readonly addedRow?: string;
}

export const NO_LIMITS: Limits = { multiSelect: true, freeText: true };

export function keyFor({ keys }: ToolSchema, level: KeyLevel, role: KeyRole): ToolKey | undefined {
  return keys[level].find((key) => key.role === role);
}

/** The keys that every host of the tool takes at a level. */
export function portableKeys({ keys }: ToolSchema, level: KeyLevel): string[] {
  return keys[level].filter((key) => !key.unportable).map((key) => key.name);
}

/** The keys of the object that these keys lead to from a call's arguments. */
export function keysAt(schema: ToolSchema, path: readonly string[]): readonly ToolKey[] {
  return path.reduce((keys: readonly ToolKey[], step) => {
    const key = keys.find(({ name }) => name === step || name === "*");
    if (key?.role === "questions") return schema.keys.question;
    return key?.role === "options" ? schema.keys.option : (key?.keys ?? []);
  }, schema.keys.call);
}

/** The arguments that ask a choice, as the guide shows them: `{questions: [{question, options: [{label}]}]}`. */
export function shapeOf(schema: ToolSchema, stringOption = "label"): string {
  const object = (level: KeyLevel): string => {
    const shown = schema.keys[level].filter(({ role }) => role && role !== "example" && role !== "freeform");
    return `{${shown.map(entry).join(", ")}}`;
  };
  const entry = ({ name, role, value }: ToolKey): string => {
    if (role === "questions") return `${name}: [${object("question")}]`;
    if (role === "options")
      return `${name}: [${schema.keys.option.length > 0 ? object("option") : `"${stringOption}"`}]`;
    if (typeof value === "string") return role === "question" && name !== role ? `${name}: question` : name;
    const words = Object.keys(value).filter((word) => value[word] === "choice" || value[word] === "multi-choice");
    return `${name}: ${words.map((word) => `"${word}"`).join(" or ")}`;
  };
  return `\`${object("call")}\``;
}

export function required(key: ToolKey): ToolKey {
  return { ...key, required: true };
}

/** The keys that most tools have, under their usual names. */
export const USUAL = {
  questions: {
    name: "questions",
    role: "questions",
    value: "list",
    meaning: "The questions of this call, which are shown together.",
  },
  question: { name: "question", role: "question", value: "text", meaning: "The whole question, as the user reads it." },
  header: { name: "header", role: "header", value: "text", meaning: "A short title for the question." },
  id: { name: "id", role: "key", value: "text", meaning: "The key that the answer comes back under." },
  options: { name: "options", role: "options", value: "list", meaning: "What the user can pick." },
  multiSelect: {
    name: "multiSelect",
    role: "multiple",
    value: "flag",
    meaning: "Whether the user can pick several options.",
  },
  label: {
    name: "label",
    role: "label",
    value: "text",
    meaning: "The option's name, which the model gets back as the answer.",
  },
  description: { name: "description", role: "description", value: "text", meaning: "What picking it means." },
} as const satisfies Record<string, ToolKey>;
