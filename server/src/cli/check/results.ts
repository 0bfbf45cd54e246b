import { printableJson } from "../../questions/printable";
import type { Lines } from "../../questions/lines";
import type { Span } from "../../questions/span";
import type { QuestionDocument } from "../../questions/written";
import { admittedEdits } from "../../rules/guard";
import { identityKey, identityOf } from "../../rules/identity";
import type { Problem, Severity } from "../../rules/rule";
import { isGenerated } from "../../workspace/generated";

export interface Results {
  files: number;
  questions: number;
  fixed: number;
  /** The faults that a baseline passed, and those in it that are gone. */
  readonly baseline: { known: number; mended: number };
  readonly faults: Reported[];
  /** What was passed over, and why. */
  readonly notes: { readonly file: string; readonly message: string; readonly failed: boolean }[];
}

/** Lines and columns count from 1, in UTF-16 units, with the end excluded. */
export interface Region {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface Reported extends Region {
  readonly file: string;
  readonly severity: Severity;
  readonly rule: string;
  readonly message: string;
  /** The source line around the span. */
  readonly excerpt: { readonly before: string; readonly marked: string; readonly after: string };
  /** These two are worked out only for a report that shows them. */
  readonly identity?: string;
  readonly fix?: { readonly title: string; readonly edits: readonly (Region & { readonly text: string })[] };
}

/** An excerpt keeps this much on each side of a span, and of the span itself. */
const CONTEXT = 70;

export function faultOf(file: string, markdown: Lines, problem: Problem): Reported {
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
  return { file, ...regionOf(lines, span), severity, rule, message, excerpt };
}

/** What SARIF adds to a fault: what it is known by, and its fix if that needs no judgement. */
export function detailsOf(document: QuestionDocument, problem: Problem): Pick<Reported, "identity" | "fix"> {
  const identity = identityKey(identityOf(document, problem));
  const fix = isGenerated(document.host.source)
    ? undefined
    : problem.fixes?.().find(({ safe, action }) => safe && !action);
  const edits = fix && admittedEdits(document, fix);
  if (!fix || !edits?.length) return { identity };
  const placed = edits.map((edit) => ({ ...regionOf(document.lines.file, edit), text: edit.text }));
  return { identity, fix: { title: fix.title, edits: placed } };
}

function regionOf(lines: Lines, span: Span): Region {
  const [start, end] = [lines.positionAt(span.start), lines.positionAt(span.end)];
  return { line: start.line + 1, column: start.character + 1, endLine: end.line + 1, endColumn: end.character + 1 };
}

export function countOf({ faults }: Results, severity: Severity): number {
  return faults.filter((fault) => fault.severity === severity).length;
}

export function jsonReport({ faults }: Results): string {
  const listed = faults.map(({ file, line, column, endLine, endColumn, severity, rule, message }) => {
    return { file, line, column, endLine, endColumn, severity, rule, message };
  });
  return `${printableJson(listed, 2)}\n`;
}
