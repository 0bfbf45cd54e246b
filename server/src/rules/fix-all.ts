import { applyEdits, type Edit, type Span } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import { readQuestions } from "../read/read-questions";
import { findProblems } from "./check";
import { RULES } from "./index";
import type { CheckOptions, Problem } from "./rule";

/** One fix can bring another fault to light, as re-indenting does, but never this many times over. */
const MOST_ROUNDS = 30;

/** Applies the fixes that need no judgement, until none is left. A rule that is off or silenced is not fixed. */
export function fixAll(text: string, options: CheckOptions): string {
  return readFixed(text, options).text;
}

/** The same, for a caller that goes on to check the result. */
export function readFixed(text: string, options: CheckOptions): QuestionDocument {
  const others = RULES.filter((rule) => !rule.hasSafeFix).map(({ name }) => [name, "off"]);
  const fixable = { ...options, levels: { ...options.levels, ...Object.fromEntries(others) } };
  for (let round = 0, current = text; round < MOST_ROUNDS; round++) {
    const outcome = fixOnce(current, fixable);
    if (typeof outcome !== "string") return outcome;
    current = outcome;
  }
  // Fixes that never settle have misread the file, so none of them is kept.
  return readQuestions(text);
}

/** The new text, or the document if there was nothing to fix. Two huge documents would not fit in the heap together. */
export function fixOnce(text: string, options: CheckOptions): string | QuestionDocument {
  const document = readQuestions(text);
  const fixed = applyEdits(text, safeEdits(findProblems(document, options)));
  return fixed === text ? document : fixed;
}

/** A fix that touches an earlier one waits for the next round. */
function safeEdits(problems: readonly Problem[]): Edit[] {
  const fixes = problems
    .map((problem) => problem.fixes?.().find((fix) => fix.safe && !fix.action)?.edits ?? [])
    .filter((edits) => edits.length > 0)
    .map((edits) => ({ edits, ...extentOf(edits) }))
    .sort((a, b) => a.start - b.start);
  let reached = -1;
  return fixes.flatMap(({ edits, start, end }) => {
    if (start <= reached) return [];
    reached = end;
    return edits;
  });
}

function extentOf(spans: readonly Span[]): Span {
  return spans.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
}
