import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startEditor } from "../support/editor";
import { until } from "../support/until";

const WIZARD = `${readFileSync("examples/set-up-service/SKILL.md", "utf8")}\nSee [the last step](#5-confirm).\n`;

describe("labels and keys in the installed extension", function () {
  this.timeout(300_000);
  let editor;

  before(async () => {
    editor = await startEditor({ files: { "wizard.md": WIZARD }, open: "wizard.md" });
    await editor.page.getByText("Preview 2 questions").first().waitFor({ timeout: 120_000 });
  });
  after(() => editor?.stop());

  const saved = () => readFileSync(join(editor.folder, "wizard.md"), "utf8");
  const lineOf = (words) =>
    saved()
      .split("\n")
      .findIndex((line) => line.includes(words)) + 1;

  async function press(key, words) {
    const line = lineOf(words);
    await editor.goTo(line, saved().split("\n")[line - 1].indexOf(words) + words.length - 2);
    await editor.page.keyboard.press(key);
  }

  async function rename(words, name) {
    await press("F2", words);
    const input = editor.page.locator(".rename-box input:focus");
    await input.fill(name);
    await input.press("Enter");
  }

  async function assertSaves(expected) {
    await editor.page.locator(".tab.active.dirty").waitFor();
    await editor.page.keyboard.press("Control+s");
    await until(() => assert.equal(saved(), expected));
  }

  it("goes to an option with F12, and lists its references with Shift+F12", async () => {
    await press("F12", "**Virtual machine");
    await editor.page
      .locator(".statusbar")
      .getByText(`Ln ${lineOf("label: Virtual machine")},`)
      .waitFor();
    await editor.page.keyboard.press("Shift+F12");
    await editor.page.locator(".peekview-widget").getByText("References (4)").waitFor();
    await editor.screenshot("navigation-references");
    await editor.page.keyboard.press("Escape");
  });

  it("renames a label with F2, and says why it refuses a name", async () => {
    await rename("**Virtual machine", "Serverless");
    await editor.page.getByText('already has an option "Serverless"').first().waitFor();
    await editor.screenshot("navigation-refused");
    await rename("**Virtual machine", "VM, large");
    await assertSaves(
      WIZARD.replace(", Virtual machine]", ', "VM, large"]').replaceAll("Virtual machine", "VM, large"),
    );
    await editor.screenshot("navigation-renamed");
  });

  it("leaves a heading to VS Code's own rename", async () => {
    const before = saved();
    await rename("## 5. Confirm", "5. Agree");
    await assertSaves(before.replace("5. Confirm", "5. Agree").replace("#5-confirm", "#5-agree"));
  });
});
