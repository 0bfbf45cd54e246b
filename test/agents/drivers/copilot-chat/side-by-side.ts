// Photographs our card beside the real one, in one VS Code, in a dark, a light and a high-contrast theme.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { inputFor } from "../../../../server/src/platforms/copilot-chat/call";
import { readQuestions } from "../../../../server/src/read/read-questions";
import { runIsolated } from "../../isolate";
import driver, { withChat } from ".";
import { carouselOn, play } from "./carousel";

const THEMES = ["Dark Modern", "Light Modern", "Dark High Contrast"];

const BLOCKS = [
  `query
type: choice
question: How should **checkout** roll out? See [the runbook](https://example.org).
options:
  - { label: Canary, description: A tenth of the traffic first }
  - { label: Blue-green, description: Switch over at once }
  - { label: In place }
default: 2`,
  `query
type: multi-choice
question: Which checks should run first?
options:
  - { label: Unit tests, description: About a minute }
  - { label: Smoke tests }
  - { label: Load test, description: Ten minutes at twice the usual peak }
default: [1, 2]`,
  `gather
prompt: Confirm where this release goes.
fields:
  - { name: service, question: Which service?, example: checkout-api }
  - { name: region, question: Which region?, example: eu-west-1 }`,
];

if (process.argv[2] === "--isolated") void photograph();
else process.exitCode = runIsolated(__filename, ["--isolated"], driver.install(false));

function photograph() {
  return withChat(async ({ page, folder, ask }) => {
    const preview = page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    const palette = page.locator(".quick-input-widget");
    const pick = async (text: string, label: string) => {
      await palette.locator("input[type=text]").fill(text);
      await palette.locator(".label-name").getByText(label, { exact: true }).first().click();
    };
    const open = async (text: string, label: string) => {
      await page.keyboard.press("F1");
      await pick(text, label);
    };
    const texts = BLOCKS.map((block) => `Ask.\n\n<!-- ${block}\n-->\n\n`);
    writeFileSync(join(folder, "SKILL.md"), texts.join(""));
    await page.getByRole("treeitem", { name: "SKILL.md" }).dblclick();
    await page.locator(".codelens-decoration a").first().click();
    await preview.getByRole("tab", { name: "Copilot Chat" }).click();

    const rows: string[] = [];
    for (const [index, text] of texts.entries()) {
      if (index > 0) await preview.getByRole("button", { name: /^Next question/ }).click();
      const returned = ask(inputFor(readQuestions(text).sets[0]));
      const [real, ours] = [carouselOn(page), preview.locator(".chat-card")];
      await real.waitFor();
      const cells: string[] = [];
      for (const theme of THEMES) {
        await open(">Preferences: Color Theme", "Preferences: Color Theme");
        await pick(theme, theme);
        await preview.locator(`body[data-vscode-theme-name="${theme}"]`).waitFor();
        const width = `${(await real.boundingBox())?.width}px`;
        await ours.evaluate((card, width) => (card.style.width = width), width);
        await page.mouse.move(0, 0);
        for (const card of [real, ours]) {
          cells.push(`<td><img src="data:image/png;base64,${(await card.screenshot()).toString("base64")}">`);
        }
      }
      rows.push(`<tr>${cells.join("")}`);
      await play(real, "click:close");
      await returned;
    }

    const sheet = await page.context().newPage();
    const heads = THEMES.map(() => "<th>VS Code<th>The preview").join("");
    await sheet.setContent(
      `<table style="font: 13px sans-serif; background: #bbb"><tr>${heads}${rows.join("")}</table>`,
    );
    await sheet.locator("table").screenshot({ path: "docs/images/copilot-chat.png" });
  }, resolve("skill-questions.vsix"));
}
