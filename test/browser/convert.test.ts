import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startEditor } from "../support/editor";
import { until } from "../support/until";

const MENU = 'Use AskUserQuestion: "Which store?"\n\nA) Postgres\nB) SQLite\n';
const FORMAT = '\n## Next\n\nUse AskUserQuestion: "Which file?"\n\nA) [first file]\nB) [second file]\n';
const skill = (name, body) => `---\nname: ${name}\ndescription: A skill\n---\n\n${body}`;
const FILES = { "skills/one/SKILL.md": skill("one", MENU), "skills/two/SKILL.md": skill("two", MENU + FORMAT) };

describe("Convert to Blocks", function () {
  this.timeout(300_000);
  let editor, page;

  before(async () => {
    editor = await startEditor({ files: FILES, open: "skills/one/SKILL.md" });
    page = editor.page;
    // A palette that opens before the extension has loaded never lists its commands.
    await page.locator(".codelens-decoration a").first().waitFor();
  });

  afterEach(async function () {
    if (this.currentTest.state === "failed") await editor.screenshot("convert-failed");
  });

  after(() => editor?.stop());

  const read = (name) => readFileSync(join(editor.folder, name), "utf8");
  const button = (name) => page.locator(".bulk-edit-panel").getByRole("button", { name, exact: true });

  it("previews the open file's conversion, and changes nothing when that is discarded", async () => {
    await editor.command("Skill Questions: Convert to Blocks");
    await button("Discard").click();
    await button("Discard").waitFor({ state: "hidden" });
    assert.equal(read("skills/one/SKILL.md"), FILES["skills/one/SKILL.md"]);
    assert.ok(!existsSync(join(editor.folder, "skills/asking-questions")));
  });

  it("converts a folder from the Explorer's menu, and says what it left", async () => {
    await page.locator(".explorer-folders-view").getByText("skills", { exact: true }).click({ button: "right" });
    const item = page.getByRole("menuitem", { name: "Convert to Blocks" });
    await item.hover();
    await page.keyboard.press("Enter");
    await button("Apply").waitFor();
    await editor.screenshot("convert-preview");
    await button("Apply").click();
    await until(() => {
      for (const name of Object.keys(FILES))
        assert.match(read(name), /\.\.\/asking-questions\/SKILL\.md[^]*must-answer: true/);
      assert.match(read("skills/asking-questions/SKILL.md"), /^---\nname: asking-questions\n/);
    });

    await page.getByRole("button", { name: "Show Why" }).click();
    await editor.palette.getByText("it is a format for the model to fill in").waitFor();
    await editor.screenshot("convert-left");
  });
});
