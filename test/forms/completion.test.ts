import assert from "node:assert/strict";
import { complete } from "../../server/src/features/completion";
import { readQuestions } from "../../server/src/read/read-questions";
import { completed } from "../support/guard";
import { withCursor } from "../support/marks";
import { fenced, SETTINGS } from "./samples";

function itemsAt(marked, trigger?) {
  const { text, offset } = withCursor(marked);
  return complete(readQuestions(text), offset, trigger);
}

const keys = (marked, trigger?) => itemsAt(marked, trigger).map(({ label }) => label);

function accepted(code, key, language = "") {
  const marked = fenced(code, language);
  const item = itemsAt(marked).find(({ label }) => label === key);
  assert.ok(item, `${key} is not among ${keys(marked)}`);
  return completed(withCursor(marked).text, item).split("\n")[1];
}

describe("completion in a call", () => {
  it("offers the keys that are not there yet, in every container", () => {
    for (const put of Object.values(SETTINGS)) {
      const code = 'AskUserQuestion({ questions: [{\n  question: "Which?",\n  ‸\n  options: []\n}] })';
      assert.deepEqual(keys(put(fenced(code))), ["header", "multiSelect"]);
    }
  });

  it("knows each level, in an unclosed call too", () => {
    assert.deepEqual(keys("AskUserQuestion({ ‸"), ["questions"]);
    assert.deepEqual(keys("AskUserQuestion([{ hea‸"), ["question", "header", "options", "multiSelect"]);
    assert.deepEqual(keys('AskUserQuestion({ questions: [{ options: [{ label: "Oak", ‸'), ["description"]);
  });

  it("knows each tool", () => {
    assert.deepEqual(keys("request_user_input({ questions: [{ ‸ }] })"), ["id", "header", "question", "options"]);
    assert.deepEqual(keys("request_user_input_async({ questions: [{ ‸ }] })"), ["title", "options"]);
    assert.ok(keys("ask_user({ questions: [{ ‸ }] })").includes("placeholder"));
    assert.ok(keys("ask_user({ requestedSchema: { properties: { tree: { ‸ } } } })").includes("oneOf"));
  });

  it("works in arguments below the tool's name", () => {
    const code = '{"questions": [{"question": "Which?", "header": "Tree", "options": [{"label": "Oak", ‸}]}]}';
    assert.deepEqual(keys(`Use AskUserQuestion:\n\n${fenced(code)}`), ["description"]);
  });

  it("writes a key as its neighbours are written", () => {
    assert.equal(accepted("AskUserQuestion(‸)", "questions", "python"), "AskUserQuestion(questions=[])");
    assert.equal(
      accepted("AskUserQuestion(questions=[{'header': 'T', mu‸}])", "multiSelect"),
      "AskUserQuestion(questions=[{'header': 'T', 'multiSelect': ${1|False,True|}}])",
    );
    assert.equal(accepted('AskUserQuestion([{ "he‸" }])', "header"), 'AskUserQuestion([{ "header": "" }])');
    assert.equal(accepted('AskUserQuestion([{ he‸d: "T" }])', "header"), 'AskUserQuestion([{ header: "T" }])');
  });

  it("offers nothing in a value, a comment, a list or prose", () => {
    for (const marked of [
      'AskUserQuestion([{ question: "Which, ‸ tree?" }])',
      'AskUserQuestion([{ question: "Which, ‸',
      "AskUserQuestion([{ header: ‸ }])",
      "AskUserQuestion([{ // a ‸\n}])",
      "AskUserQuestion([{ options: [‸] }])",
      "AskUserQuestion({}) and th‸",
      "AskUserQuestion({\n\nLater pro‸",
      "Use AskUserQuestion (when in d‸",
    ]) {
      assert.deepEqual(keys(marked), [], marked);
    }
  });

  it("does not pop up after a space or a comma", () => {
    assert.deepEqual(keys('AskUserQuestion([{ header: "T", ‸', " "), []);
    assert.equal(keys('AskUserQuestion([{ header: "T", "‸', '"').length, 3);
  });
});
