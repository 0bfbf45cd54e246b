import type { Json } from "../../questions/model";
import { isObject } from "../json";
import { type ToolKey, type KeyLevel, portableKeys, type ToolSchema } from "../schema";

/**
 * Codex's error for arguments of the wrong shape. It names the first fault, by its byte in the compact JSON.
 * `structs` holds the name that it gives to the object at each level. With none, an option is a string.
 */
export function parseFailure(input: Json, schema: ToolSchema, structs: { [level in KeyLevel]?: string }) {
  let column = 0;
  const pass = (text: string): undefined => {
    column += bytesOf(text);
  };

  function faultInString(value: Json): string | undefined {
    return typeof value === "string" ? pass(JSON.stringify(value)) : wrongType(value, "a string");
  }

  function faultInList(value: Json, level: KeyLevel): string | undefined {
    if (!Array.isArray(value)) return wrongType(value, "a sequence");
    pass("[");
    for (const [index, each] of value.entries()) {
      if (index > 0) pass(",");
      const fault = structs[level] ? faultInStruct(each, level) : faultInString(each);
      if (fault) return fault;
    }
    pass("]");
    return undefined;
  }

  function faultInField(value: Json, { role }: ToolKey): string | undefined {
    if (role === "options") return value === null ? pass("null") : faultInList(value, "option");
    return role === "questions" ? faultInList(value, "question") : faultInString(value);
  }

  function faultInStruct(value: Json, level: KeyLevel): string | undefined {
    if (!isObject(value)) return wrongType(value, `struct ${structs[level]}`);
    const keys = schema.keys[level];
    pass("{");
    for (const [index, [name, each]] of Object.entries(value).entries()) {
      pass((index > 0 ? "," : "") + JSON.stringify(name));
      const key = keys.find((known) => known.name === name);
      if (!key && schema.strict?.includes(level)) {
        return `unknown field \`${name}\`, expected \`${portableKeys(schema, level).join("` or `")}\``;
      }
      pass(":");
      const fault = key ? faultInField(each, key) : pass(JSON.stringify(each));
      if (fault) return fault;
    }
    pass("}");
    // Missing options are refused later, if at all, in other words.
    const missing = keys.find(({ name, role }) => role !== "options" && !Object.hasOwn(value, name));
    return missing && `missing field \`${missing.name}\``;
  }

  function wrongType(value: Json, expected: string): string {
    // A bracket is only peeked at; anything else is read to its end.
    if (typeof value !== "object" || value === null) pass(JSON.stringify(value));
    return `invalid type: ${described(value)}, expected ${expected}`;
  }

  const fault = faultInStruct(input, "call");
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
