import { printableJson } from "../../questions/printable";
import type { Results } from "./results";

export function jsonReport({ faults }: Results): string {
  const listed = faults.map(({ file, line, column, endLine, endColumn, severity, rule, message }) => {
    return { file, line, column, endLine, endColumn, severity, rule, message };
  });
  return `${printableJson(listed, 2)}\n`;
}
