import type { Line, Style } from "../dialog";
import { gap, hang, mark, run } from "../screen/runs";
import { inlineRuns } from "./inline-markdown";
import { continuesTable, startsTable, tableLines } from "./table";
import { LINK_STYLE, paragraph, SECONDARY } from "./text";

/** A question's text. One plain line is made bold by putting marks around it, which is why an empty one is a rule. */
export function questionLines(question: string, columns: number): Line[] {
  const plain = !/[\n\r|*_]|`[^`]+`|\]\(|!\[|^(#{1,6}\s|[`~]{3}|[-+]\s|\d+\.\s|-{3,}$)/.test(question);
  const source = (plain ? `**${question}**` : question).split(/\r?\n/);
  const blocks: Line[][] = [];
  for (let row = 0; row < source.length; row++) {
    const text = source[row] ?? "";
    const fence = fenceMarks(text);
    if (fence) {
      const start = ++row;
      while (row < source.length && !fenceMarks(source[row] ?? "")?.startsWith(fence)) row++;
      blocks.push(codeLines(source.slice(start, row), columns));
    } else if (startsTable(text, source[row + 1])) {
      const start = row++;
      while (continuesTable(source[row + 1])) row++;
      blocks.push(tableLines(source.slice(start, row + 1), columns - 4));
    } else if (text.trim()) {
      blocks.push(blockLines(text, columns));
    } else if (source[row - 1]?.trim()) {
      blocks.push([[]]);
    }
  }
  return blocks.flat();
}

const HEADINGS: readonly Style[] = [
  { ...LINK_STYLE, bold: true },
  { ...LINK_STYLE, bold: true },
  { bold: true },
  { ...SECONDARY, italic: true },
];

function fenceMarks(text: string): string | undefined {
  return /^(`{3,}|~{3,}) *\w*$/.exec(text.trim())?.[1];
}

function blockLines(text: string, columns: number): Line[] {
  if (/^[-*_]{3,}$/.test(text.replaceAll(" ", ""))) return [[mark("---", { dim: true })]];
  const [opening = "", indent = "", marker] = /^([ \t]*)(#{1,4}|[-*+]|\d+\.) +/.exec(text) ?? [];
  const rest = text.slice(opening.length);
  if (!marker) return paragraph(inlineRuns(text), columns);
  if (marker.startsWith("#")) return paragraph(inlineRuns(rest, HEADINGS[marker.length - 1]), columns);
  const lead = `${" ".repeat(indent.length + 1)}${marker} `;
  return hang([run(lead)], paragraph(inlineRuns(rest), columns - lead.length));
}

function codeLines(code: readonly string[], columns: number): Line[] {
  const digits = String(code.length).length;
  return code.flatMap((text, index) => {
    const lead = [gap(1), mark(`${String(index + 1).padStart(digits)} `, SECONDARY)];
    return hang(lead, paragraph([run(text)], columns - digits - 6));
  });
}
