import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type CodeServer, type CodeServerOptions, startCodeServer } from "../../scripts/code-server";
import { signedInPage } from "./browser";
import { type FileContents, folderWith } from "./folder";
import { until } from "./until";

/** A tab's tooltip would cover what a test is about to click. An editor's own hovers have another setting. */
const SETTINGS = { "files.autoSave": "off", "workbench.hover.delay": 3_600_000 };

interface EditorOptions extends Omit<CodeServerOptions, "vsix"> {
  files: FileContents;
  open: string;
  workspace?: string;
  /** Open the folder under a scheme that only an extension can read, as github.dev does. */
  virtual?: boolean;
  viewport?: { width: number; height: number };
}

/** A real VS Code with the packaged extension installed, showing the file `open` of a folder that holds `files`. */
export async function startEditor({
  files,
  open,
  workspace = "",
  virtual,
  settings,
  untrusted,
  viewport,
}: EditorOptions) {
  const vsix = resolve(process.env.SKILL_QUESTIONS_VSIX ?? "skill-questions.vsix");
  assert.ok(existsSync(vsix), `There is no ${vsix}: run "npm run package" first.`);
  const folder = folderWith(files);
  const server = await startCodeServer({ vsix, untrusted, settings: { ...SETTINGS, ...settings } });
  const { browser, page } = await signedInPage(server, viewport);
  const root = join(folder, workspace);
  async function stop() {
    await browser.close();
    await server.stop();
  }
  try {
    await page.goto(
      virtual ? virtualAddress(server, root, open) : server.addressOf(root, { openFile: join(folder, open) }),
    );
    await page.locator(".editor-instance .view-line").first().waitFor();
  } catch (error) {
    await stop();
    throw error;
  }
  // An address that names a file would, on a reload, open that file in place of the editors that were open.
  await page.evaluate((address) => history.replaceState(null, "", address), server.addressOf(root));

  const palette = page.locator(".quick-input-widget");

  async function pick(text: string, label: string) {
    // The first row is not always the exact match.
    const row = palette.locator(".monaco-list-row .label-name").getByText(label, { exact: true }).first();
    // An editor that is still opening takes the focus, and that shuts the palette.
    await until(async () => {
      await page.keyboard.press("F1");
      await palette.locator("input[type=text]").fill(text, { timeout: 10_000 });
      await row.waitFor({ timeout: 20_000 });
    }, 180_000);
    await row.click();
  }

  return {
    page,
    folder,
    palette,
    /** The preview's page. */
    preview: page.frameLocator("iframe.webview.ready").frameLocator("#active-frame"),

    /** Runs a command by its whole title. One that `asks` keeps the palette open. */
    async command(title: string, { asks = false } = {}) {
      await pick(`>${title}`, title);
      if (!asks) await palette.waitFor({ state: "hidden" });
    },

    async open(path: string) {
      await pick(path, basename(path));
      await palette.waitFor({ state: "hidden" });
      await page.locator(`.editor-instance .monaco-editor.focused[data-uri$="/${path}"]`).waitFor();
    },

    /** Puts the cursor in the active editor. Both count from 1. */
    async goTo(line: number, column = 1) {
      await until(async () => {
        await page.keyboard.press("F1");
        await palette.locator("input[type=text]").fill(`:${line}:${column}`, { timeout: 10_000 });
        await palette.getByText(new RegExp(`go to line ${line}\\b`, "i")).waitFor({ timeout: 20_000 });
      }, 180_000);
      await page.keyboard.press("Enter");
      await palette.waitFor({ state: "hidden" });
    },

    /** A move of the cursor asks for the light bulb's actions, and VS Code cancels a menu that is still loading then. */
    async openQuickFixes() {
      await page.locator('.editor-instance [class*="codicon-"][class*="bulb"]:visible').first().waitFor();
      await page.keyboard.press("Control+.");
    },

    async screenshot(name: string) {
      await page.screenshot({ path: join("test-results", `${name}.png`) });
    },

    /** The process id of the language server that this editor started. */
    languageServerPid() {
      const rows = execFileSync("ps", ["-A", "-ww", "-o", "pid=,pgid=,args="], { encoding: "utf8" }).split("\n");
      const row = rows
        .map((line) => line.trim().split(/\s+/))
        .find(([, group, ...args]) => {
          return Number(group) === server.pid && /skill-questions.*dist\/server\.js/.test(args.join(" "));
        });
      assert.ok(row, "the language server is not running");
      return Number(row[0]);
    },

    stop,
  };
}

function virtualAddress(server: CodeServer, folder: string, open: string): string {
  const address = new URL(
    server.addressOf(folder, { extensionDevelopmentPath: resolve("test/browser/virtual-folder") }),
  );
  const payload = JSON.parse(address.searchParams.get("payload") ?? "");
  address.searchParams.set("folder", `virtual://test${folder}`);
  address.searchParams.set("payload", JSON.stringify([...payload, ["openFile", `virtual://test${folder}/${open}`]]));
  return address.href;
}
