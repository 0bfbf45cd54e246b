import { applyEdits, type Edit } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import { extentOf, fileEdits } from "../read/gate";
import { readQuestions } from "../read/read-questions";
import { findProblems } from "./check";
import { RULES } from "./index";
import type { CheckOptions, Problem } from "./rule";

/** One fix can bring another fault to light, as re-indenting does, but never this many times over. */
const MOST_ROUNDS = 30;

/** Applies the fixes that need no judgement, until none is left. A rule that is off or silenced is not fixed. */
export function fixAll(text: string, options: CheckOptions): string {
  return readFixed(text, options).host.source;
}

/** The same, for a caller that goes on to check the result. */
export function readFixed(text: string, options: CheckOptions): QuestionDocument {
  const others = RULES.filter((rule) => !rule.hasSafeFix).map(({ name }) => [name, "off"]);
  const fixable = { ...options, levels: { ...options.levels, ...Object.fromEntries(others) } };
  let before: number | undefined;
  for (let round = 0, current = text; round < MOST_ROUNDS; round++) {
    const { asked, outcome } = fixOnce(current, fixable);
    before ??= asked;
    if (typeof outcome === "string") current = outcome;
    else if (asked >= before) return outcome;
    else break;
  }
  // Fixes that never settle, or that cost a question, have misread the file, so none of them is kept.
  return readQuestions(text, options.file.path);
}

/** `outcome` is the new text, or the document if there was nothing to fix. Two huge ones would not fit in the heap. */
export function fixOnce(text: string, options: CheckOptions): { asked: number; outcome: string | QuestionDocument } {
  const document = readQuestions(text, options.file.path);
  const fixed = applyEdits(text, safeEdits(document, findProblems(document, options)));
  return { asked: countAsked(document), outcome: fixed === text ? document : fixed };
}

/** The whole questions in blocks. A fragment may pass for someone else's comment, before a fix or after it. */
function countAsked({ sets }: QuestionDocument): number {
  const questions = sets.flatMap(({ block, questions }) => (block ? questions : []));
  return questions.filter(({ text, options, key }) => text && (options.length > 0 || key)).length;
}

/** A fix that touches an earlier one waits for the next round. */
function safeEdits(document: QuestionDocument, problems: readonly Problem[]): Edit[] {
  const fixes = problems
    .map((problem) => problem.fixes?.().find((fix) => fix.safe && !fix.action)?.edits ?? [])
    .map((edits) => fileEdits(document, edits) ?? [])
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
