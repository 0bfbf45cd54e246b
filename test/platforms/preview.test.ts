import assert from "node:assert/strict";
import fc from "fast-check";
import { PLATFORMS } from "../../server/src/platforms";
import { plainScreen } from "../../server/src/platforms/dialog";
import { drawStep } from "../../server/src/platforms/draw-step";
import { callsOf, preview } from "../../server/src/platforms/preview";
import { columnsOf } from "../../server/src/questions/width";
import { CHECKS, choice, field, gather, query, ROLLOUT, TARGET } from "../answers/sets";

const screen = (set, platform, mode?, columns = 100) => plainScreen(drawStep(preview(set, platform, mode), 0, columns));
const kinds = (set, platform, mode?) => preview(set, platform, mode).steps.map(({ kind }) => kind);
const EVERY_MODE = Object.values(PLATFORMS).flatMap(({ id, modes }) => modes.map((mode) => [id, mode]));

describe("a preview", () => {
  it("is in the mode that the convention prescribes", () => {
    const modes = (set) =>
      ["claude-code", "gemini-cli", "copilot-cli", "cursor", "codex"].map((id) => preview(set, id).mode);
    assert.deepEqual(modes(ROLLOUT), ["dialog", "dialog", "text", "text", "text"]);
    assert.deepEqual(modes(TARGET), ["dialog", "dialog", "text", "text", "unattended"]);
  });

  it("of a literal call is its own agent's dialog", () => {
    const call = { ...ROLLOUT, form: "call", call: { platform: "codex-plan", tool: "request_user_input" } };
    assert.equal(preview(call, "codex-plan").mode, "dialog");
  });

  it("invents no dialog for Cursor or Windsurf", () => {
    for (const id of ["cursor", "windsurf"]) assert.throws(() => preview(ROLLOUT, id, "dialog"), /has no dialog mode/);
  });

  it("leaves it to the model to word a menu's question", () => {
    const { steps } = preview({ form: "menu", questions: [choice("", ["A", "B"])] }, "codex", "dialog");
    assert.deepEqual(
      [steps[0].kind, steps[0].call.input.questions[0].title],
      ["dialog", "[Question, in the model's words]"],
    );
  });

  it("shows a rejection in place of a dialog", () => {
    const five = query(choice("Which?", ["A", "B", "C", "D", "E"]));
    assert.deepEqual(kinds(five, "claude-code"), ["rejection"]);
    assert.match(screen(five, "claude-code")[0], /^Rejected: Claude Code/);
    assert.deepEqual(kinds(five, "copilot-cli", "dialog"), ["dialog"]);
  });

  it("asks in one message the fields that a dialog cannot ask, and says why", () => {
    const [step, ...others] = preview(gather([field("a"), field("b")]), "claude-code").steps;
    assert.deepEqual([step.kind, step.questions, others], ["text", [0, 1], []]);
    assert.match(step.reason, /no free-text question/);
  });

  it("holds every question once, with no control character, for any text on any agent", () => {
    const text = fc
      .array(fc.constantFrom("a b", "\x1b[2J", "\n", "\x9b", "\u202e", "*", "界", "e\u0301"))
      .map((each) => each.join(""));
    const sets = fc.oneof(
      fc
        .tuple(text, fc.array(text, { maxLength: 5 }))
        .map(([title, labels]) => query(choice(title, labels, { header: title }))),
      fc.array(text, { maxLength: 6 }).map((names) =>
        gather(
          names.map((name) => field(name)),
          { fallback: names[0] },
        ),
      ),
    );
    const property = fc.property(sets, fc.constantFrom(...EVERY_MODE), (set, [id, mode]) => {
      const shown = preview(set, id, mode);
      assert.deepEqual(
        shown.steps.flatMap(({ questions }) => questions),
        [...set.questions.keys()],
      );
      const lines = shown.steps.flatMap((_, index) => plainScreen(drawStep(shown, index, 40)));
      assert.doesNotMatch(lines.join(""), /[\p{Cc}\u202e]/u);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  describe("as text", () => {
    it("is the convention's Markdown", () => {
      assert.equal(
        preview(ROLLOUT, "cursor").steps[0].markdown,
        "**How should it roll out?**\n\n" +
          "1. **Canary** — About Canary\n2. **Blue-green** — About Blue-green\n3. **In place** — About In place\n\n" +
          "(Reply with number or description. Default: 2)",
      );
    });

    for (const [id, [title, option, hint]] of Object.entries({
      "claude-code": ["● ", "  ", "  "],
      "copilot-cli": [" ● ", "   ", "   "],
      "gemini-cli": ["✦ ", "   ", "  "],
      codex: ["• ", "  ", "  "],
      cursor: ["", "", ""],
    })) {
      it(`has the margins of ${id}`, () => {
        assert.deepEqual(screen(CHECKS, id, "text"), [
          `${title}Which checks?`,
          "",
          `${option}1. Unit tests — About Unit tests`,
          `${option}2. Smoke tests — About Smoke tests`,
          `${option}3. Lint — About Lint`,
          "",
          `${hint}(Reply with numbers or descriptions. Default: 1, 2)`,
        ]);
      });
    }

    it("numbers a gather's fields, with their examples", () => {
      assert.deepEqual(screen(TARGET, "windsurf"), [
        "Say where.",
        "",
        "1. Which service? — e.g. a-service",
        "2. Which region? — e.g. a-region",
        "3. Which ticket? — e.g. a-ticket (optional)",
        "",
        '(Reply with an answer for each, or say "use defaults". Fallback: Read deploy.yaml.)',
      ]);
    });

    it("wraps without losing a character", () => {
      const title = `${"cafe\u0301 ".repeat(9)}${"界".repeat(30)} end`;
      const lines = screen(query(choice(title, ["A", "B"])), "cursor", "text", 24);
      assert.ok(lines.every((line) => columnsOf(line) <= 24));
      assert.equal(
        lines.slice(0, lines.indexOf("")).join("").replaceAll(" ", "").normalize(),
        title.replaceAll(" ", "").normalize(),
      );
    });
  });

  describe("unattended", () => {
    it("applies the fallback, and leaves an optional field empty", () => {
      assert.deepEqual(screen(TARGET, "codex").slice(-3), [
        "- service: fallback applied — Read deploy.yaml.",
        "- region: fallback applied — Read deploy.yaml.",
        "- ticket: optional, left empty",
      ]);
    });

    it("prints a query on Codex alone", () => {
      assert.equal(screen(ROLLOUT, "codex", "unattended")[0], "• How should it roll out?");
      assert.match(screen(ROLLOUT, "claude-code", "unattended")[0], /^Nobody is asked/);
    });

    it("says when there is no default", () => {
      assert.match(screen(query(choice("Go?", ["A", "B"])), "gemini-cli", "unattended").at(-1), /Go\?: no default/);
    });
  });

  describe("on agents known only from documents", () => {
    it("is marked as not verified", () => {
      assert.equal(preview(ROLLOUT, "claude-ai").verified, false);
      assert.match(screen(ROLLOUT, "claude-ai")[0], /not verified/);
    });

    it("gives claude.ai three questions a call, with labels alone", () => {
      const widget = { form: "widget", questions: ["A?", "B?", "C?", "D?"].map((text) => choice(text, ["X", "Y"])) };
      const shown = preview(widget, "claude-ai");
      assert.deepEqual(callsOf(shown)[1], {
        tool: "ask_user_input_v0",
        input: { questions: [{ question: "D?", type: "single_select", options: ["X", "Y"] }] },
      });
      assert.match(shown.losses.join(" "), /descriptions are left out/);
      assert.deepEqual(kinds(query(choice("Which?", ["A", "B", "C", "D", "E"])), "claude-ai"), ["rejection"]);
    });
  });
});
