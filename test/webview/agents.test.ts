import assert from "node:assert/strict";
import { comparedWays, rankedWays, TABS } from "../../client/src/webview/agents";
import { PLATFORM_IDS } from "../../server/src/questions/model";

const [query, gather] = ["query", "gather"].map((form) => ({ form, questions: [] }));
const ids = (ways) => ways.map(({ id }) => id);

function openOn(name, set) {
  const tab = TABS.find((tab) => tab.name === name);
  return ids(rankedWays(tab, set).filter(({ open }) => open));
}

describe("the agents' tabs", () => {
  it("hold every platform once", () => {
    assert.deepEqual(TABS.flatMap(({ platforms }) => platforms).sort(), [...PLATFORM_IDS].sort());
  });

  it("show what the convention prescribes first, then each real dialog", () => {
    assert.deepEqual(openOn("Claude Code", query), ["claude-code dialog"]);
    assert.deepEqual(openOn("Copilot CLI", query), ["copilot-cli text", "copilot-cli dialog"]);
    assert.deepEqual(openOn("Codex", query), ["codex text", "codex dialog", "codex-plan dialog"]);
    assert.deepEqual(openOn("Codex", gather), ["codex unattended", "codex dialog", "codex-plan dialog"]);
    assert.deepEqual(openOn("Cursor / Windsurf", gather), ["cursor text"]);
  });

  it("compare only the targets, and invent no dialog", () => {
    assert.deepEqual(ids(comparedWays(["windsurf", "gemini-cli"], query, "dialog")), [
      "gemini-cli dialog",
      "windsurf text",
    ]);
  });
});
