import type { Call } from "../platforms/platform";
import { isObject } from "../platforms/screen/json";
import type { Json } from "../questions/model";
import { codeScalar } from "./scalar";

/** What stands in a call's list for the options that are found at run time. */
export const FOUND = "...foundOptions";

/** A literal call, as lines of JavaScript. The list items that `isFound` picks give way to one `FOUND`. */
export function writeCall({ tool, input }: Call, isFound: (item: Json) => boolean = () => false): string[] {
  function literal(value: Json, indent: string): string {
    if (typeof value === "string") return stringLiteral(value);
    if (typeof value !== "object" || value === null) return String(value);
    const inner = `${indent}  `;
    if (!isObject(value)) {
      const items = value.filter((item) => !isFound(item)).map((item) => literal(item, inner));
      if (items.length < value.length) items.unshift(FOUND);
      return items.length === 0 ? "[]" : `[\n${items.map((item) => inner + item).join(",\n")}\n${indent}]`;
    }
    const entries = Object.entries(value).map(
      ([key, each]) => `${/^[A-Za-z]\w*$/.test(key) ? key : stringLiteral(key)}: ${literal(each, inner)}`,
    );
    // An option reads best on one line.
    if (Object.values(value).every((each) => typeof each !== "object")) return `{ ${entries.join(", ")} }`;
    return `{\n${entries.map((entry) => inner + entry).join(",\n")}\n${indent}}`;
  }
  return `${tool}(${literal(input, "")})`.split("\n");
}

/** The backslash of `\$5` is for the agent that loads the file, to which two are no escape. */
function stringLiteral(text: string): string {
  return codeScalar(text).replace(/(?<!\\)\\\\(?=\$\d)/g, "\\");
}
