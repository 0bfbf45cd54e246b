import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startEditor } from "../support/editor";
import { until } from "../support/until";

const SKILL = readFileSync("examples/ship-service/SKILL.md", "utf8");
const lineOf = (words, text = SKILL) => text.split("\n").findIndex((line) => line.includes(words)) + 1;

function query(question, ...labels) {
  const options = labels.map((label) => `  - label: ${JSON.stringify(label)}\n    description: One way\n`);
  return `Ask.\n\n<!-- query\ntype: choice\nquestion: ${JSON.stringify(question)}\noptions:\n${options.join("")}default: 1\n-->\n\n`;
}

const MARKUP = "<img src=x onerror=document.title=1> [run](command:workbench.action.closeAllEditors)";

const FILES = {
  "ship/SKILL.md": SKILL,
  "markup.md": query(MARKUP, "<b>Bold</b>", "<script>document.title=1</script>"),
  "wide.md": query("どちらにしますか？", "日本語 👩‍💻", "cafe\u0301 שלום"),
  "five.md": query("Which one?", "A", "B", "C", "D", "E"),
  "chain.md": query("Which city?", "Oslo", "Lima", "Pune", "More…") + query("Which city?", "Kyiv", "Graz"),
  "many.md": Array.from({ length: 1000 }, (_, index) => query(`Is it number ${index + 1}?`, "Yes", "No")).join(""),
  "plain.md": "# Notes\n\n",
  "passing.md": query("Still here?", "Yes", "No"),
};

