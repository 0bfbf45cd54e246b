import assert from "node:assert/strict";
import { claudeCodeDialog as dialog } from "../../server/src/platforms/claude-code/dialog";
import type { Json } from "../../server/src/questions/model";
import { ours } from "../agents/ours";
import { block, choice, play } from "./option-dialogs";

const tool = ours("claude-code").tool;
const size = choice("Size", ["Small", "Large"]);
const extras = choice("Extras", ["Logs", "Traces, sampled"], { multiSelect: true });

describe("Claude Code's dialog", () => {
  it("tells the model to read a typed answer with care", () => {
    const { outcome } = play(dialog, [size], ["type:huge", "Enter"]);
    assert.match(outcome.result, /^The user answered: "Size\?"="huge"\. Read the answers carefully/);
    assert.deepEqual(outcome.replies, [{ rows: [], typed: "huge" }]);
  });

  it("sends what was typed as a note when an option is chosen instead", () => {
    const { outcome } = play(dialog, [size], ["type:for now", "Up", "Enter"]);
    assert.match(outcome.result, /"Size\?"="Large" notes: for now\. /);
  });

  it("gives ticks in the order they were made, and quotes a label with a comma", () => {
    const { outcome } = play(dialog, [extras], ["type:2", "type:1", "Tab", "Enter"]);
    assert.match(outcome.result, /^Your questions have been answered: "Extras\?"=""Traces, sampled", Logs"\./);
  });

  it("asks before it sends an empty multi-select", () => {
    const review = play(dialog, [extras]).click("Submit");
    assert.equal(review.lines[3], "  Extras:  Not answered");
    assert.equal(review.click("Submit answers").outcome.result, "The user did not answer the questions.");
    assert.equal(review.click("Cancel").outcome.turnEnded, true);
  });

  it("can be answered by mouse alone, from any row", () => {
    const typed = play(dialog, [extras, size]).click("Type something else", "type:Metrics");
    const { outcome } = typed
      .click("Size")
      .click("Large")
      .click("Extras")
      .click("Logs")
      .click("Submit")
      .click("Submit answers");
    assert.deepEqual(outcome.replies, [{ rows: [0], typed: "Metrics" }, { rows: [1] }]);
  });

  it("moves only a long answer under its header when the review is narrow", () => {
    const questions = [choice("Retention period", ["Thirty days, then archive", "Forever"]), size];
    assert.deepEqual(play(dialog, questions, ["Enter", "Enter"], 40).lines.slice(4, 7), [
      "  Retention period:",
      "  Thirty days, then archive",
      "  Size:              Small",
    ]);
  });

  it("quotes labels that would look alike, and spells out invisible characters", () => {
    const { lines } = play(dialog, [choice("Name", ["a b", "a  b", "c\u200Bd"])]);
    assert.deepEqual(lines.slice(4, 7), ['  ❯ 1. "a b"', '    2. "a  b"', "    3. c<U+200B>d"]);
  });

  it("loses the typed row to an option called __other__", () => {
    const { lines } = play(dialog, [choice("Name", ["Mine", "__other__"])]);
    assert.deepEqual(lines.slice(4, 7), ["  ❯ 1. Mine", "  ↓ 2. __other__", ""]);
  });
});

describe("Claude Code's verdict", () => {
  const refusals: Record<string, [Json[], RegExp]> = {
    "one option": [[choice("A", ["x"])], /fewer than 2 options[^]*"too_small"/],
    "five questions": [[..."abcde"].map((header) => choice(header, ["x", "y"])), /<=4 items/],
    "a repeated label": [[choice("A", ["x", "x"])], /must be unique/],
    "a repeated question": [[size, size], /must be unique/],
    "the reserved label": [[choice("A", ["x", "[No preference]"])], /is reserved/],
    "a header of 50 columns": [[choice("字".repeat(25), ["x", "y"])], /too long to show/],
    "a label of 2,001 characters": [[choice("A", ["x".repeat(2001), "y"])], /too long to show/],
    "a preview": [[{ ...size, options: size.options.map((each) => ({ ...each, preview: "" })) }], /not previews/],
    "a missing header": [[{ question: "A?", options: size.options }], /`questions\[0\]\.header` is missing/],
    "a quoted boolean": [[{ ...size, multiSelect: "true" }], /expected as `boolean` but provided as `string`/],
  };
  for (const [name, [questions, error]] of Object.entries(refusals)) {
    it(`refuses ${name}`, () => assert.match(tool.rejection({ questions }) ?? "", error));
  }

  it("accepts a call at each limit", () => {
    const questions = [choice("字".repeat(24), ["x".repeat(2000), "a", "A", "b"]), size, extras, choice("", ["", "y"])];
    assert.equal(tool.rejection({ questions }), undefined);
  });
});

describe("what Claude Code loses", () => {
  it("names an ignored default, a guessed header and Markdown", () => {
    const set = block(
      "query",
      "type: choice",
      "question: Which **size**?",
      "options:",
      "  - label: Small",
      "  - label: Large",
      "default: 2",
    );
    const losses = tool.losses(set).join("\n");
    assert.match(losses, /ignores the default \("Large"\): the cursor starts on "Small"/);
    assert.match(losses, /is a guess/);
    assert.match(losses, /Markdown is shown as written/);
  });

  it("asks a required field with no fallback as text", () => {
    const set = block(
      "gather",
      "prompt: Tell me.",
      "fields:",
      "  - name: city",
      "    question: Where?",
      "    example: Oslo",
    );
    assert.deepEqual(
      tool.parts(set).map(({ kind }) => kind),
      ["text"],
    );
  });
});
