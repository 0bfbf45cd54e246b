import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call, choices, query } from "../rules/samples";
import { startEditor } from "../support/editor";
import { until } from "../support/until";

const command = (last) => `description = "Pick a store"\nprompt = """\nLook in C:\\\\data.\n${query({ last })}"""\n`;
const PAGE = call(choices('"A"', '"B"', '"C"', '"D"', '"E"'));

describe("TOML and MDX in the installed extension", function () {
  this.timeout(300_000);
  let editor;

  before(async () => {
    const files = { ".gemini/commands/store.toml": command("default: SQLite"), "page.mdx": PAGE };
    editor = await startEditor({ files, open: ".gemini/commands/store.toml" });
  });
  after(() => editor?.stop());

  async function fixAt(line, column, title, path, expected) {
    const { page } = editor;
    await page.locator(".editor-instance .squiggly-error").first().waitFor({ state: "attached", timeout: 120_000 });
    await editor.goTo(line, column);
    await editor.openQuickFixes();
    const action = page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await action.waitFor();
    await editor.screenshot(`hosts-${path.split(".").at(-1)}`);
    await action.hover({ force: true });
    await action.click({ force: true });
    await page.locator(".tab.active.dirty").waitFor();
    await page.keyboard.press("Control+s");
    await until(() => assert.equal(readFileSync(join(editor.folder, path), "utf8"), expected));
  }

  it("previews and fixes a question in a Gemini CLI command", async () => {
    await editor.page
      .locator(".editor-actions")
      .getByRole("button", { name: "Open Preview to the Side" })
      .waitFor({ timeout: 120_000 });
    await fixAt(14, 11, "2", ".gemini/commands/store.toml", command("default: 2"));
    await editor.command("Skill Questions: Open Preview to the Side");
    await editor.preview.getByText("Which store?").first().waitFor();
    await editor.screenshot("hosts-preview");
    await editor.command("View: Close All Editors");
  });

  it("silences a rule in MDX with its own comment", async () => {
    await editor.open("page.mdx");
    const silenced = PAGE.replace("```", "{/* skill-questions-disable-next option-count */}\n```");
    await fixAt(4, PAGE.split("\n")[3].indexOf("options") + 2, "Silence option-count here", "page.mdx", silenced);
  });
});
