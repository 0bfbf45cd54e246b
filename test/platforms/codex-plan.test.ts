import assert from "node:assert/strict";
import { codexPlan } from "../../server/src/platforms/codex-plan";
import { codexPlanDialog } from "../../server/src/platforms/codex-plan/dialog";
import { player, survivesAnything } from "./codex-player";

const play = player(codexPlanDialog);
const question = (id, ...labels) => ({
  id,
  header: id,
  question: `${id}?`,
  options: labels.map((label) => ({ label, description: "" })),
});
const ONE = { questions: [question("tier", "Free", "Team")] };
const TWO = { questions: [...ONE.questions, question("zone", "East", "West")] };
const answersIn = ({ result }) => Object.values<{ answers }>(JSON.parse(result).answers).map(({ answers }) => answers);

describe("Codex's Plan mode dialog", () => {
  it("sends a note along with the row", () => {
    const { outcome } = play(ONE, "type:j", "Tab", "type: for 5 ", "Enter");
    assert.equal(outcome.result, '{"answers":{"tier":{"answers":["Team","user_note: for 5"]}}}');
    assert.deepEqual(outcome.replies, [{ rows: [1], typed: "for 5" }]);
  });

  it("opens the note on a click on the added row, which stands for no option", () => {
    const notes = play(ONE)
      .click("None of the above")
      .controls.find(({ role }) => role === "textbox");
    assert.equal(notes.focused, true);
    assert.deepEqual(play(ONE, "Up", "Enter", "type:Campus", "Enter").outcome.replies, [
      { rows: [], typed: "Campus", none: true },
    ]);
  });

  it("clears the note on Esc, and ends the turn on a second one", () => {
    assert.deepEqual(play(ONE, "Tab", "type:x", "Escape").lines, play(ONE).lines);
    const { status, turnEnded } = play(ONE, "Tab", "Escape", "Escape").outcome;
    assert.deepEqual([status, turnEnded], ["dismissed", true]);
  });

  it("takes an answer back when the cursor moves", () => {
    assert.equal(play(TWO, "Enter", "Left").lines[0], "  Question 1/2 (1 unanswered)");
    assert.equal(play(TWO, "Enter", "Left", "Down").lines[0], "  Question 1/2 (2 unanswered)");
  });

  it("asks before it submits with a question unanswered", () => {
    const asking = play(TWO).click("Next question").click("West");
    assert.equal(asking.lines[1], "  1 unanswered question");
    assert.deepEqual(answersIn(asking.click("Proceed").outcome), [[], ["West"]]);
    assert.deepEqual(answersIn(asking.click("Go back").click("Free").click("West").outcome), [["Free"], ["West"]]);
  });

  it("can be clicked after Backspace has left the cursor on no row", () => {
    const cleared = play(ONE, "BSpace");
    assert.doesNotMatch(cleared.lines.join(""), /›|add notes \|/);
    assert.deepEqual(answersIn(cleared.click("Team").outcome), [["Team"]]);
  });

  it("keeps the last answer of two with the same id", () => {
    const twice = { questions: [question("a", "One"), question("a", "Two")] };
    assert.deepEqual(answersIn(play(twice, "Enter", "Enter").outcome), [["Two"]]);
  });

  it("cuts a hint that is wider than the screen after a word", () => {
    assert.deepEqual(player(codexPlanDialog, 24)(TWO).lines.slice(-3, -1), [
      "  enter to submit…",
      "  ←/→ to navigate…",
    ]);
  });

  it("evens out the question's rows", () => {
    const text = "aaa bb cc ddddd";
    const asked = { ...question("a"), question: text, options: [{ label: "", description: "" }] };
    assert.deepEqual(player(codexPlanDialog, 10)({ questions: [asked] }).lines.slice(1, 4), [
      "  aaa",
      "  bb cc",
      "  ddddd",
    ]);
  });

  it("shows a note again on coming back, and gives it the keys only after Tab", () => {
    const back = ["Tab", "type:x", "C-n", "C-p"];
    assert.ok(play(TWO, ...back, "type:y").lines.includes("  › x"));
    assert.ok(play(TWO, ...back, "Tab", "type:y").lines.includes("  › xy"));
  });

  it("refuses a question without options, or without an id", () => {
    const refusal = (only) => codexPlan.tool.rejection({ questions: [only] });
    assert.equal(refusal(question("a")), "request_user_input requires non-empty options for every question");
    assert.match(refusal({ header: "A", question: "A?" }), /missing field `id` at line 1 column 44$/);
  });

  survivesAnything(codexPlanDialog, (text, label, description) => {
    const asked = { id: "a", header: "", question: text, options: [{ label, description }] };
    return { questions: [asked, asked] };
  });
});
