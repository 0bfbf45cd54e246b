import { isObject } from "../platforms/json";
import type { Call } from "../platforms/platform";
import type { Json } from "../questions/model";
import type { Dialect } from "../questions/written";
import { codeScalar } from "./scalar";

/** What stands in a call's list for the options that are found at run time. Given as an item, it is written as code. */
export const FOUND = "...foundOptions";

/** A literal call, in lines that end in `\n`. JSON has no calls, so there it is the input alone. */
export function writeCall({ tool, input }: Call, dialect: Dialect): string {
  if (dialect === "json") return codeLiteral(input, dialect, "");
  if (dialect === "js" || !isObject(input)) return `${tool}(${codeLiteral(input, dialect, "")})`;
  const named = Object.entries(input).map(([key, value]) => `  ${key}=${codeLiteral(value, dialect, "  ")}`);
  return `${tool}(\n${named.join(",\n")}\n)`;
}

const PYTHON_CONSTANTS: Readonly<Record<string, string>> = { true: "True", false: "False", null: "None" };

function codeLiteral(value: Json, dialect: Dialect, indent: string): string {
  if (typeof value === "string") return value === FOUND ? value : stringLiteral(value);
  if (typeof value !== "object" || value === null) {
    return (dialect === "python" ? PYTHON_CONSTANTS[String(value)] : undefined) ?? String(value);
  }
  const inner = `${indent}  `;
  if (!isObject(value)) {
    const items = value.map((item) => inner + codeLiteral(item, dialect, inner));
    return items.length === 0 ? "[]" : `[\n${items.join(",\n")}\n${indent}]`;
  }
  const entries = Object.entries(value).map(
    ([key, each]) => `${keyLiteral(dialect, key)}: ${codeLiteral(each, dialect, inner)}`,
  );
  // An option reads best on one line.
  if (Object.values(value).every((each) => typeof each !== "object")) return `{ ${entries.join(", ")} }`;
  return `{\n${entries.map((entry) => inner + entry).join(",\n")}\n${indent}}`;
}

function keyLiteral(dialect: Dialect, key: string): string {
  return dialect === "js" && /^[A-Za-z]\w*$/.test(key) ? key : codeScalar(key);
}

/** The backslash of `\$5` is for the agent that loads the file, to which two are no escape. */
function stringLiteral(text: string): string {
  return codeScalar(text).replace(/(?<!\\)\\\\(?=\$\d)/g, "\\");
}
