import assert from "node:assert/strict";
import { faultsOf } from "../support/rules";
import { GOOD, NO_DEFAULT } from "../support/samples";

describe("a block that has passed once", () => {
  it("is judged again for other agents", () => {
    const text = GOOD.replace("SQLite", '"[No preference]"');
    assert.deepEqual(faultsOf(text, { targets: ["codex"] }), []);
    assert.deepEqual(faultsOf(text), ["reserved-label"]);
  });

  it("is judged again when a rule is turned back on, or no longer silenced", () => {
    assert.deepEqual(faultsOf(NO_DEFAULT, { levels: { "missing-default": "off" } }), []);
    assert.deepEqual(faultsOf(`<!-- skill-questions-disable-file -->\n\n${NO_DEFAULT}`), []);
    assert.deepEqual(faultsOf(NO_DEFAULT), ["missing-default"]);
  });

  it("is judged again by its surroundings", () => {
    assert.deepEqual(faultsOf(GOOD), []);
    assert.deepEqual(faultsOf(GOOD.slice(GOOD.indexOf("<!--"))), ["missing-prose"]);
  });
});
