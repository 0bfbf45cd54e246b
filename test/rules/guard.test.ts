import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { RULES } from "../../server/src/rules";
import { fixAll } from "../../server/src/rules/fix-all";
import { keepsPromise } from "../../server/src/rules/guard";
import { guarded } from "../support/guard";
import { optionsOf } from "../support/rules";
import { gather, options, query } from "./samples";

function replacing(text, old, fresh, promise = {}) {
  const start = text.indexOf(old);
  assert.ok(start >= 0, old);
  return { title: "Try", edits: [{ start, end: start + old.length, text: fresh }], ...promise };
}

const keeps = (text, ...edit) => keepsPromise(readQuestions(text), replacing(text, ...edit));

describe("the guard", () => {
  it("passes an edit after which every question reads the same", () => {
    assert.ok(keeps(query(), "Redis", '"Redis"'));
    assert.ok(keeps(query(), "Ask first.", "Ask now."));
  });

  for (const [aspect, text, old, fresh] of [
    ["text", query(), "Which store?", "Which shop?"],
    ["kind", query(), "choice", "multi-choice"],
    ["label", query(), "Redis", "Valkey"],
    ["defaults", query(), "default: 1", "default: 2"],
    ["key", gather(), "name: port", "name: host"],
    ["mustAnswer", query({ last: "must-answer: true" }), "true", "false"],
    ["when", query({ last: "when: It rains" }), "rains", "snows"],
    ["fallback", gather(), "Guess.", "Stop."],
  ]) {
    it(`passes a change to ${aspect} only if it is declared`, () => {
      assert.ok(!keeps(text, old, fresh));
      assert.ok(!keeps(text, old, fresh, { changes: ["header"] }));
      assert.ok(keeps(text, old, fresh, { changes: [aspect] }));
    });
  }

  it("holds a fix to the very questions that it names", () => {
    const list = options("A", "B", "C");
    const [question] = readQuestions(query({ list })).sets[0].questions;
    const promise = { becomes: [{ ...question, defaults: [1] }] };
    assert.ok(keeps(query({ list }), "default: 1", "default: 2", promise));
    assert.ok(!keeps(query({ list }), "default: 1", "default: 3", promise));
  });

  it("lets no fix hide another question or make one, in a file of any size", () => {
    for (const others of ["", `${gather()}\n`.repeat(500)]) {
      const text = `${others}${query()}\nGo on.\n\n${gather()}${others}`;
      assert.ok(keeps(text, "Redis", '"Redis"'));
      assert.ok(!keeps(text, "default: 1\n-->", "default: 1\n-->\n\n```", { changes: ["questions"] }));
      assert.ok(!keeps(text, "Go on.", query()));
    }
  });

  it("fails a test where the product would withhold", () => {
    assert.throws(() => guarded(readQuestions(query()), [replacing(query(), "Redis", "Valkey")]), /withheld/);
  });
});

describe("fix-all", () => {
  const labelled = (label) => query({ list: options(label, "SQLite"), last: "default: SQLite" });
  const mended = (label) => labelled(label).replace("default: SQLite", "default: 2");

  it("leaves a block whose fix breaks its promise, and mends those around it", () => {
    const rule = RULES.find(({ name }) => name === "invalid-default");
    const { check } = rule;
    rule.check = (set, context, index) => {
      const [{ label, labelNode }] = set.questions[0].options;
      const fix = { title: "Harm", safe: true, edits: [{ ...labelNode.span, text: "Lost" }] };
      return label === "Kept" ? [{ span: set.marker, message: "", fixes: () => [fix] }] : check(set, context, index);
    };
    try {
      assert.equal(
        fixAll(["A", "Kept", "B"].map(labelled).join("\n"), optionsOf()),
        [mended("A"), labelled("Kept"), mended("B")].join("\n"),
      );
    } finally {
      rule.check = check;
    }
  });

  it("leaves a file that is past a limit, which it could not read back", () => {
    const text = `${labelled("A")}\n${query({ last: `header: ${"x".repeat(70_000)}` })}`;
    assert.equal(fixAll(text, optionsOf()), text);
  });
});
