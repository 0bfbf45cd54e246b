import assert from "node:assert/strict";
import { call, fenced, labelsOf, options, question, SETTINGS, TREES } from "../forms/samples";
import { problemsOf } from "../support/rules";

const FIVE = call(question(options(5)));

/** A test for each text: in every container, its one problem has this severity, and its message this ending. */
function itGives(severity, texts) {
  for (const [name, [text, ending = /Split it\.$/]] of Object.entries(texts)) {
    it(name, () => {
      for (const [setting, put] of Object.entries(SETTINGS)) {
        const problems = problemsOf(put(text));
        assert.deepEqual(
          problems.map((problem) => problem.severity),
          [severity],
          setting,
        );
        assert.match(problems[0].message, ending, setting);
      }
    });
  }
}

describe("doubt", () => {
  describe("makes a fault a note, and quotes its cue", () => {
    itGives("info", {
      "a rule's page, under its heading": [
        `Rules.\n\n## Incorrect\n\n${fenced(FIVE)}`,
        /wrong example: "Incorrect"\.$/,
      ],
      "a verdict with its reason": [
        `**Incorrect -- too many at once:**\n\n${fenced(FIVE)}`,
        /"Incorrect -- too many at once:"\.$/,
      ],
      "a verdict in a comment": [fenced(`# BAD: one list\nplan = load()\n${FIVE}`), /"BAD: one list"\.$/],
      "a cross": [fenced(`// ❌ Rejected\n${FIVE}`), /"❌ Rejected"\.$/],
      "options that are cut": [
        `Build the list, and only include options that apply:\n\n${fenced(FIVE)}`,
        /cut at run time: "only include options"\.$/,
      ],
      "an account of the tool": [
        fenced(call(question('{ label: "Option label", description: "What it means" }'))),
        /format for the model to fill in: .*Option label/,
      ],
      "a call that is not closed": [fenced(call(question(options(1))).slice(0, -4)), /could not be read/],
    });
  });

  describe("leaves an error as it is", () => {
    const leads = [
      "Add the dependency, then offer these options:",
      "Intro.\n\n## Problem\n\nAsk the user:",
      "Intro.\n\n## Common errors\n\nIf the database is missing, ask:",
      "The port is assigned dynamically. Ask the user:",
      "❌ The tests failed. Ask what to do:",
      "Wrong branch? Then:",
      "Show only the summary, then offer these options:",
      "Include only the applicable options above.\n\nThen:",
      `Wrong:\n\n${fenced("plant(everything)")}\nRight:`,
      "Wrong: one long list.\n\nCorrect:",
    ];
    itGives("error", Object.fromEntries(leads.map((lead) => [JSON.stringify(lead), [`${lead}\n\n${fenced(FIVE)}`]])));
  });

  it("takes a lone option that asks for typed text at its word", () => {
    const [{ severity }] = problemsOf(fenced(call(question('{ label: "Enter text", description: "Type it" }'))));
    assert.equal(severity, "error");
  });

  it("lowers only a count where options are cut", () => {
    const twice = call(question(`${options(2)}, ${options(1)}`));
    const [{ rule, severity }] = problemsOf(`Include only the applicable options:\n\n${fenced(twice)}`);
    assert.deepEqual([rule, severity], ["duplicate-label", "error"]);
  });

  it("leaves the question to be previewed", () => {
    assert.deepEqual(labelsOf(`**Incorrect:**\n\n${fenced(FIVE)}`), TREES.slice(0, 5));
  });
});
