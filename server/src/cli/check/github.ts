import { printable } from "../../questions/printable";
import { repositoryPath } from "./repository";
import type { Fault, Results } from "./results";
import { listed, summaryOf } from "./text";

/** Workflow commands, which GitHub Actions shows as annotations on the lines. */
export function githubReport(results: Results, infos: boolean): string {
  return [...listed(results, infos).map(annotation), summaryOf(results, infos), ""].join("\n");
}

function annotation({ file, line, column, endLine, endColumn, severity, rule, message }: Fault): string {
  // GitHub takes columns only for a span on one line.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({
    file: repositoryPath(file),
    line,
    endLine,
    ...columns,
    title: `skill-questions ${rule}`,
  }).map(([name, value]) => `${name}=${escape(String(value), /[%\r\n:,]/g)}`);
  return `::${severity === "info" ? "notice" : severity} ${properties.join(",")}::${escape(message, /[%\r\n]/g)}`;
}

function escape(text: string, special: RegExp): string {
  return printable(text.replace(special, encodeURIComponent));
}
