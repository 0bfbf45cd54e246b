import assert from "node:assert/strict";
import fc from "fast-check";
import { answerValue } from "../../server/src/answers/answer";
import { readReply } from "../../server/src/answers/reply";
import { CHECKS, choice, field, gather, query, ROLLOUT, TARGET } from "./sets";

function read(set, reply, { index = 0, freeText = true } = {}) {
  const question = set.questions[index];
  const reading = readReply(set, question, reply, freeText);
  if (reading.kind !== "answer") return `${reading.kind}: ${reading.message}`;
  return `${reading.answer.source}: ${[answerValue(question, reading.answer)].flat().join(" + ")}`;
}

function examples(set, table, settings?) {
  for (const [reply, expected] of Object.entries(table)) {
    it(`reads ${JSON.stringify(reply)}`, () => {
      if (expected instanceof RegExp) assert.match(read(set, reply, settings), expected);
      else assert.equal(read(set, reply, settings), expected);
    });
  }
}

describe("a reply", () => {
  describe("to a question of yes or no", () => {
    examples(query(choice("Go?", ["No", "Yes", "Yes, and tag it"])), { y: "chosen: Yes", N: "chosen: No" });
    examples(query(choice("Go?", ["✅ Yes, deploy", "No-op", "No, wait"])), {
      Y: "chosen: ✅ Yes, deploy",
      no: "chosen: No, wait",
      "yes but later": "typed: yes but later",
    });
    examples(query(choice("Go?", ["Yes, now", "Yes, later", "Never"])), { yes: /^bad: .*ambiguous/, n: "typed: n" });
  });

  describe("to a choice", () => {
    examples(ROLLOUT, {
      "1": "chosen: Canary",
      " 3. ": "chosen: In place",
      "Option 2": "chosen: Blue-green",
      "２": "chosen: Blue-green",
      "IN  PLACE": "chosen: In place",
      "about canary.": "chosen: Canary",
      "Canary — About Canary": "chosen: Canary",
      "": "defaulted: Blue-green",
      "Use Defaults": "defaulted: Blue-green",
      "just use the default.": "defaulted: Blue-green",
      "not canary": "typed: not canary",
      "2, but only on Fridays": "typed: 2, but only on Fridays",
      "10 servers at a time": "typed: 10 servers at a time",
      "1.5": "typed: 1.5",
      '"42"': "typed: 42",
      ",": "typed: ,",
      "0": /^bad: 0 is out of range.* 1 to 3/,
      "4": /^bad: 4 is out of range/,
      "-1": /^bad: -1 is out of range/,
      "1, 2": /^bad: .*takes only one/,
      "canary and in place": /^bad: .*takes only one/,
    });
  });

  describe("to a multi-choice", () => {
    examples(CHECKS, {
      "3,1": "chosen: Unit tests + Lint",
      "1 3 3": "chosen: Unit tests + Lint",
      "1, 2, and 3": "chosen: Unit tests + Smoke tests + Lint",
      "2-3": "chosen: Smoke tests + Lint",
      "lint and smoke tests": "chosen: Smoke tests + Lint",
      "1, lint": "chosen: Unit tests + Lint",
      all: "chosen: Unit tests + Smoke tests + Lint",
      none: "chosen: ",
      "3, a load test": "typed: Lint + a load test",
      "fuzz, soak": "typed: fuzz, soak",
      "": "defaulted: Unit tests + Smoke tests",
      "1, 4": /^bad: 4 is out of range/,
      "1-99999999999": /^bad: 99999999999 is out of range/,
    });
  });

  describe("without free text", () => {
    examples(CHECKS, { lint: "chosen: Lint", "1, fuzz": /^bad: "fuzz" is not an option/ }, { freeText: false });
    examples(TARGET, { api: "typed: api" }, { freeText: false });
  });

  describe("to options that are numbers", () => {
    examples(query(choice("How many?", ["2", "4", "007"])), {
      "1": "chosen: 2",
      "4": "chosen: 4",
      "007": "chosen: 007",
      "2": /^bad: 2 is ambiguous/,
      "#2": "chosen: 4",
      '"2"': "chosen: 2",
    });
  });

  describe("to options that are alike", () => {
    const same = (label) => ({ label, description: "The same" });
    const labels = [same("React Native"), same("React Router"), "Use defaults", "Straße, Nord (Recommended)"];
    examples(query(choice("Which?", labels)), {
      "the same": /^bad: .*ambiguous.*1 \(React Native\) or 2 \(React Router\)/,
      react: /^bad: .*ambiguous/,
      '"React"': "typed: React",
      "use defaults": "chosen: Use defaults",
      "STRASSE, NORD": "chosen: Straße, Nord (Recommended)",
      "": /^unanswered: It has no default/,
    });
  });

  describe("to labels that are hard to type", () => {
    const labels = ["Tests, unit and smoke", "🚀 Ship (Recommended)", "`npm ci`", "C++", "More…"];
    examples(query(choice("Which?", labels, { kind: "multi-choice" })), {
      "tests, unit and smoke, c++": "chosen: Tests, unit and smoke + C++",
      "4; Tests, unit and smoke, a demo, a talk": "typed: Tests, unit and smoke + C++ + a demo, a talk",
      ship: "chosen: 🚀 Ship (Recommended)",
      "npm ci": "chosen: `npm ci`",
      more: "chosen: More…",
      c: "typed: c",
    });
  });

  describe("to a field", () => {
    examples(TARGET, {
      "7": "typed: 7",
      "": "defaulted: Read deploy.yaml.",
      "use defaults": "defaulted: Read deploy.yaml.",
    });
    examples(TARGET, { " ": "defaulted: " }, { index: 2 });
    examples(gather([field("name")]), { "\t": /^unanswered: It is required and has no fallback/ });
  });

  it("only ever picks options that exist", () => {
    const pieces = fc.constantFrom("1", "3", "9", "-", ",", " ", "and", "lint", '"', "#", "all", "\u0000");
    const replies = fc.array(pieces).map((parts) => parts.join(""));
    const property = fc.property(replies, fc.constantFrom(ROLLOUT, CHECKS), (reply, set) => {
      const reading = readReply(set, set.questions[0], reply);
      if (reading.kind !== "answer") return reading.message.length > 0;
      return reading.answer.picked.every((row) => row in set.questions[0].options);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
