import type { Json } from "../../questions/model";
import { isObject } from "../json";

/** One property of a form's schema. */
export interface FormField {
  readonly key: string;
  readonly kind: "single" | "multi" | "text" | "number";
  readonly title: string;
  readonly description?: string;
  readonly choices: readonly FormRow[];
  readonly default?: Json;
}

export interface FormRow {
  readonly value: string;
  readonly title: string;
}

const YES_NO = [
  { value: "true", title: "Yes" },
  { value: "false", title: "No" },
];

/** Absent where the property has none of the shapes that the tool takes. */
export function readField(key: string, property: Json): FormField | undefined {
  if (!isObject(property)) return undefined;
  const { title = key, description, default: preset } = property;
  if (!isText(title) || !(description === undefined || isText(description))) return undefined;
  const field = (kind: FormField["kind"], choices: readonly FormRow[] | undefined, fits: (preset: Json) => boolean) =>
    choices && (preset === undefined || fits(preset))
      ? { key, kind, title, description, choices, default: preset }
      : undefined;

  switch (property.type) {
    case "string":
      if (property.enum === undefined && property.oneOf === undefined) return field("text", [], isText);
      return field("single", namedChoices(property.enum, property.enumNames) ?? titledChoices(property.oneOf), isText);
    case "array": {
      const items = isObject(property.items) ? property.items : {};
      const named = items.type === "string" ? namedChoices(items.enum) : undefined;
      return field("multi", named ?? titledChoices(items.anyOf), isTexts);
    }
    case "boolean":
      return field("single", YES_NO, (value) => typeof value === "boolean");
    case "number":
    case "integer":
      return field("number", [], (value) => typeof value === "number");
    default:
      return undefined;
  }
}

function namedChoices(values: Json | undefined, names?: Json): FormRow[] | undefined {
  if (!isTexts(values) || values.length === 0) return undefined;
  return values.map((value, row) => ({ value, title: (isTexts(names) && names[row]) || value }));
}

function titledChoices(rows: Json | undefined): FormRow[] | undefined {
  if (!Array.isArray(rows) || rows.length === 0) return undefined;
  const choices = rows.flatMap((row: Json) =>
    isObject(row) && isText(row.const) && isText(row.title) ? { value: row.const, title: row.title } : [],
  );
  return choices.length === rows.length ? choices : undefined;
}

function isText(value: Json | undefined): value is string {
  return typeof value === "string";
}

function isTexts(value: Json | undefined): value is readonly string[] {
  return Array.isArray(value) && value.every(isText);
}
