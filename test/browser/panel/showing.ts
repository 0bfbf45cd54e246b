import assert from "node:assert/strict";
import { button, card, cursor, editor, lineOf, look, MARKUP, open, preview } from "./support";
import { SHIP, shows, subject, tabs } from "./support";

export function describeShowing() {
  const problem = (name) => preview.getByRole("list", { name: "Problems" }).getByRole("button", { name });

  it("compares the agents side by side", async () => {
    await look(SHIP);
    await button("Compare").click();
    for (const agent of [/Claude Code/, /Copilot CLI/, /Codex [\d.]+/, /Plan/, /Gemini CLI/, /Cursor \/ Windsurf/]) {
      await shows(card(agent).locator(".screen"), /Blue-green/);
    }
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
    assert.equal(await tabs().count(), 7);
    for (const each of await tabs().all()) {
      await each.click();
      await subject(MARKUP);
      await shows(preview.locator(".screen"), /<b>Bold<\/b>/);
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
