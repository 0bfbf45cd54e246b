// The same .vsix in the browser's own extension host, on a virtual workspace.
import assert from "node:assert/strict";
import { startEditor } from "../support/editor";
import { BAD_DEFAULT, LABEL_AS_DEFAULT, NO_DEFAULT } from "../support/samples";
import { until } from "../support/until";

const FILES = {
  ".skill-questions.json": '{ "rules": { "missing-default": "error" } }\n',
  "open.md": LABEL_AS_DEFAULT,
  "steps/closed.md": BAD_DEFAULT,
  "steps/unset.md": NO_DEFAULT,
};

describe("the web extension", function () {
  this.timeout(600_000);
  let editor, page;
  const source = () => page.locator(".editor-instance .view-lines").first();
  const problems = (errors, warnings) =>
    until(async () => {
      const counts = await page.locator("#status\\.problems").textContent();
      assert.deepEqual(counts.match(/\d+/g).map(Number), [errors, warnings]);
    });

  before(async () => {
    const settings = { "remote.extensionKind": { "skill-questions.skill-questions": ["web"] } };
    editor = await startEditor({ files: FILES, open: "open.md", virtual: true, settings });
    ({ page } = editor);
  });
  afterEach(async function () {
    if (this.currentTest.state === "failed") await editor.screenshot(`web ${this.currentTest.title}`);
  });
  after(() => editor?.stop());

  it("shows a fault, from a server that is a web worker and no process", async () => {
    await problems(1, 0);
    const scripts = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
    assert.ok(
      scripts.some((name) => name.includes("Skill Questions")),
      `the workers are ${scripts}`,
    );
    assert.throws(() => editor.languageServerPid(), /is not running/);
  });

  it("fixes it", async () => {
    await editor.goTo(11, 12);
    await editor.openQuickFixes();
    await page
      .locator(".action-widget")
      .getByText(/Postgres/)
      .first()
      .waitFor();
    await page.keyboard.press("Enter");
    await source()
      .getByText(/^\s?1$/)
      .waitFor();
    await problems(0, 0);
  });

  it("explains a field on hover", async () => {
    await editor.goTo(4, 2);
    await editor.command("Show or Focus Hover");
    await page.locator(".monaco-hover").getByText("one option or several").waitFor();
    await page.keyboard.press("Escape");
  });

  it("completes a value", async () => {
    await editor.goTo(4, 6);
    await page.keyboard.press("Shift+End");
    await page.keyboard.type(" ");
    await page.locator(".suggest-widget.visible").getByText("multi-choice").first().waitFor();
    await page.keyboard.press("Enter");
    await source().getByText("choice", { exact: true }).waitFor();
  });

  it("checks the files that are not open, under the config file, and follows a change to it", async () => {
    await editor.command("Skill Questions: Check Workspace");
    await problems(2, 0);
    await page.locator(".explorer-folders-view").getByText(".skill-questions.json").dblclick();
    await page.locator('.editor-instance .monaco-editor.focused[data-uri$=".json"]').waitFor();
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Delete");
    await page.keyboard.type("{}");
    await page.keyboard.press("Control+s");
    await problems(1, 1);
  });

  it("previews and answers the question, after a restart", async () => {
    await editor.command("Skill Questions: Restart the Language Server");
    await page.locator(".tab").getByText("open.md").click();
    await page.locator(".codelens-decoration a").first().click();
    await editor.preview.getByRole("radio", { name: "SQLite" }).click();
    await editor.preview.getByText(/"Which database\?"="SQLite"/).waitFor();
    await editor.screenshot("web");
  });
});
