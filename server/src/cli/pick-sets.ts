import { absolute } from "../node/disk";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { readQuestions } from "../read/read-questions";
import { decode } from "../workspace/encoding";
import { UsageError } from "./command";
import { readInput, warn } from "./io";

/** A file's questions, and what to call the file. Where a limit stopped the reading, it says so. */
export function readDocument(file: string): { document: QuestionDocument; name: string } {
  const document = readQuestions(decode(readInput(file)).text, absolute(file));
  const name = file === "-" ? "<stdin>" : file;
  for (const { span, message } of document.overruns) warn(`${name}:${document.lines.numberAt(span.start)}: ${message}`);
  return { document, name };
}

/** The set that stands on a line, counted from 1. */
export function setAtLine(document: QuestionDocument, file: string, line: number): WrittenSet {
  const { sets, lines } = document;
  const found = sets.find((set) => firstLine(document, set) <= line && line <= lines.numberAt(set.span.end - 1));
  if (found) return found;
  const nearest = sets
    .map((set) => firstLine(document, set))
    .sort((a, b) => Math.abs(a - line) - Math.abs(b - line))
    .slice(0, 5)
    .sort((a, b) => a - b);
  const others = nearest.length === 1 ? "The only one starts on line" : "The nearest start on lines";
  const hint = nearest.length === 0 ? "The file has none." : `${others} ${nearest.join(", ")}.`;
  throw new UsageError(`${file} has no question on line ${line}. ${hint}`);
}

/** Where a set starts, counted from 1. */
export function firstLine({ lines }: QuestionDocument, set: WrittenSet): number {
  return lines.numberAt(set.span.start);
}

/** Follows the news that a set is damaged. */
export const SEE_CHECK = '"skill-questions check" shows what is wrong.';
