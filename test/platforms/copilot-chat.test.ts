// Rows, keys and results are compared with the real carousel's in test/agents/recordings.test.ts.
import assert from "node:assert/strict";
import fc from "fast-check";
import { copilotChatDialog as dialog } from "../../server/src/platforms/copilot-chat/dialog";
import { plainScreen } from "../../server/src/platforms/dialog";
import { drawStep } from "../../server/src/platforms/draw-step";
import { callsOf, preview } from "../../server/src/platforms/preview";
import { readQuestions } from "../../server/src/read/read-questions";
import { CHECKS, choice, field, gather, query, ROLLOUT, TARGET } from "../answers/sets";

const shown = (set) => preview(set, "copilot-chat");
const screen = (set, columns = 60) => plainScreen(drawStep(shown(set), 0, columns));
const inputOf = (set) => callsOf(shown(set))[0].input;
const notes = (set) => shown(set).losses.join("\n");
const asking = (text) => query(choice(text, [{ label: "Yes" }, { label: "No" }], { defaults: [0] }));
const played = (input, ...keys) => dialog.outcome(keys.reduce(dialog.press, dialog.open(input)));
const headed = (...headers) => ({
  form: "call",
  questions: headers.map((header) => choice("Go?", ["A", "B"], { header })),
});

describe("Copilot Chat", () => {
  describe("as text", () => {
    it("has the card's rows in the card's order", () => {
      assert.deepEqual(screen(ROLLOUT), [
        "How should it roll out?",
        "",
        "1 Blue-green ✓",
        "  About Blue-green",
        "2 Canary",
        "  About Canary",
        "3 In place",
        "  About In place",
        "4 [Enter custom answer]",
        "",
        "Ctrl+Enter to submit [Submit]",
      ]);
    });

    it("ticks a multi-choice's defaults, and pages a gather", () => {
      assert.deepEqual(
        screen(CHECKS).filter((line) => /^\d/.test(line)),
        ["1 [x] Unit tests", "2 [x] Smoke tests", "3 [ ] Lint", "4 [Enter custom answer]"],
      );
      assert.deepEqual(screen(TARGET), ["Which service? (e.g. a-service)", "", "[Enter your answer]", "", "‹ › 1/3"]);
    });

    it("renders the question's Markdown, without its tags", () => {
      const lines = screen(asking("Move **it** to <name> or `<dir>`\nfor &euro;5?\n\n3. one\n   - inner\n4. two"));
      assert.deepEqual(lines.slice(0, 6), ["Move it to or <dir> for €5?", "", "3. one", "   • inner", "4. two", ""]);
    });
  });

  describe("its answers", () => {
    it("name the option that was picked, and not the row that it moved to", () => {
      assert.deepEqual(played(inputOf(ROLLOUT), "Enter").replies[0].rows, [1]);
      assert.deepEqual(played(inputOf(ROLLOUT), "click:2").replies[0].rows, [0]);
    });

    it("leave out the one that a repeated header hides from the model", () => {
      const [question] = inputOf(ROLLOUT).questions;
      const { replies } = played({ questions: [question, question] }, "click:2", "click:3");
      assert.deepEqual(
        replies.map(({ rows }) => rows),
        [[], [2]],
      );
    });
  });

  describe("a generated call", () => {
    const headersOf = (set) => inputOf(set).questions.map(({ header }) => header);

    it("numbers a repeated header, and leaves the author's others alone", () => {
      assert.deepEqual(headersOf(headed("Area", "Area", "Area 2", "Area")), ["Area", "Area 3", "Area 2", "Area 4"]);
    });

    it("keeps the typed row hidden where the author's call has a slot to fill", () => {
      const question =
        '{header: "Go", question: "Ship {name}?", allowFreeformInput: false, options: [{label: "A"}, {label: "B"}]}';
      const [set] = readQuestions(`Ask:\n\n~~~js\nvscode_askQuestions({questions: [${question}]})\n~~~\n`).sets;
      assert.deepEqual(screen(set).slice(0, 5), ["Ship {name}?", "", "1 A ✓", "2 B", ""]);
    });

    it("never repeats a header", () => {
      const header = fc.constantFrom(undefined, " ", "Go", "Go 2", "Go 3", "Go 2 2");
      const unique = (headers) => new Set(headersOf(headed(...headers))).size === headers.length;
      fc.assert(fc.property(fc.array(header, { minLength: 1 }), unique), { seed: 1 });
    });
  });

  describe("the notes under a block", () => {
    it("are none where nothing is lost", () => assert.equal(notes(asking("Is a < b, in `List<T>`?")), ""));

    it("name a tag that vanishes, also in a field's example", () => {
      assert.match(notes(asking("Delete <name>?")), /<name> is taken for HTML and vanishes/);
      assert.match(notes(gather([field("branch", { example: "fix/<ticket>" })])), /<ticket> is taken for HTML/);
    });

    it("tell a question that is cut from one that is only long", () => {
      assert.match(notes(asking("a".repeat(301))), /over 300 characters is cut/);
      assert.match(notes(asking("a".repeat(300))), /^A question is over the 200 characters[^\n]*$/);
    });

    it("name a header that two fields would share", () => {
      const set = gather([field("environment_from"), field("environment_to")]);
      assert.match(notes(set), /Two questions have the header "Environment".*the call uses "Environment 2"/);
    });

    it("tell of a moved default, a split label, and what Esc drops", () => {
      assert.match(notes(ROLLOUT), /\("Blue-green"\) moves to the top/);
      assert.match(notes(query(choice("Go?", ["Safe - slow", "Fast"]))), /"Safe - slow" is headed "Safe"/);
      assert.match(notes(TARGET), /Esc skips every question/);
    });
  });
});
