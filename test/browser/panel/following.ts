import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  card,
  cursor,
  editor,
  keys,
  lineOf,
  look,
  page,
  preview,
  query,
  SHIP,
  shows,
  subject,
  toEditor,
} from "./support";

/** Looks at every frame, so that the next key or click comes as early as an author's could. */
const editorGetsFocus = () =>
  page.waitForFunction(() => document.querySelector(".editor-instance .monaco-editor.focused"));

export function describeFollowing() {
  it("follows the cursor to a block, and to a field's tab", async () => {
    await editor.goTo(lineOf("name: region"));
    await subject("Confirm where this release goes.");
    await shows(card(/Claude Code/).locator(".screen"), /Which region\?/);
    await look(SHIP, "name: region", "Codex");
    for (const agent of [/Codex [\d.]+ dialog/, /Plan.* dialog/])
      await shows(card(agent).locator(".screen"), /Which region\?/);
  });

  it("steps to the previous question, and takes the cursor along", async () => {
    await look(SHIP, "<!-- gather");
    await button("Previous question").click();
    await subject("Which checks should run first?");
    await cursor(lineOf("type: multi-choice") - 1);
  });

  it("goes back to the source on a click, and has the cursor there for the very first key", async () => {
    const line = lineOf("type: multi-choice") - 1;
    await look(SHIP, "label: Load test");
    // A key that overtakes the cursor does so only now and then.
    for (let round = 0; round < 5; round++) {
      await button(`Which checks should run first? query · line ${line}`).click();
      await editorGetsFocus();
      await keys("ArrowDown");
      await cursor(line + 1);
      await keys("ArrowDown");
      await cursor(line + 2);
    }
  });

  it("leaves the keyboard in the preview after a second click that comes at once", async () => {
    await look("shared.md", "question:", "Cursor");
    const reply = preview.getByRole("textbox", { name: /^Reply/ });
    for (const gap of [50, 100, 150, 200]) {
      await reply.fill("");
      await button("Who edits this? query · line 3").click();
      await editorGetsFocus();
      await page.waitForTimeout(gap);
      await reply.click();
      // Long enough for VS Code to notice the page's focus, and for us to answer that.
      await page.waitForTimeout(700);
      await page.keyboard.type("2");
      assert.equal(await reply.inputValue(), "2");
    }
    await reply.fill("");
  });

  it("keeps an answer when a click brings the source out from behind another tab", async () => {
    const line = lineOf("type: multi-choice") - 1;
    await look(SHIP);
    await toEditor();
    await editor.open("notes.txt");
    await button("Next question").click();
    await preview.getByRole("checkbox", { name: "Load test" }).click();
    await button(`Which checks should run first? query · line ${line}`).click();
    await cursor(line);
    await button("Submit").click();
    await shows(preview.locator(".returned pre"), /="Load test"/);
  });

  it("updates as the author types, on the same page and at the same scroll position", async () => {
    await look(SHIP, "question: How should", "Codex");
    await preview.getByText("Tool call").first().click();
    const terminal = await preview.locator(".terminal").last().elementHandle();
    await terminal.evaluate(() => window.scrollTo(0, 120));
    await toEditor();
    await keys("End", "Backspace");
    // Each word waits for the page to change, which must leave the keyboard in the editor.
    for (const word of ["to", "day"]) {
      await page.keyboard.type(word);
      await subject(new RegExp(`roll out\\w*${word} `));
    }
    await shows(card(/Plan.* dialog/), /roll outtoday/);
    assert.deepEqual(await terminal.evaluate((element) => [element.isConnected, window.scrollY]), [true, 120]);
    assert.equal(await button("Copy call").count(), 1);
    await editor.command("File: Revert File");
    await shows(card(/Plan.* dialog/), /roll out\?/);
  });

  it("keeps the focus and a half-typed reply when the file changes", async () => {
    await look("shared.md", "question:", "Cursor");
    await preview.getByRole("textbox", { name: /^Reply/ }).fill("a scr");
    writeFileSync(join(editor.folder, "shared.md"), query("Who changed this?", "Me", "A script"));
    await subject("Who changed this?");
    await page.keyboard.type("ipt\n");
    await shows(preview.getByRole("definition"), /^A script$/);
  });
}
