// The panel and the command line are bundled apart, each with its own copy of the dialogs and of their libraries.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../scripts/programs";
import { PLATFORMS } from "../../server/src/platforms";
import { dialogOf } from "../../server/src/platforms/dialogs";
import { run } from "../support/cli";
import { folderWith } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { GOOD } from "../support/samples";

const COLUMNS = 60;
const QUESTION = "Pay **5 &euro;** &amp; `tax` for 日本語 🙂, at https://example.com/a-long/path/that-wraps?";
const IN_TERMINAL = Object.values(PLATFORMS).filter(({ id, tool }) => tool && !dialogOf(id).card);

describe("the panel's bundle and the command line", function () {
  this.timeout(120_000);
  const folder = folderWith({ "a.md": GOOD.replace("Which database?", JSON.stringify(QUESTION)) });
  let browser, page;

  before(async () => {
    const server = await startServer({ folders: [folder] });
    const file = await server.connection.sendRequest("skillQuestions/questions", { uri: uriOf(folder, "a.md") });
    await server.stop();
    browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu"] });
    page = await browser.newPage();
    await page.addScriptTag({
      content: `window.acquireVsCodeApi = () => ({
        getState: () => ({ settings: { columns: ${COLUMNS} } }),
        setState() {},
        postMessage: ({ type }) => type === "ready" &&
          postMessage(${JSON.stringify({ type: "file", name: "a.md", file, place: { selected: 0, question: 0 } })}, "*"),
      })`,
    });
    await page.addScriptTag({ path: "dist/webview.js" });
  });
  after(() => browser?.close());

  for (const { id, name } of IN_TERMINAL) {
    it(`draw the same screen for ${name}`, async () => {
      const flags = ["--platform", id, "--mode", "dialog", "--width", `${COLUMNS}`, "--format", "json"];
      const [{ screen }] = JSON.parse(run(folder, ["render", "a.md", ...flags]).stdout);
      await page.getByRole("tab", { name: name.replace(" (Plan mode)", ""), exact: true }).click();
      const card = page.getByRole("region", { name }).first();
      const rows = await card.locator(".grid").first().locator(".row").allTextContents();
      assert.match(screen.join("\n"), id === "codex" ? /5 €/ : /5 &euro;/);
      assert.deepEqual(
        rows.map((row) => row.trimEnd()),
        screen,
      );
    });
  }
});
