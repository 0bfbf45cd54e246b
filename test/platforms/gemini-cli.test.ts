import assert from "node:assert/strict";
import { geminiCliDialog as dialog } from "../../server/src/platforms/gemini-cli/dialog";
import { ours } from "../agents/ours";
import { block, choice, play } from "./option-dialogs";

const tool = ours("gemini-cli").tool;
const size = choice("Size", ["Small", "Medium", "Large", "Huge"], { type: "choice" });
const extras = choice("Extras", ["Logs", "Traces"], { type: "choice", multiSelect: true });
const city = { question: "Where?", header: "City", type: "text", placeholder: "Oslo" };

/** A question's text as it is drawn. */
function drawn(question: string, columns = 60): string[] {
  const lines = play(dialog, [{ ...city, question }], [], columns).lines.map((line) => line.slice(2, -1).trimEnd());
  return lines.slice(3, lines.indexOf("> Oslo") - 1);
}

describe("Gemini CLI's dialog", () => {
  it("hides the fourth option until the user scrolls", () => {
    const first = play(dialog, [size]);
    assert.ok(!first.lines.join().includes("Huge"));
    assert.equal(first.click("Scroll down").click("Huge").outcome.result, '{"answers":{"0":"Huge"}}');
  });

  it("joins ticks and typed text with commas", () => {
    const typed = play(dialog, [extras]).click("All of the above").click("Scroll down", "type:Metrics", "Enter");
    assert.equal(typed.outcome.result, '{"answers":{"0":"Logs, Traces, Metrics"}}');
    assert.deepEqual(typed.outcome.replies, [{ rows: [0, 1], typed: "Metrics" }]);
  });

  it("does not take the example for an answer", () => {
    assert.equal(play(dialog, [city], ["Enter"]).outcome.result, '{"answers":{}}');
  });

  it("keeps typed text across tabs, with no Enter", () => {
    const { outcome } = play(dialog, [city, size], ["type:Bergen"]).click("Review").click("Submit");
    assert.equal(outcome.result, '{"answers":{"0":"Bergen"}}');
  });

  it("gives the model nothing on Esc", () => {
    assert.deepEqual(play(dialog, [size], ["Escape"]).outcome, { status: "dismissed", turnEnded: true, replies: [] });
  });

  it("renders Markdown, but not marks inside names", () => {
    assert.deepEqual(drawn("**Run** `ci` on a_b_c, see [it](https://a.io)"), [
      "Run ci on a_b_c, see it (https://a.io)",
    ]);
  });

  it("reads dollars and backslashes as TeX, but not prices", () => {
    assert.deepEqual(drawn("$x^2$ \\alpha \\frac{a}{b} $A_B or $C `\\to`"), ["x² α (a)/(b) A_B or C \\to"]);
    assert.deepEqual(drawn("$5 or $10?"), ["$5 or $10?"]);
  });

  it("draws a table", () => {
    assert.deepEqual(drawn("| Plan | Cost |\n|---|---|\n| Free | 0 |"), [
      "┌──────┬──────┐",
      "│ Plan │ Cost │",
      "├──────┼──────┤",
      "│ Free │ 0    │",
      "└──────┴──────┘",
    ]);
  });
});

describe("Gemini CLI's verdict", () => {
  it("names the first fault", () => {
    const refusal = (...questions) => tool.rejection({ questions }) ?? "";
    assert.equal(refusal(city, choice("A", ["x", "y"])), "params/questions/1 must have required property 'type'");
    assert.match(refusal(choice("A", ["x"], { type: "choice" })), /^Question 1: .* 2-4 items/);
    assert.match(refusal(choice("A", ["x", " "], { type: "choice" })), /^Question 1, option 2: 'label'/);
    assert.equal(refusal(city, city, city, city, city), "params/questions must NOT have more than 4 items");
    assert.equal(refusal(choice("A", ["x", "x"], { type: "choice" })), "");
  });
});

describe("what Gemini CLI loses", () => {
  it("names the option below the fold, and the header that is not shown", () => {
    const options = size.options.map(({ label }) => `  - label: ${label}`);
    const losses = tool.losses(
      block("query", "type: choice", "header: Size", "question: Size?", "options:", ...options),
    );
    assert.match(losses.join("\n"), /The header is not shown[^]*"Huge" is below the fold/);
  });
});
