import { type Diagnostic, DiagnosticSeverity, type TextEdit } from "./library";
import type { Lines } from "../questions/lines";
import type { Edit, Span } from "../questions/span";
import type { Problem } from "../rules/rule";
import type { Range, ShownProblem } from "./protocol";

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

const LSP_SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

export function toDiagnostic({ rule, severity, message, range }: ShownProblem, reference: string): Diagnostic {
  const codeDescription = { href: `${reference}#${rule}` };
  return { range, message, severity: LSP_SEVERITIES[severity], code: rule, codeDescription, source: SOURCE };
}
