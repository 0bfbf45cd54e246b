import assert from "node:assert/strict";
import { opencode } from "../../server/src/platforms/opencode";
import { opencodeDialog } from "../../server/src/platforms/opencode/dialog";
import { readQuestions } from "../../server/src/read/read-questions";
import { problemsOf } from "../support/rules";
import { block, choice, play } from "./option-dialogs";

const open = (questions, keys = [], columns = 60) => play(opencodeDialog, questions, keys, columns);
const rowsOf = (question, columns) => open([choice("H", [], { question })], [], columns).lines.slice(1, -5);
const TYPED_ROW = "Type your own answer";

describe("OpenCode", () => {
  it("asks a field with no options, and its example in the question", () => {
    const set = block(
      "gather",
      "prompt: Hi.",
      "fields:",
      "  - name: region",
      "    question: Where?",
      "    example: eu",
    );
    assert.deepEqual(opencode.tool.parts(set)[0].call, {
      tool: "question",
      input: { questions: [{ question: "Where? (e.g. eu)", header: "Region", options: [] }] },
    });
  });

  it("has its calls read, and held to its own limits", () => {
    const call = (question) => `Ask:\n\n\`\`\`js\nquestion(${JSON.stringify({ questions: [question] })})\n\`\`\`\n`;
    const many = choice("Size", [..."ABCDEF"], { multiple: true });
    const [set] = readQuestions(call(many)).sets;
    assert.deepEqual([set.call.platform, set.questions[0].kind], ["opencode", "multi-choice"]);
    const errors = (question) => problemsOf(call(question)).filter(({ severity }) => severity === "error");
    assert.deepEqual(errors(many), []);
    assert.match(opencode.tool.rejection({ questions: [{ ...many, header: 1 }] }), /Expected string, got 1/);
  });

  it("says that Claude Code's key for a multi-choice does nothing", () => {
    const questions = [choice("Size", ["S", "M"], { multiSelect: true })];
    const [set] = readQuestions(`Ask:\n\n\`\`\`js\nquestion(${JSON.stringify({ questions })})\n\`\`\`\n`).sets;
    assert.match(opencode.tool.losses(set).join("\n"), /ignores `multiSelect`/);
  });

  it("gives the rows that were ticked, and the typed text beside them", () => {
    const ticked = open([choice("Size", ["S", "M", "L"], { multiple: true })]).click("L");
    const { outcome } = ticked.click(TYPED_ROW, "type: XL ", "Enter").click("Next").click("Submit");
    assert.deepEqual(outcome.replies, [{ rows: [2], typed: "XL" }]);
    assert.match(outcome.result, /"Size\?"="L, XL"/);
  });

  it("leaves an open field on a click elsewhere", () => {
    const typing = open([choice("Size", ["S", "M"])]).click(TYPED_ROW, "type:jk");
    assert.deepEqual(typing.click("M").outcome.replies, [{ rows: [1] }]);
    assert.equal(typing.click("Dismiss").outcome.status, "dismissed");
  });

  it("cuts every row at its edge after a word that is too long for one", () => {
    assert.deepEqual(rowsOf(`${"x".repeat(45)} and then some words that would otherwise stay whole`, 50), [
      `  ┃  ${"x".repeat(40)}`,
      "  ┃  xxxxx and then some words that would oth",
      "  ┃  erwise stay whole",
    ]);
  });

  it("gives 42 columns to its sidebar in a terminal of more than 120", () => {
    const widthAt = (columns) => rowsOf("x".repeat(200), columns)[0].match(/x/g).length;
    assert.deepEqual([120, 121].map(widthAt), [110, 69]);
  });
});
