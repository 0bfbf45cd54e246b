import assert from "node:assert/strict";
import { TABS } from "../../../client/src/webview/agents";
import {
  button,
  card,
  cursor,
  editor,
  lineOf,
  look,
  MARKUP,
  open,
  page,
  preview,
  SHIP,
  shows,
  subject,
  tab,
  tabs,
} from "./support";

export function describeShowing() {
  const problem = (name) => preview.getByRole("list", { name: "Problems" }).getByRole("button", { name });

  it("compares the agents side by side", async () => {
    await look(SHIP);
    await button("Compare").click();
    for (const agent of [/Claude Code/, /Copilot CLI/, /Codex [\d.]+/, /Plan/, /Gemini CLI/, /Cursor \/ Windsurf/]) {
      await shows(card(agent).locator(".screen"), /Blue-green/);
    }
    const [left, right] = await Promise.all([0, 1].map((at) => preview.locator(".card").nth(at).boundingBox()));
    assert.equal(left.y, right.y);
    assert.ok(Number(await preview.locator(".screen").first().getAttribute("data-columns")) >= 40);
  });

  it("has tabs for the file's targets, and the others in a menu", async () => {
    await look("few/steps.md", "<!-- query", "Codex");
    assert.deepEqual(await tabs().allTextContents(), ["Codex", "Gemini CLI"]);
    assert.equal(await card(/Plan/).count(), 0);
    await preview.getByLabel("Other agents").selectOption("Claude Code");
    await card(/Claude Code/).waitFor();
    assert.deepEqual(await tabs().allTextContents(), ["Codex", "Gemini CLI", "Claude Code"]);
  });

  it("marks the tab of an agent that rejects the question, and turns to it when the fault is opened", async () => {
    await look("few/steps.md", "Which letter?", "Codex");
    assert.deepEqual(
      await tabs()
        .filter({ has: preview.locator(".icon.error") })
        .allTextContents(),
      ["Gemini CLI"],
    );
    await problem(/option-count/).click();
    await shows(card(/Gemini CLI/).getByRole("status"), /rejected/);
  });

  it("stays in sight when a file is opened from Problems, and turns to that fault's agent", async () => {
    await open("few/steps.md");
    await look(SHIP, "<!-- query", "Codex");
    await editor.command("Problems: Focus on Problems View");
    await page
      .locator(".markers-panel input, .markers-panel-action-filter input, .viewpane-filter input")
      .first()
      .fill("few/steps.md");
    // The preview's group is the active one, where VS Code opens a file unless the group is locked.
    await tab("Codex").click();
    await page.locator(".editor-group-container.active .tab.active", { hasText: "Questions:" }).waitFor();
    await page.locator(".markers-panel .monaco-list-row", { hasText: "5 options" }).click();
    await subject("Which letter?");
    await shows(card(/Gemini CLI/).getByRole("status"), /rejected/);
    await page.locator(".tab.active", { hasText: "Questions: steps.md" }).waitFor();
    await editor.command("View: Toggle Panel Visibility");
  });

  it("shows a rejection in place of the dialog", async () => {
    await look("five.md");
    await shows(card(/Claude Code/).getByRole("status"), /rejected/);
    await problem(/option-count/).waitFor();
    await shows(preview.locator(".damage"), /listed below\.$/);
    assert.equal(await preview.locator(".terminal").count(), 0);
  });

  it("shows what it can of a broken block, and leads to the fault", async () => {
    await look("broken.md");
    await preview.getByRole("radio", { name: "Small" }).waitFor();
    await shows(preview.locator(".damage"), /This shows what can be read/);
    await problem(/yaml-syntax/).click();
    await cursor(lineOf('"Large', "broken.md"));
  });

  it("lines up wide characters and box lines, at the width that the author picks", async () => {
    await look("wide.md", "<!-- query", "Gemini CLI");
    const rows = preview.locator(".row");
    await preview.getByLabel("Columns").fill("44");
    await shows(rows, /^╭─{42}╮$/);
    const edges = await rows.evaluateAll((all) => all.map((row) => row.lastElementChild.getBoundingClientRect().right));
    assert.ok(Math.max(...edges) - Math.min(...edges) < 1, `the right edge is ragged: ${edges}`);
    await preview.getByLabel("Columns").fill("");
    await shows(rows, /^╭─{43,}╮$/);
  });

  it("keeps an author's HTML and command links as text, on every tab", async () => {
    await look("markup.md");
    assert.equal(await tabs().count(), TABS.length);
    for (const each of await tabs().all()) {
      await each.click();
      await subject(MARKUP);
      await shows(preview.locator(".session"), /<b>Bold<\/b>/);
      assert.equal(await preview.locator(".app :is(img, a, b, script)").count(), 0);
    }
    const policy = await preview.locator("meta[http-equiv]").getAttribute("content");
    assert.match(policy, /^default-src 'none';/);
    assert.doesNotMatch(policy, /unsafe/);
  });

  it("reaches the last of 1,000 blocks, and draws only those near the walk's place", async () => {
    await look("many.md", "number 1000?");
    await subject("Is it number 1000?");
    await button("Whole file").click();
    await button("Show more of the 970 below").waitFor();
    await button("Question").click();
  });

  it("says how to start in a file with no question, and inserts one", async () => {
    await open("plain.md");
    await button("Insert a query").click();
    await preview.getByRole("radio").first().waitFor();
    await editor.command("File: Revert File");
    await subject("No questions in plain.md yet");
  });
}
