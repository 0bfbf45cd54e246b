import assert from "node:assert/strict";
import {
  comparedWays,
  isRejectedOn,
  ownTab,
  rankedWays,
  TABS,
  tabsFor,
  tabsShowing,
} from "../../client/src/webview/agents";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { choice, query, ROLLOUT, TARGET } from "../answers/sets";

const FIVE = query(choice("Which?", [..."ABCDE"]));
const ids = (ways) => ways.map(({ id }) => id);
const names = (tabs) => tabs.map(({ name }) => name);

function openOn(name, set) {
  const { leading, beneath } = rankedWays(
    TABS.find((tab) => tab.name === name),
    set,
  );
  return [ids(leading), ids(beneath)];
}

describe("the agents' tabs", () => {
  it("hold every platform once", () => {
    assert.deepEqual(TABS.flatMap(({ platforms }) => platforms).sort(), [...PLATFORM_IDS].sort());
  });

  it("are those of the targets", () => {
    assert.deepEqual(tabsFor(["codex-plan", "claude-code"]), [
      { name: "Claude Code", platforms: ["claude-code"] },
      { name: "Codex", platforms: ["codex-plan"] },
    ]);
  });

  it("open on the agent that a command or a call is written for", () => {
    const call = (platform) => ({ ...ROLLOUT, form: "call", call: { platform, tool: "ask_user" } });
    assert.equal(ownTab("file:///.gemini/commands/ship.toml", [ROLLOUT]).name, "Gemini CLI");
    assert.equal(ownTab("file:///a.md", [call("codex-plan")]).name, "Codex");
    assert.equal(ownTab("file:///a.md", [{ ...ROLLOUT, form: "widget" }]).name, "claude.ai");
    assert.equal(ownTab("file:///a.md", [call("opencode"), call("gemini-cli")]), undefined);
    assert.equal(ownTab("file:///a.md", [ROLLOUT]), undefined);
  });

  it("lead with the real dialog, and keep the convention's text beneath it", () => {
    assert.deepEqual(openOn("Claude Code", ROLLOUT), [["claude-code dialog"], []]);
    assert.deepEqual(openOn("Copilot CLI", ROLLOUT), [["copilot-cli dialog"], ["copilot-cli text"]]);
    assert.deepEqual(openOn("Codex", TARGET), [["codex dialog", "codex-plan dialog"], ["codex text"]]);
    assert.deepEqual(openOn("Cursor / Windsurf", TARGET), [["cursor text"], []]);
  });

  it("know which agents reject a question, and where a fault shows", () => {
    const tabs = tabsFor(["claude-code", "codex", "gemini-cli"]);
    const showing = (severity, message) => names(tabsShowing(tabs, { severity, message }, FIVE));
    assert.deepEqual(names(tabs.filter((tab) => isRejectedOn(tab, FIVE))), ["Claude Code", "Gemini CLI"]);
    assert.deepEqual(showing("warning", '"Claude Code" is long: Codex drops it.'), ["Codex"]);
    assert.deepEqual(showing("error", "Too many."), ["Claude Code", "Gemini CLI"]);
    assert.deepEqual(showing("warning", "No default."), []);
  });

  it("compare only the targets, and invent no dialog", () => {
    assert.deepEqual(ids(comparedWays(["windsurf", "gemini-cli"], "dialog")), ["gemini-cli dialog", "windsurf text"]);
  });
});
