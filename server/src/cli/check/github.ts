import { appendFileSync } from "node:fs";
import { explained } from "../../node/disk";
import { count } from "../../questions/count";
import { printable } from "../../questions/printable";
import { SEVERITIES } from "../../rules/rule";
import { backticksAround } from "../../write/prose";
import { orStop } from "../io";
import { repositoryPath } from "./repository";
import type { Reported, Results } from "./results";
import { shownFaults, checkSummary } from "./text";

/** Workflow commands, which GitHub Actions shows as annotations on the lines. */
export function githubReport(results: Results, infos: boolean): string {
  return [...shownFaults(results, infos).map(annotation), checkSummary(results, infos), ""].join("\n");
}

function annotation({ file, line, column, endLine, endColumn, severity, rule, message }: Reported): string {
  // GitHub takes columns only for a span on one line.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const named = { file: repositoryPath(file), line, endLine, ...columns, title: `skill-questions ${rule}` };
  const properties = Object.entries(named).map(([name, value]) => `${name}=${escape(String(value), /[%\r\n:,]/g)}`);
  return `::${severity === "info" ? "notice" : severity} ${properties.join(",")}::${escape(message, /[%\r\n]/g)}`;
}

function escape(text: string, special: RegExp): string {
  return printable(text.replace(special, encodeURIComponent));
}

/** GitHub drops a summary that is over 1 MiB. */
const MOST_BYTES = 900_000;

/** GitHub shows only 10 annotations of a level in a step, so the job's page gets a table of them all. */
export function writeJobSummary(results: Results, infos: boolean): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  const shown = shownFaults(results, infos);
  const faults = SEVERITIES.flatMap((level) => shown.filter(({ severity }) => severity === level));
  let room = MOST_BYTES;
  const rows = faults.map(row).filter((each) => (room -= Buffer.byteLength(each) + 1) >= 0);
  const paragraphs = [
    "### Skill Questions",
    checkSummary(results, infos),
    rows.length > 0 && ["| Level | Place | Fault | Rule |", "|---|---|---|---|", ...rows].join("\n"),
    rows.length < faults.length && `The step's log has ${count(faults.length - rows.length, "more fault")}.`,
  ];
  const text = `${paragraphs.filter(Boolean).join("\n\n")}\n\n`;
  orStop("Cannot write the job summary", () => explained(() => appendFileSync(path, text)));
}

function row({ file, line, severity, rule, message }: Reported): string {
  return `| ${severity} | ${asCell(`${repositoryPath(file)}:${line}`)} | ${asCell(message)} | ${rule} |`;
}

/** In a code span, GitHub makes no markup, link, mention or emoji of an author's words. */
function asCell(text: string): string {
  const marks = backticksAround(text);
  return `${marks} ${printable(text).replace(/(\\*)\|/g, "$1$1\\|")} ${marks}`;
}
