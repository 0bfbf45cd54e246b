import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { call, fenced, options, question } from "../forms/samples";
import { faultsOf, optionsOf } from "../support/rules";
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

describe("a call that has passed once", () => {
  const text = fenced(call(question(options(2))));

  it("is not read again by any rule after an edit elsewhere", () => {
    assert.deepEqual(faultsOf(text), []);
    const document = readQuestions(`Intro.\n\n${text}`);
    for (const part of ["node", "questions", "questionsNode", "prompt"]) {
      Object.defineProperty(document.sets[0], part, { get: () => assert.fail(`A rule looked at its ${part}.`) });
    }
    assert.deepEqual(checkDocument(document, optionsOf()), []);
  });

  it("is judged again where the same arguments go to another tool", () => {
    const five = fenced(call(question(options(5))));
    assert.deepEqual(faultsOf(five.replace("AskUserQuestion", "vscode_askQuestions")), []);
    assert.deepEqual(faultsOf(five), ["option-count"]);
  });
});

describe("conditions that have passed once", () => {
  const first = GOOD.replace("type:", "name: store\ntype:");
  const second = `\n${GOOD.replace("type:", "when:\n  store: SQLite\ntype:").replace("Which database", "Which copy")}`;

  for (const [change, from, to] of [
    ["label", "label: SQLite", "label: DuckDB"],
    ["key", "name: store", "name: storage"],
  ]) {
    it(`are judged again when the ${change} that they test changes, and not for its wording`, () => {
      assert.deepEqual(faultsOf(first + second), []);
      assert.deepEqual(faultsOf(first.replace("For a laptop", "For one user") + second), []);
      assert.deepEqual(faultsOf(first.replace(from, to) + second), ["unknown-answer"]);
      assert.deepEqual(faultsOf(first + second), []);
    });
  }
});
