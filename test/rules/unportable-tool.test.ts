import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { GOOD } from "../support/samples";

const MENU = 'Use AskUserQuestion: "Which store?"\n\nA) Postgres\nB) SQLite\n';
const GEMINI = 'ask_user({ questions: [{ question: "Go on?", header: "Go", type: "yesno" }] })';

function messages(text, targets, hasNamedTargets = true) {
  const problems = checkDocument(readQuestions(text), { file: { hasNamedTargets }, targets, levels: {} });
  return problems.filter(({ rule }) => rule === "unportable-tool").map(({ message }) => message);
}

describe("unportable-tool", () => {
  it("names the tool and the targets that lack it", () => {
    assert.match(messages(MENU, ["claude-code", "codex"]).join(), /AskUserQuestion, which Codex lacks/);
  });

  it("tells apart two tools of one name, in a call", () => {
    assert.match(
      messages(GEMINI, ["gemini-cli", "copilot-cli"]).join(),
      /Gemini CLI's ask_user, which Copilot CLI lacks/,
    );
  });

  it("is silent with no named target, where each has the tool, and for what names none", () => {
    assert.deepEqual(messages(MENU, ["claude-code", "codex"], false), []);
    assert.deepEqual(messages(MENU, ["claude-code"]), []);
    assert.deepEqual(messages(MENU.replace("AskUserQuestion", "your question tool"), ["codex"]), []);
    assert.deepEqual(messages(GOOD, ["codex"]), []);
  });
});
