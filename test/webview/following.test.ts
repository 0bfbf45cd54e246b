import assert from "node:assert/strict";
import { Latest } from "../../client/src/panel/latest";
import { cursorPlace } from "../../client/src/panel/place-at";
import { until } from "../support/until";

describe("following the cursor", () => {
  const lines = (start, end) => ({ range: { start: { line: start }, end: { line: end } } });
  const entries = [
    { ...lines(4, 9), questions: [lines(4, 9)] },
    { ...lines(10, 12), questions: [] },
    { ...lines(20, 28), questions: [lines(22, 23), lines(25, 26)] },
  ];

  it("picks the block that holds the line, or else the nearest", () => {
    assert.deepEqual(
      [0, 9, 10, 15, 16, 22, 99].map((line) => cursorPlace(entries, line).selected),
      [0, 0, 1, 1, 2, 2, 2],
    );
  });

  it("picks the field that the line is in or under, and the first outside the block", () => {
    assert.deepEqual(
      [19, 21, 24, 25, 27, 29].map((line) => cursorPlace(entries, line).question),
      [0, 0, 0, 1, 1, 0],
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
