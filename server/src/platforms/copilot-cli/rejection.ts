import type { Json } from "../../questions/model";
import { isObject } from "../json";
import { readField } from "./form";

const OLDER_SHAPE =
  "This session uses the structured ask_user format. Call ask_user again with {message, requestedSchema}.";

export function formRejection(input: Json): string | undefined {
  if (!isObject(input) || input.requestedSchema === undefined) return `Invalid input: ${OLDER_SHAPE}`;
  const faults = [...mismatch("message", input.message, "string"), ...schemaFaults(input.requestedSchema)];
  if (faults.length === 0) return undefined;
  return `Invalid input: ${faults.length === 1 ? faults[0] : ["Multiple validation errors:", ...faults].join("\n- ")}`;
}

function schemaFaults(schema: Json): string[] {
  if (!isObject(schema)) return mismatch("requestedSchema", schema, "object");
  if (!isObject(schema.properties)) return mismatch("requestedSchema.properties", schema.properties, "object");
  return Object.entries(schema.properties)
    .filter(([key, property]) => !readField(key, property))
    .map(([key]) => `"requestedSchema.properties.${key}": Invalid input`);
}

function mismatch(path: string, value: Json | undefined, expected: string): string[] {
  if (value === undefined) return [`"${path}": Required`];
  const received = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  return received === expected ? [] : [`"${path}": Expected ${expected}, received ${received}`];
}
