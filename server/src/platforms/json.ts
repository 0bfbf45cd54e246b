import type { Json } from "../questions/model";

export type JsonObject = { readonly [key: string]: Json };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(value: Json | undefined, key: string): Json | undefined {
  return isObject(value) ? value[key] : undefined;
}

/** The list under a key. Anything else counts as empty. */
export function listAt(value: Json | undefined, key: string): readonly Json[] {
  const list = valueAt(value, key);
  return Array.isArray(list) ? list : [];
}

export function objectsAt(value: Json | undefined, key: string): JsonObject[] {
  return listAt(value, key).filter(isObject);
}

/** The text under a key. Anything else counts as empty. */
export function textAt(value: Json | undefined, key: string): string {
  const text = valueAt(value, key);
  return typeof text === "string" ? text : "";
}

export function typeOf(value: Json | undefined): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}