describe("the preview panel", function () {
  this.timeout(300_000);
  let editor, page, preview;

  const button = (name, within = preview) => within.getByRole("button", { name, exact: true });
  const tab = (name) => preview.getByRole("tablist", { name: "Agent" }).getByRole("tab", { name, exact: true });
  const card = (name) => preview.getByRole("region", { name });
  const subject = (name) => preview.getByRole("heading", { level: 2, name }).waitFor();
  const shows = (locator, pattern) => until(async () => assert.match(await locator.first().textContent(), pattern));
  const rowsOf = (within) => within.locator(".row").allTextContents();
  const cursor = (line) => page.locator(".statusbar").getByText(`Ln ${line},`).waitFor();

  async function keys(...names) {
    for (const name of names) await page.keyboard.press(name);
  }

  /** Shows the question on a line of a file, on Claude Code's tab, with nothing answered. */
  async function look(path, line = 1) {
    await editor.command("View: Focus First Editor Group");
    await editor.open(path);
    await page.locator(".tab", { hasText: `Questions: ${path}` }).waitFor();
    if (path === "plain.md") return;
    await editor.goTo(line);
    await button("Compare").click();
    await button("Question").click();
    await tab("Claude Code").click();
  }

  before(async () => {
    editor = await startEditor({ files: FILES, open: "ship/SKILL.md" });
    ({ page, preview } = editor);
    await editor.command("Skill Questions: Open Preview to the Side");
    await subject("How should the new version roll out?");
  });

  afterEach(async function () {
    if (this.currentTest.state === "failed")
      await editor.screenshot(`panel-${this.currentTest.title.replace(/\W+/g, "-")}`);
  });

  after(() => editor?.stop());

  it("follows the cursor, and a click goes back to the source", async () => {
    await editor.goTo(lineOf("name: region"));
    await subject("Confirm where this release goes.");
    await button("Previous question").click();
    await button("Which checks should run first? query · line " + (lineOf("type: multi-choice") - 1)).click();
    await cursor(lineOf("type: multi-choice") - 1);
    await keys("ArrowDown");
    await cursor(lineOf("type: multi-choice"));
  });

  it("updates as the author types, on the same page and at the same scroll position", async () => {
    await look("ship/SKILL.md", lineOf("question: How should"));
    await tab("Codex").click();
    await preview.getByText("Tool call").first().click();
    await preview.getByText("Tool call").last().click();
    const terminal = await preview.locator(".terminal").last().elementHandle();
    await terminal.evaluate(() => window.scrollTo(0, 120));
    await editor.command("View: Focus First Editor Group");
    await keys("End", "Backspace");
    await page.keyboard.type(" today?");
    await shows(card(/Plan.* dialog/), /roll out today\?/);
    assert.deepEqual(await terminal.evaluate((element) => [element.isConnected, window.scrollY]), [true, 120]);
    await editor.command("File: Revert File");
    await shows(card(/Plan.* dialog/), /roll out\?/);
  });

  it("answers a multi-choice with the mouse, and copies the call", async () => {
    await look("ship/SKILL.md", lineOf("type: multi-choice"));
    const claude = card(/Claude Code/);
    await shows(claude.getByRole("status"), /awaiting your answer/);
    for (const name of ["Unit tests", "Load test"]) {
      await claude.getByRole("checkbox", { name }).click();
      await claude.getByRole("checkbox", { name, checked: true }).waitFor();
    }
    await claude.getByRole("tab", { name: "Submit" }).click();
    await keys("Enter");
    await shows(claude.getByRole("status"), /^answered$/);
    await shows(claude.locator(".returned pre"), /"Which checks should run first\?"="Unit tests, Load test"/);

    await claude.getByText("Tool call").click();
    await button("Copy call").click();
    await until(async () => {
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(JSON.parse(/^AskUserQuestion\((.*)\)$/s.exec(copied)[1]).questions[0].multiSelect, true);
    });
    await button("Start again").click();
    await claude.getByRole("checkbox", { name: "Unit tests", checked: false }).waitFor();
  });

  it("answers a gather with the agent's own keys", async () => {
    await look("ship/SKILL.md", lineOf("<!-- gather"));
    await tab("Gemini CLI").click();
    const gemini = card(/Gemini CLI/);
    await gemini.getByRole("textbox", { name: /^Keys for/ }).focus();
    for (const answer of ["billing api", "ap-south-1", "OPS-7"]) {
      await page.keyboard.type(answer);
      await keys("Enter");
    }
    await keys("Enter");
    await shows(gemini.locator(".returned pre"), /billing api.*ap-south-1.*OPS-7/s);
  });

  it("shows Copilot's text and its dialog together, and takes a typed reply", async () => {
    await look("ship/SKILL.md");
    await tab("Copilot CLI").click();
    await card(/Copilot CLI [\d.]+ dialog/)
      .getByRole("radio", { name: "Canary" })
      .waitFor();
    const text = card(/Copilot CLI [\d.]+ text/);
    await text.getByRole("textbox").fill("9");
    await keys("Enter");
    await shows(text.getByRole("alert"), /9/);
    assert.equal(await text.getByRole("textbox").inputValue(), "9");
    await text.getByRole("textbox").fill("use defaults");
    await keys("Enter");
    await shows(text.getByRole("status"), /default applied/);
    await shows(text.getByRole("definition"), /Canary/);
  });

  it("works by keyboard, and never holds it captive", async () => {
    await look("ship/SKILL.md");
    const focused = preview.locator(":focus");
    await keys("ArrowLeft");
    await card(/claude\.ai/)
      .getByText("Not verified")
      .waitFor();
    await keys("Home");
    await card(/Claude Code/).waitFor();
    await keys("Tab", "Tab", "Tab");
    await shows(focused, /Tool call/);
    await keys("Shift+Tab", "ArrowDown");
    await until(async () => {
      const row = await preview.getByRole("radio", { name: "Blue-green" }).getAttribute("id");
      assert.equal(await focused.getAttribute("aria-activedescendant"), row);
    });
    await keys("Shift+Escape", "Tab");
    await shows(focused, /Tool call/);
    await keys("Shift+Tab", "Escape");
    await shows(card(/Claude Code/).getByRole("status"), /dismissed/);
    assert.equal(await focused.getAttribute("aria-label"), "Outcome");
  });

  it("compares the agents side by side", async () => {
    await look("ship/SKILL.md");
    await button("Compare").click();
    for (const agent of [/Claude Code/, /Copilot CLI/, /Codex [\d.]+/, /Plan/, /Gemini CLI/, /Cursor \/ Windsurf/]) {
      await shows(card(agent).locator(".screen"), /Blue-green/);
    }
  });

  it("walks the whole file to its payload, keeping earlier answers in view", async () => {
    await look("ship/SKILL.md");
    await button("Whole file").click();
    await preview.getByRole("radio", { name: "Blue-green" }).click();
    await preview.getByRole("checkbox", { name: "Unit tests" }).waitFor();
    await shows(preview.getByRole("definition"), /Blue-green/);
    await button("Skip").click();
    await preview.getByRole("radio", { name: "checkout-api" }).waitFor();
    await keys("1", "1", "1", "Enter");
    assert.equal(
      await card("Payload").locator("pre").textContent(),
      "[Elicitation complete]\nRollout: Blue-green | service: checkout-api | region: eu-west-1 | ticket: OPS-1423",
    );
  });

  it("follows a chain only when More… is picked", async () => {
    await look("chain.md");
    await button("Whole file").click();
    await preview.getByRole("radio", { name: "Lima" }).click();
    await shows(card("Payload"), /Which city\?: Lima/);
    await button("Start again").click();
    await preview.getByRole("radio", { name: "More…" }).click();
    await preview.getByRole("radio", { name: "Graz" }).click();
    await shows(card("Payload"), /complete\]\nWhich city\?: Graz/);
  });

  it("shows a rejection in place of the dialog, and leads to the fault", async () => {
    await look("five.md");
    await shows(card(/Claude Code/).getByRole("status"), /rejected/);
    assert.equal(await preview.getByRole("radio").count(), 0);
    await preview
      .getByRole("list", { name: "Problems" })
      .getByRole("button", { name: /option-count/ })
      .waitFor();
  });

  it("lines up wide characters and box lines, at the width that the author picks", async () => {
    await look("wide.md");
    await tab("Gemini CLI").click();
    await preview.getByLabel("Columns").fill("44");
    await until(async () => assert.equal((await rowsOf(preview))[0], `╭${"─".repeat(42)}╮`));
    const edges = await preview
      .locator(".row")
      .evaluateAll((rows) => rows.map((row) => row.lastElementChild.getBoundingClientRect().right));
    assert.ok(Math.max(...edges) - Math.min(...edges) < 1, `the right edge is ragged: ${edges}`);
    await preview.getByLabel("Columns").fill("");
    await until(async () => assert.ok((await rowsOf(preview))[0].length > 44));
  });

  it("keeps an author's HTML and command links as text, on every tab", async () => {
    await look("markup.md");
    for (const each of await preview.getByRole("tablist", { name: "Agent" }).getByRole("tab").all()) {
      await each.click();
      await subject(MARKUP);
      await shows(preview.locator(".screen"), /<b>Bold<\/b>/);
      assert.equal(await preview.locator(".app :is(img, a, b, script)").count(), 0);
    }
    const policy = await preview.locator("meta[http-equiv]").getAttribute("content");
    assert.match(policy, /^default-src 'none';/);
    assert.doesNotMatch(policy, /unsafe/);
  });

  it("reaches the last of 1,000 blocks, and lists only those nearby", async () => {
    await look("many.md", lineOf("number 1000?", FILES["many.md"]));
    await subject("Is it number 1000?");
    await button("Whole file").click();
    await button("Show more of the 970 below").waitFor();
  });

  it("says how to start in a file with no question, and inserts one", async () => {
    await look("ship/SKILL.md");
    await look("plain.md");
    await button("Insert a query").click();
    await card(/Claude Code/)
      .getByRole("radio")
      .first()
      .waitFor();
    await editor.command("File: Revert File");
    await subject("No questions in plain.md yet");
  });

  it("follows a closed file on disk, until it is deleted", async () => {
    await look("passing.md");
    await editor.command("View: Focus First Editor Group");
    await editor.command("View: Close All Editors in Group");
    await subject("Still here?");
    writeFileSync(join(editor.folder, "passing.md"), query("Changed on disk?", "Yes", "No"));
    await subject("Changed on disk?");
    rmSync(join(editor.folder, "passing.md"));
    await subject("passing.md is no longer there");
  });

  it("catches up after the language server is killed", async () => {
    await look("ship/SKILL.md", lineOf("question: How should"));
    process.kill(editor.languageServerPid(), "SIGKILL");
    await editor.command("View: Focus First Editor Group");
    await keys("End");
    await page.keyboard.type(" Now?");
    await subject("How should the new version roll out? Now?");
    assert.equal(await preview.locator(".stalled").textContent(), "");
    await editor.command("File: Revert File");
  });

  it("comes back after a reload, on the same question and tab", async () => {
    await look("ship/SKILL.md", lineOf("<!-- gather"));
    await tab("Gemini CLI").click();
    await card(/Gemini CLI/).waitFor();
    await Promise.all([page.waitForEvent("load"), editor.command("Developer: Reload Window", { asks: true })]);
    await subject("Confirm where this release goes.");
    await card(/Gemini CLI/).waitFor();
  });
});
