import { isObject } from "../platforms/json";
import type { Call } from "../platforms/platform";
import type { Json } from "../questions/model";
import { codeScalar } from "./scalar";

/** What stands in a call's list for the options that are found at run time. Given as an item, it is written as code. */
export const FOUND = "...foundOptions";

/** A literal call in JavaScript, in lines that end in `\n`. */
export function writeCall({ tool, input }: Call): string {
  return `${tool}(${codeLiteral(input, "")})`;
}

function codeLiteral(value: Json, indent: string): string {
  if (typeof value === "string") return value === FOUND ? value : stringLiteral(value);
  if (typeof value !== "object" || value === null) return String(value);
  const inner = `${indent}  `;
  if (!isObject(value)) {
    const items = value.map((item) => inner + codeLiteral(item, inner));
    return items.length === 0 ? "[]" : `[\n${items.join(",\n")}\n${indent}]`;
  }
  const entries = Object.entries(value).map(([key, each]) => `${keyLiteral(key)}: ${codeLiteral(each, inner)}`);
  // An option reads best on one line.
  if (Object.values(value).every((each) => typeof each !== "object")) return `{ ${entries.join(", ")} }`;
  return `{\n${entries.map((entry) => inner + entry).join(",\n")}\n${indent}}`;
}

function keyLiteral(key: string): string {
  return /^[A-Za-z]\w*$/.test(key) ? key : codeScalar(key);
}

/** The backslash of `\$5` is for the agent that loads the file, to which two are no escape. */
function stringLiteral(text: string): string {
  return codeScalar(text).replace(/(?<!\\)\\\\(?=\$\d)/g, "\\");
}
