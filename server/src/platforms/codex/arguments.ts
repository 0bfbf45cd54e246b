import type { Json } from "../../questions/model";
import { isObject } from "../json";

/** What Codex expects at one place in a tool's arguments. */
export type Shape = "string" | "boolean" | { readonly list: Shape } | Struct;

export interface Struct {
  /** The name that its errors give it. */
  readonly name: string;
  readonly fields: { readonly [key: string]: Shape };
  readonly required: readonly string[];
  /** Any other key is an error. */
  readonly closed?: boolean;
}

/** Codex's error for arguments of the wrong shape. It names the first fault, by its byte in the compact JSON. */
export function parseFailure(input: Json, shape: Struct): string | undefined {
  let column = 0;
  const pass = (text: string) => (column += bytesOf(text));

  function faultIn(value: Json, expected: Shape): string | undefined {
    if (typeof expected === "string") {
      if (typeof value !== expected) return wrongType(value, `a ${expected}`);
      pass(JSON.stringify(value));
      return undefined;
    }
    return "list" in expected ? faultInList(value, expected.list) : faultInStruct(value, expected);
  }

  function faultInList(value: Json, item: Shape): string | undefined {
    if (!Array.isArray(value)) return wrongType(value, "a sequence");
    pass("[");
    for (const [index, each] of value.entries()) {
      if (index > 0) pass(",");
      const fault = faultIn(each, item);
      if (fault) return fault;
    }
    pass("]");
    return undefined;
  }

  function faultInStruct(value: Json, { name, fields, required, closed }: Struct): string | undefined {
    if (!isObject(value)) return wrongType(value, `struct ${name}`);
    pass("{");
    for (const [index, [key, each]] of Object.entries(value).entries()) {
      pass((index > 0 ? "," : "") + JSON.stringify(key));
      const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (!field && closed) return `unknown field \`${key}\`, expected \`${Object.keys(fields).join("` or `")}\``;
      pass(":");
      if (!field || (each === null && !required.includes(key))) {
        pass(JSON.stringify(each));
        continue;
      }
      const fault = faultIn(each, field);
      if (fault) return fault;
    }
    pass("}");
    const missing = required.find((key) => !Object.hasOwn(value, key));
    return missing && `missing field \`${missing}\``;
  }

  function wrongType(value: Json, expected: string): string {
    // A bracket is only peeked at; anything else is read to its end.
    if (typeof value !== "object" || value === null) pass(JSON.stringify(value));
    return `invalid type: ${described(value)}, expected ${expected}`;
  }

  const fault = faultIn(input, shape);
  return fault && `failed to parse function arguments: ${fault} at line 1 column ${column}`;
}

export function bytesOf(text: string): number {
  return new TextEncoder().encode(text).length;
}

function described(value: Json): string {
  if (value === null) return "null";
  if (typeof value === "object") return Array.isArray(value) ? "sequence" : "map";
  if (typeof value === "string") return `string ${JSON.stringify(value)}`;
  if (typeof value === "boolean") return `boolean \`${value}\``;
  return Number.isInteger(value) ? `integer \`${value}\`` : "number";
}
