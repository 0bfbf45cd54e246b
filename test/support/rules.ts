// Rules are tested on marked-up documents: «…» is the span that a rule must report.
import assert from "node:assert/strict";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { guarded } from "./guard";
import { withSpans } from "./marks";

/** `targets` and `levels` are the user's settings, and the others the file's facts. */
export function optionsOf({
  path,
  skill,
  plugin,
  encoding,
  hasNamedTargets,
  targets = PLATFORM_IDS,
  levels = {},
} = {}) {
  return { file: { path, skill, plugin, encoding, hasNamedTargets }, targets, levels };
}

/** Asking one for its fixes passes them through the guard. */
export function problemsOf(text, settings) {
  const document = readQuestions(text, settings?.path);
  return checkDocument(document, optionsOf(settings)).map(({ fixes, ...problem }) => ({
    ...problem,
    ...(fixes && { fixes: () => guarded(document, fixes()) }),
  }));
}

/** Every fix, for a text so broken that the guard may rightly withhold some. */
export function unguardedFixesOf(text) {
  return checkDocument(readQuestions(text), optionsOf()).flatMap((problem) => problem.fixes?.() ?? []);
}

/** The names of the errors and warnings, in the order written. */
export function faultsOf(text, settings) {
  return problemsOf(text, settings)
    .filter(({ severity }) => severity !== "info")
    .map(({ rule }) => rule);
}

/** The rule reports exactly the marked spans: none, where nothing is marked. Returns its problems. */
export function assertReports(rule, marked, settings) {
  const { text } = withSpans(marked);
  const problems = problemsOf(text, settings).filter((problem) => problem.rule === rule);
  const marks = problems.map(({ span }) => ({ ...span, text: `«${text.slice(span.start, span.end)}»` }));
  assert.equal(applyEdits(text, marks), marked);
  return problems;
}

export function fixesOf(rule, text, settings) {
  const problem = problemsOf(text, settings).find((found) => found.rule === rule);
  assert.ok(problem, `nothing raises ${rule} in:\n${text}`);
  return problem.fixes?.() ?? [];
}

/** The text after the first fix of the rule's first problem, or after the fix whose title matches `settings.title`. */
export function fixed(rule, text, settings) {
  const fixes = fixesOf(rule, text, settings);
  const fix = fixes.find(({ title }) => settings?.title?.test(title) ?? true);
  assert.ok(fix, `no such fix among: ${fixes.map(({ title }) => title).join("; ")}`);
  return applyEdits(text, fix.edits);
}

/** The fix turns `before` into `after`, with LF and with CRLF. */
export function assertFix(rule, before, after, settings) {
  for (const lineEnd of ["\n", "\r\n"]) {
    assert.equal(fixed(rule, before.replaceAll("\n", lineEnd), settings), after.replaceAll("\n", lineEnd));
  }
}
