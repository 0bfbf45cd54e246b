import { FIELDS } from "./field-table";
import { nearest } from "./nearest";
import type { Mapping } from "./syntax";

export { FIELDS };

/** Where a field is written: at the top of a block, in one of its list's items, or in a widget array's item. */
export type Scope = "query" | "option" | "gather" | "field" | "widget";

export interface Field {
  readonly name: string;
  /** An `advised` field may be left out, at the cost of a warning. */
  readonly need: "required" | "advised" | "optional";
  /** Another field of its scope, beside which it may be left out. */
  readonly unless?: string;
  /** It is ours, and no part of the convention. */
  readonly isAddition?: boolean;
  /** A `word` is one of `values`; `numbers` is an option's number or a list of them; a `condition` is a `When`. */
  readonly kind: "text" | "word" | "numbers" | "list" | "condition";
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

export function fieldOf(scope: Scope, name: string): Field | undefined {
  return FIELDS[scope].find((field) => field.name === name);
}

/** Whether a field is required, among the keys that `has` finds beside it. */
export function isRequired({ need, unless }: Field, has: (name: string) => unknown): boolean {
  return need === "required" && !(unless && has(unless));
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
