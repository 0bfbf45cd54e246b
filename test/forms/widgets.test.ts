import assert from "node:assert/strict";
import { assertReports } from "../support/rules";
import { fenced, itRaises, onlySet, SETTINGS, trees, TREES } from "./samples";

const item = (key, count) =>
  `  { key: "${key}", question: "Which ${key}?", type: "single_select", options: [${trees(count, (t) => `"${t}"`, ", ")}] }`;
const array = (...items) => fenced(`QUESTIONS = [\n${items.join(",\n")}\n]`);

describe("a widget array", () => {
  it("gives any number of questions with their keys", () => {
    const set = onlySet(array(...TREES.map((key) => item(key, 2))));
    assert.deepEqual([set.form, ...set.questions.map(({ key }) => key)], ["widget", ...TREES]);
  });

  it("marks the exact span in every container", () => {
    for (const put of Object.values(SETTINGS)) {
      assertReports("duplicate-name", put(array(item("hedge", 2), item("hedge", 3).replace('"hedge"', '«"hedge"»'))));
    }
  });

  describe("with a wrong count", () => {
    itRaises(["error option-count"], {
      five: array(item("hedge", 5)),
      "under a longer name": array(item("hedge", 5)).replace("QUESTIONS", "const SITE_QUESTIONS"),
      one: array(item("hedge", 1)),
      "with comments": array(`  -- the north side\n${item("hedge", 5)}  -- first\n`),
    });
  });

  describe("with a field left out", () => {
    itRaises(["error missing-field"], { "no type": array(item("a", 2), item("b", 2).replace(/type: \S+/, "")) });
  });

  describe("that raises nothing", () => {
    itRaises([], {
      shorthand: array('{ key, question, type: "single_select", options[] }'),
      placeholders: array('{ key: "<key>", question: "<text>", type: "single_select", options: ["..."] }'),
      "computed options": array(item("hedge", 0).replace("[]", "inStock()")),
      "a list of strings": array('"Who?", "What?", "Where?", "When?", "Why?"'),
      "a quiz": array('{ id: 1, question: "Which?", options: ["A", "B", "C", "D", "E"], answer: 2 }'),
      "a survey of its own": array(
        '{ key: "age", question: "How old?", type: "slider", step: 1, options: [1, 2, 3, 4, 5] }',
      ),
    });
  });
});
