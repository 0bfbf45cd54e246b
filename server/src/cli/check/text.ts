import { printable } from "../../questions/printable";
import { columnsOf } from "../../questions/width";
import { count } from "../../questions/count";
import { SEVERITIES } from "../../rules/rule";
import { unreadQuestion } from "../../rules/unread-question";
import { usesColor } from "../paint";
import { type Reported, type Results, countOf } from "./results";

const CODES = { error: 31, warning: 33, info: 36, bold: 1, dim: 2 };

export function textReport(results: Results, infos: boolean): string {
  const coloured = usesColor(process.stdout);
  const paint = (style: keyof typeof CODES, text: string) => (coloured ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);

  function describe({ file, line, column, severity, rule, message, excerpt }: Reported): string {
    const [before, marked] = [printable(excerpt.before), printable(excerpt.marked)];
    const carets = " ".repeat(columnsOf(before)) + paint(severity, "^".repeat(Math.max(1, columnsOf(marked))));
    const place = paint("bold", `${printable(file)}:${line}:${column}:`);
    return [
      `${place} ${paint(severity, `${severity}:`)} ${printable(message)} ${paint("dim", `[${rule}]`)}`,
      `${paint("dim", `  ${line} |`)} ${before}${marked}${printable(excerpt.after)}`,
      `${paint("dim", `  ${" ".repeat(String(line).length)} |`)} ${carets}\n\n`,
    ].join("\n");
  }

  return `${shownFaults(results, infos).map(describe).join("")}${checkSummary(results, infos)}\n`;
}

/** A fault with no colour and no excerpt. */
export function faultLine({ file, line, column, severity, message, rule }: Reported): string {
  return `${file}:${line}:${column}: ${severity}: ${message} [${rule}]`;
}

export function shownFaults({ faults }: Results, infos: boolean): Reported[] {
  return faults.filter(({ severity }) => infos || severity !== "info");
}

export function checkSummary(results: Results, infos: boolean): string {
  const fixed = results.fixed > 0 ? `Fixed ${count(results.fixed, "file")}. ` : "";
  const checked = `${count(results.questions, "question")} in ${count(results.files, "file")}`;
  const counts = SEVERITIES.map((severity) => count(countOf(results, severity), severity));
  const hint = !infos && countOf(results, "info") > 0 ? " (listed with --infos)" : "";
  const unread = results.faults.filter(({ rule }) => rule === unreadQuestion.name).length;
  const { known, mended } = results.baseline;
  const sentences = [
    `${fixed}Checked ${checked}: ${counts.join(", ")}${hint}.`,
    unread > 0 && `${count(unread, "question")} could not be read.`,
    known > 0 && `The baseline passes ${count(known, "known fault")}.`,
    mended > 0 && `${count(mended, "fault")} in the baseline ${mended > 1 ? "are" : "is"} gone: run --update-baseline.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
