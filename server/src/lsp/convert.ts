import { type Diagnostic, DiagnosticSeverity, type TextEdit } from "./library";
import { scriptOf } from "../answers/script";
import type { Lines } from "../questions/lines";
import type { Edit, Span } from "../questions/span";
import { plainSet, type QuestionDocument } from "../questions/written";
import type { Problem } from "../rules/rule";
import { reportedUnread } from "../rules/unread-question";
import type { FileQuestions, Range, ShownProblem } from "./protocol";

export const SOURCE = "skill-questions";

export function toRange(lines: Lines, span: Span): Range {
  return { start: lines.positionAt(span.start), end: lines.positionAt(span.end) };
}

export function toSpan(lines: Lines, range: Range): Span {
  return { start: lines.offsetAt(range.start), end: lines.offsetAt(range.end) };
}

export function toTextEdits(lines: Lines, edits: readonly Edit[]): TextEdit[] {
  return edits.map((edit) => ({ range: toRange(lines, edit), newText: edit.text }));
}

export function toShown(lines: Lines, { rule, severity, message, span }: Problem): ShownProblem {
  return { rule, severity, message, range: toRange(lines, span) };
}

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

export function toDiagnostic({ rule, severity, message, range }: ShownProblem, reference: string): Diagnostic {
  const codeDescription = { href: `${reference}#${rule}` };
  return { range, message, severity: SEVERITIES[severity], code: rule, codeDescription, source: SOURCE };
}

export function toEntries(
  document: QuestionDocument,
  problems: readonly Problem[],
): Pick<FileQuestions, "entries" | "cutShort" | "unread" | "unwritten" | "problems"> {
  const script = scriptOf(document);
  const ofFile: ShownProblem[] = [];
  const entries = document.sets.map((set, index) => ({
    ...script.entries[index],
    set: plainSet(set),
    range: toRange(document.lines, set.span),
    questions: set.questions.map(({ span, options }) => ({
      range: toRange(document.lines, span),
      options: options.map((option) => toRange(document.lines, option.span)),
    })),
    problems: [] as ShownProblem[],
  }));
  for (const problem of problems)
    (entries[problem.set ?? -1]?.problems ?? ofFile).push(toShown(document.lines, problem));
  const orders = reportedUnread(document, problems);
  const unread = orders.filter(({ isWritten }) => isWritten).length;
  return { entries, cutShort: script.cutShort, unread, unwritten: orders.length - unread, problems: ofFile };
}
