import assert from "node:assert/strict";
import { plainSet } from "../../server/src/questions/written";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { optionsOf } from "../support/rules";
import { judge, slipsIn } from "./slips";

function read(text) {
  const document = readQuestions(text);
  const faults = checkDocument(document, optionsOf()).filter(({ severity }) => severity !== "info");
  return { faults, lines: document.lines, meaning: JSON.stringify(document.sets.map(plainSet)) };
}

describe("a slip in one line of a block", function () {
  this.timeout(120_000);
  let results;
  before(() => (results = [...slipsIn(10, 11)].map((slip) => ({ ...slip, ...judge(slip, read) }))));

  for (const kind of ["indent", "tab", "dash", "colon", "space", "quotes"]) {
    it(`is named, reported once on its line, and restored by the first fix, 97 times in 100: ${kind}`, () => {
      const slips = results.filter((slip) => slip.kind === kind);
      assert.ok(slips.length > 50, `only ${slips.length} slips`);
      for (const measure of ["named", "alone", "restored"]) {
        const missed = slips.filter((slip) => !slip[measure]);
        assert.ok(missed.length <= slips.length * 0.03, `${missed.length} not ${measure}, such as\n${missed[0]?.text}`);
      }
    });
  }

  it("never gets a safe fix that leaves another meaning", () => {
    assert.deepEqual(
      results.filter(({ harmed }) => harmed),
      [],
    );
  });
});
