import assert from "node:assert/strict";
import { applyEdits } from "../../server/src/questions/span";
import { SETTINGS } from "../read/samples";
import { withSpans } from "../support/marks";
import { assertReports, faultsOf } from "../support/rules";

/**
 * In every place and spelling, the block has this one fault on its «marked» span, and the first fix gives `mended`,
 * which has none. Without `mended` there is no fix.
 */
export function itMends(rule, marked, mended, { words = /./, safe } = {}) {
  it(`reports ${JSON.stringify(/.*«[^]*».*/.exec(marked)[0])}${mended ? " and mends it" : ""}`, () => {
    for (const [setting, put] of SETTINGS) {
      const { text } = withSpans(put(marked));
      assert.deepEqual(faultsOf(text), [rule], setting);
      const [problem] = assertReports(rule, put(marked));
      assert.match(problem.message, words);
      const [fix] = problem.fixes?.() ?? [];
      assert.equal(fix && applyEdits(text, fix.edits), mended && put(mended), setting);
      if (mended) assert.deepEqual(faultsOf(put(mended)), [], setting);
      if (safe !== undefined) assert.equal(fix.safe ?? false, safe);
    }
  });
}
