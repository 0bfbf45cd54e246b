import { appendFileSync } from "node:fs";
import { explained } from "../../node/disk";
import { count } from "../../questions/count";
import { printable } from "../../questions/printable";
import { SEVERITIES } from "../../rules/rule";
import { orStop } from "../input";
import { repositoryPath } from "./repository";
import type { Fault, Results } from "./results";
import { listed, summaryOf } from "./text";

/** GitHub drops a summary that is over 1 MiB. */
const MOST_BYTES = 900_000;

/** GitHub shows only 10 annotations of a level in a step, so the job's page gets a table of them all. */
export function writeJobSummary(results: Results, infos: boolean): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  const faults = SEVERITIES.flatMap((level) => listed(results, infos).filter(({ severity }) => severity === level));
  let room = MOST_BYTES;
  const rows = faults.map(row).filter((each) => (room -= Buffer.byteLength(each) + 1) >= 0);
  const paragraphs = [
    "### Skill Questions",
    summaryOf(results, infos),
    rows.length > 0 && ["| Level | Place | Fault | Rule |", "|---|---|---|---|", ...rows].join("\n"),
    rows.length < faults.length && `The step's log has ${count(faults.length - rows.length, "more fault")}.`,
  ];
  const text = `${paragraphs.filter(Boolean).join("\n\n")}\n\n`;
  orStop("Cannot write the job summary", () => explained(() => appendFileSync(path, text)));
}

function row({ file, line, severity, rule, message }: Fault): string {
  return `| ${severity} | ${asText(`${repositoryPath(file)}:${line}`)} | ${asText(message)} | ${rule} |`;
}

/** In a code span, GitHub makes no markup, link, mention or emoji of an author's words. */
function asText(text: string): string {
  const marks = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${marks} ${printable(text).replace(/(\\*)\|/g, "$1$1\\|")} ${marks}`;
}
