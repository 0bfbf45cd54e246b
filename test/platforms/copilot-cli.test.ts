import assert from "node:assert/strict";
import { copilotCli } from "../../server/src/platforms/copilot-cli";
import { copilotCliDialog } from "../../server/src/platforms/copilot-cli/dialog";
import { player, survivesAnything } from "./codex-player";

const play = player(copilotCliDialog);
const form = (properties, message = "Set it up?") => ({ message, requestedSchema: { properties } });
const tier = { type: "string", title: "Tier", enum: ["Free", "Team"] };
const checks = { type: "array", title: "Checks", items: { type: "string", enum: ["Lint", "Types"] } };
const name = { type: "string", title: "Name" };

describe("Copilot CLI's form", () => {
  it("starts on the default, and on the last row when the default is no option", () => {
    assert.equal(play(form({ tier: { ...tier, default: "Team" } }), "Enter").outcome.result, "User responded: Team");
    assert.deepEqual(play(form({ tier: { ...tier, default: "Campus" } }), "Enter").outcome.replies, [
      { rows: [], typed: "Campus" },
    ]);
  });

  it("joins ticks in the order given, with a typed one", () => {
    const { outcome } = play(form({ checks }), "Down", "Space", "Up", "Space", "Down", "Down", "type:Docs", "Enter");
    assert.equal(outcome.result, "User responded: Types, Lint, Docs");
    assert.deepEqual(outcome.replies, [{ rows: [1, 0], typed: "Docs" }]);
  });

  it("leaves out an untouched field, and the key of a lone value", () => {
    const all = form({ name, tier, checks });
    assert.equal(
      play(all, "Enter", "Enter", "Space", "Enter").outcome.result,
      "User responded: tier=Free, checks=Lint",
    );
    assert.equal(play(all, "Enter", "Enter", "Enter").outcome.result, "User responded: Free");
    assert.equal(play(form({ name }), "Enter").outcome.result, "User accepted but provided no values.");
  });

  it("is answered by clicks on tabs, rows and hints", () => {
    const { outcome } = play(form({ tier, checks }))
      .click("Checks")
      .click("Types")
      .click("Tier")
      .click("Team")
      .click("accept");
    assert.equal(outcome.result, "User responded: tier=Team, checks=Types");
  });

  it("lets the turn go on after Esc or ctrl+d", () => {
    const [cancelled, declined] = ["Escape", "C-d"].map((key) => play(form({ tier }), key).outcome);
    assert.deepEqual(cancelled, {
      status: "dismissed",
      result: "User cancelled the request.",
      turnEnded: false,
      replies: [],
    });
    assert.match(declined.result, /^The user is not available to respond/);
  });

  it("starts a row with the space that did not fit on the one before", () => {
    const { lines } = player(copilotCliDialog, 30)(form({ tier }, "Which of these plans will be the one?"));
    assert.deepEqual(lines.slice(2, 4), [" Which of these plans will be", "  the one?"]);
  });

  it("shows an option by its `enumNames` entry, less escape sequences, and sends its value", () => {
    const named = form({ tier: { ...tier, enumNames: ["No \x1b[31mcharge", "Paid"] } });
    assert.equal(play(named).lines[5], " ❯ No charge");
    assert.equal(play(named, "Enter").outcome.result, "User responded: Free");
  });

  it("ticks only the first of two options with the same value", () => {
    const { lines } = play(form({ tier: { ...tier, enum: ["Free", "Free"], default: "Free" } }), "Down", "Down");
    assert.deepEqual(lines.slice(5, 7), [" ✓ Free", "   Free"]);
  });

  it("wraps a tab that is wider than the room between the arrows", () => {
    const title = "Which zone should it run in when the usual one is full?";
    const { lines } = player(copilotCliDialog, 44)(form({ name, zone: { ...name, title } }), "Tab");
    assert.deepEqual(lines.slice(4, 6), [" ← [Which zone should it run in when the", "   usual one is full?]"]);
  });

  it("may break between a quote and a bracket, and before a middle dot", () => {
    const rows = (message) => player(copilotCliDialog, 30)(form({ tier }, message)).lines.slice(2, 4);
    assert.deepEqual(rows('Which is the best of "these" (maybe)'), [' Which is the best of "these"', "  (maybe)"]);
    assert.deepEqual(rows("Which is the best plan here · pick"), [" Which is the best plan here", " · pick"]);
  });

  it("keeps every letter of a text with decomposed accents", () => {
    const message = "cafe\u0301 ".repeat(12).trim();
    const { lines } = player(copilotCliDialog, 32)(form({ tier }, message));
    assert.equal(lines.slice(2, 4).join(""), ` ${message}`);
  });

  for (const [input, error] of [
    [{ question: "Tier?", choices: ["Free"] }, /^Invalid input: This session uses the structured ask_user format/],
    [{ requestedSchema: { properties: {} } }, /^Invalid input: "message": Required$/],
    [form({ tier: { ...tier, enum: [] } }), /^Invalid input: "requestedSchema.properties.tier": Invalid input$/],
    [form({ checks: { ...checks, default: "Lint" } }), /properties.checks": Invalid input$/],
  ]) {
    it(`refuses ${JSON.stringify(input)}`, () => assert.match(copilotCli.tool.rejection(input), error));
  }

  survivesAnything(copilotCliDialog, (message, title, option) =>
    form({ a: { ...tier, title, enum: [option] }, b: { ...name, title, description: option }, checks }, message),
  );
});
