import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { card, editor, keys, look, page, preview, query, SHIP, subject, toEditor } from "./support";

export function describeRecovery() {
  it("catches up after the language server is killed", async () => {
    await look(SHIP, "question: How should");
    await toEditor();
    await keys("End");
    await page.keyboard.type(" Here?");
    await subject("roll out? Here?");
    process.kill(editor.languageServerPid(), "SIGKILL");
    await page.keyboard.type(" Now?");
    await subject("How should the new version roll out? Here? Now?");
    assert.equal(await preview.locator(".stalled").textContent(), "");
    await editor.command("File: Revert File");
  });

  it("ends a frozen server on Restart, and starts another", async () => {
    await look(SHIP, "question: How should");
    const frozen = editor.languageServerPid();
    process.kill(frozen, "SIGSTOP");
    await toEditor();
    await keys("End");
    await page.keyboard.type(" Awake?");
    await editor.command("Skill Questions: Restart the Language Server");
    await subject("roll out? Awake?");
    assert.throws(() => process.kill(frozen, 0), { code: "ESRCH" });
    await toEditor();
    await editor.command("File: Revert File");
  });

  it("comes back after a reload, on the same question and tab", async () => {
    await look(SHIP, "<!-- gather", "Gemini CLI");
    await card(/Gemini CLI/).waitFor();
    await Promise.all([page.waitForEvent("load"), editor.command("Developer: Reload Window", { asks: true })]);
    await subject("Confirm where this release goes.");
    await card(/Gemini CLI/).waitFor();
  });

  // Last, since it leaves the preview alone in the first editor group.
  it("follows a closed file on disk, until it is deleted", async () => {
    await look("passing.md");
    await toEditor();
    await editor.command("View: Close All Editors in Group");
    await page.locator(".editor-instance .monaco-editor").waitFor({ state: "hidden" });
    writeFileSync(join(editor.folder, "passing.md"), query("Changed on disk?", "Yes", "No"));
    await subject("Changed on disk?");
    rmSync(join(editor.folder, "passing.md"));
    await subject("passing.md is no longer there");
  });
}
