import assert from "node:assert/strict";
import fc from "fast-check";
import { headerOf } from "../../server/src/questions/header";
import { columnsOf } from "../../server/src/questions/width";

describe("a header", () => {
  it("is the author's own, however long", () => {
    const header = "Deployment strategy";
    assert.deepEqual(headerOf({ text: "Which?", header }), { text: header, guessed: false });
  });

  for (const [text, guess] of Object.entries({
    "Which approach do you prefer?": "Approach",
    "Which approach do you prefer for integrating reasoning models?": "Approach",
    "The build failed. Which logs should I read?": "Logs",
    "What's the iOS version?": "iOS version",
    "Which `C++` standard?": "C++ standard",
    "Which internationalization library?": "Internation…",
    "What should I do?": "What should",
    "どのデータベースを使いますか？": "どのデータ…",
    "???": "Question",
  })) {
    it(`for "${text}" is guessed as "${guess}"`, () =>
      assert.deepEqual(headerOf({ text }), { text: guess, guessed: true }));
  }

  for (const [key, guess] of Object.entries({ model_name: "Model name", api_base: "API base", dryRun: "Dry run" })) {
    it(`for the field ${key} is "${guess}"`, () => assert.equal(headerOf({ text: "Which one?", key }).text, guess));
  }

  it("is guessed short and never empty, in any script", () => {
    const property = fc.property(fc.string({ unit: "grapheme", maxLength: 60 }), (text) => {
      const guess = headerOf({ text }).text;
      return guess.trim().length > 0 && columnsOf(guess) <= 12;
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
