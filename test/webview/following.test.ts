import assert from "node:assert/strict";
import { Latest } from "../../client/src/panel/latest";
import { nearestEntry } from "../../client/src/panel/nearest-entry";
import { until } from "../support/until";

describe("following the cursor", () => {
  const entries = [
    [4, 9],
    [10, 12],
    [20, 25],
  ].map(([start, end]) => ({ range: { start: { line: start }, end: { line: end } } }));

  it("picks the block that holds the line, or else the nearest", () => {
    const lines = [0, 9, 10, 15, 16, 22, 99];
    assert.deepEqual(
      lines.map((line) => nearestEntry(entries, line)),
      [0, 0, 1, 1, 2, 2, 2],
    );
  });
});

describe("asking the server", () => {
  it("waits for a slow reply, then asks once more for all the edits made meanwhile", async () => {
    const asked = [];
    let version = 1;
    let answer;
    const latest = new Latest(() => {
      asked.push(version);
      return new Promise((resolve) => (answer = resolve));
    });
    latest.request();
    await until(() => assert.equal(asked.length, 1));
    for (version = 2; version < 5; version++) {
      latest.request();
      await new Promise((resolve) => setTimeout(resolve));
    }
    assert.deepEqual(asked, [1]);
    answer();
    await until(() => assert.deepEqual(asked, [1, 5]));
  });
});
