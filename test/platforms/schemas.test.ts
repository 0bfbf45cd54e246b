import assert from "node:assert/strict";
import { PLATFORMS } from "../../server/src/platforms";
import { callsOf, preview } from "../../server/src/platforms/preview";
import { writeCall } from "../../server/src/write/call";
import { fenced, onlySet, options } from "../forms/samples";

const OPTIONS = ["Oak", "Elm"].map((label) => ({ label, description: `Plant ${label}` }));
const CHOICE = { kind: "choice", text: "Which tree?", header: "Tree", options: OPTIONS, required: true };

describe("each tool's schema", () => {
  for (const { id, name, tool } of Object.values(PLATFORMS).filter((platform) => platform.tool)) {
    const [call] = callsOf(preview({ form: "query", questions: [CHOICE] }, id, "dialog"));

    it(`reads the call that ${name} is given as its own, with nothing left out`, () => {
      const set = onlySet(fenced(writeCall(call)));
      assert.deepEqual([set.call.platform, set.call.lacks, set.call.input], [id, [], call.input]);
      assert.deepEqual([set.questions[0].text, set.questions[0].options.length], ["Which tree?", 2]);
    });

    for (const level of tool.strict ?? []) {
      it(`is strict about a ${level}'s keys where ${name} is`, () => {
        const input = structuredClone(call.input);
        const [question] = input.questions;
        ({ call: input, question, option: question.options[0] })[level].colour = "green";
        assert.notEqual(tool.rejection(input), undefined);
      });
    }
  }
});

describe("the preview of a written call", () => {
  const lossesOf = (text) => {
    const set = onlySet(text);
    return preview(set, set.call.platform, "dialog").losses.filter((loss) => loss.includes("supplies"));
  };
  const plan = (keys) =>
    `request_user_input({ questions: [{ ${keys} question: "Which?", options: [${options(2)}] }] })`;

  it("names the required keys that it supplies", () => {
    assert.deepEqual(lossesOf(plan('header: "Tree",')), [
      'Codex (Plan mode) requires "id", which the file leaves out: the preview supplies it, and the model must too.',
    ]);
    assert.match(lossesOf(plan(""))[0], /requires "id" and "header",/);
    assert.deepEqual(lossesOf(plan('id: "tree", header: "Tree",')), []);
  });

  it("names a list's missing id too", () => {
    const list = 'Use request_user_input:\n- header: "Tree"\n- question: "Which?"\n- options:\n  - "Oak"\n  - "Elm"\n';
    assert.match(lossesOf(list)[0], /requires "id",/);
  });

  it("keeps Gemini CLI's yesno where the call is only a sketch", () => {
    const set = onlySet('ask_user({ questions: [{ question: "Plant {tree}?", header: "Plant", type: "yesno" }] })');
    assert.deepEqual(callsOf(preview(set, "gemini-cli"))[0].input.questions, [
      { question: "Plant {tree}?", header: "Plant", type: "yesno" },
    ]);
  });
});
