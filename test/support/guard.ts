// The product withholds an edit that breaks its promise. A test fails instead, so that none goes missing in silence.
import assert from "node:assert/strict";
import { applyEdits } from "../../server/src/questions/span";
import { fileEdits } from "../../server/src/read/gate";
import { readQuestions } from "../../server/src/read/read-questions";
import { keepsPromise } from "../../server/src/rules/guard";

/** The fixes, once each has been made, read back, and found to change only what it says. */
export function guarded(document, fixes) {
  for (const fix of fixes) {
    // What the host refuses is left to the tests of its gate.
    if (!fileEdits(document, fix.edits) || keepsPromise(document, fix)) continue;
    const promise = fix.becomes ? "`becomes`" : `\`changes\` (${fix.changes?.join(", ") ?? "nothing"})`;
    const after = applyEdits(document.text, fix.edits);
    assert.fail(`"${fix.title}" would be withheld, as it breaks its ${promise}:\n${document.text}\n=>\n${after}`);
  }
  return fixes;
}

/** A snippet with each placeholder left as it is. */
export const filled = (snippet) => snippet.replace(/\$\{\d+:([^}]*)\}|\$\d/g, "$1");

/** The text after a completion, which must leave the other questions alone, and a query's options and default as they are. */
export function completed(text, { label, kind, span, snippet, edits: others = [] }) {
  const edits = [{ ...span, text: filled(snippet) }, ...others];
  const document = readQuestions(text);
  guarded(document, [{ title: label, edits, changes: ["questions"] }]);
  const after = applyEdits(text, edits);
  if (kind === "value") return after;

  // The half-typed line is no part of what the block meant.
  const line = document.lines.lineAt(span.start);
  const meant = text.slice(0, document.lines.start(line)) + text.slice(document.lines.end(line));
  const [old, fresh] = [meant, after].map((each) => readQuestions(each).sets.find(({ block }) => block)?.questions[0]);
  if (!old || !fresh) return after;
  const labelsOf = ({ options }) => options.map((option) => option.label).filter((each) => each && labels.has(each));
  const labels = new Set(old.options.map((option) => option.label));
  const picksOf = ({ options, defaults }) => defaults?.map((index) => options[index].label);
  assert.deepEqual(labelsOf(fresh), labelsOf(old), `"${label}" loses an option:\n${after}`);
  if (old.defaults) assert.deepEqual(picksOf(fresh), picksOf(old), `"${label}" changes the default:\n${after}`);
  return after;
}
