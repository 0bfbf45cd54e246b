import type { Lines } from "../../questions/lines";
import type { Problem, Severity } from "../../rules/rule";

export interface Results {
  files: number;
  questions: number;
  fixed: number;
  readonly faults: Fault[];
  /** What was passed over, and why. */
  readonly notes: { readonly file: string; readonly message: string; readonly failed: boolean }[];
}

/** Lines and columns count from 1, in UTF-16 units, with the end excluded. */
export interface Fault {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly severity: Severity;
  readonly rule: string;
  readonly message: string;
  /** The source line around the span. */
  readonly excerpt: { readonly before: string; readonly marked: string; readonly after: string };
}

/** An excerpt keeps this much on each side of a span, and of the span itself. */
const CONTEXT = 70;

export function faultOf(file: string, markdown: Lines, problem: Problem): Fault {
  const { severity, rule, message } = problem;
  const [start, end] = [markdown.positionAt(problem.span.start), markdown.positionAt(problem.span.end)];
  const lines = markdown.file;
  const span = { start: lines.offsetAt(start), end: lines.offsetAt(end) };
  const [lineStart, lineEnd] = [lines.start(start.line), lines.end(start.line)];
  const markEnd = Math.min(span.end, lineEnd, span.start + CONTEXT);
  const [from, to] = [Math.max(lineStart, span.start - CONTEXT), Math.min(lineEnd, markEnd + CONTEXT)];
  const excerpt = {
    before: (from > lineStart ? "…" : "") + lines.text.slice(from, span.start),
    marked: lines.text.slice(span.start, markEnd),
    after: lines.text.slice(markEnd, to) + (to < lineEnd ? "…" : ""),
  };
  const place = {
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
  return { file, ...place, severity, rule, message, excerpt };
}

export function countOf({ faults }: Results, severity: Severity): number {
  return faults.filter((fault) => fault.severity === severity).length;
}
