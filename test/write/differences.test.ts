import assert from "node:assert/strict";
import { applyEdits } from "../../server/src/questions/span";
import { differences } from "../../server/src/write/differences";

describe("differences", () => {
  it("touches only the lines that changed", () => {
    assert.deepEqual(differences("a\nb\nc", "A\nb\nC"), [
      { start: 0, end: 1, text: "A" },
      { start: 4, end: 5, text: "C" },
    ]);
  });

  it("is one edit where a line was added, or very many changed", () => {
    const many = "a\n".repeat(20_000);
    for (const [before, after] of [
      ["a\nb\n", "a\nnew\nb\n"],
      ["a\n", "a\nb"],
      [many, many.toUpperCase()],
    ]) {
      const edits = differences(before, after);
      assert.equal(edits.length, 1);
      assert.equal(applyEdits(before, edits), after);
    }
  });
});
