// The product withholds an edit that breaks its promise. A test fails instead, so that none goes missing in silence.
import assert from "node:assert/strict";
import { applyEdits } from "../../server/src/questions/span";
import { fileEdits } from "../../server/src/read/gate";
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
