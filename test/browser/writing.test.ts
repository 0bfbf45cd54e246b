import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sampleBlock } from "../../server/src/features/whole-blocks";
import { GUIDE_LINK } from "../../server/src/guide/pointer";
import { startEditor } from "../support/editor";
import { BAD_DEFAULT, FRONT_MATTER, GOOD, LABEL_AS_DEFAULT } from "../support/samples";
import { until } from "../support/until";

const FILES = {
  "two.code-workspace": JSON.stringify({ folders: [{ path: "one" }, { path: "other" }] }),
  "one/empty.md": "",
  "one/by-hand/SKILL.md": "",
  "one/whole/SKILL.md": FRONT_MATTER.replace("demo", "whole"),
  "one/demo/SKILL.md": FRONT_MATTER + GOOD,
  "one/inside.md": GOOD,
  "one/fix.md": LABEL_AS_DEFAULT,
  "one/colours.md": `${GOOD}\nplain: prose\n`,
  "other/closed.md": BAD_DEFAULT.replace("Which database?", "Which store?"),
};

const WHOLE = `${FILES["one/whole/SKILL.md"]}Ask where it runs.

<!-- query
type: choice
question: "Where does it run?"
options:
  - label: "Cloud"
    description: "On a server"
  - label: "Edge"
    description: "Near the user"
  - label: "Laptop"
    description: "On this machine"
default: 3
-->

1. Ask for the details.

   <!-- gather
   prompt: "Some details."
   fields:
     - name: "service"
       question: "Which service?"
       example: "api"
       required: false
     - name: "port"
       question: "Which port?"
       example: "8080"
   fallback: "Infer the answers from the repository."
   -->

   Ask what to check.

   <!-- query
   type: multi-choice
   question: What to check?
   options:
     - label: Lint
       description: Style
     - label: Test
       description: Behaviour
   default: 1
   -->`;

describe("writing in the installed extension, in an untrusted workspace with two roots", function () {
  this.timeout(300_000);
  let editor, page;

  before(async () => {
    editor = await startEditor({
      files: FILES,
      workspace: "two.code-workspace",
      open: "one/empty.md",
      untrusted: true,
      settings: { "security.workspace.trust.startupPrompt": "never" },
    });
    page = editor.page;
    await page.locator(".statusbar").getByText("Restricted Mode").waitFor();
  });

  afterEach(async function () {
    const { state, title } = this.currentTest;
    if (state === "failed") await editor.screenshot(`writing-${title.replace(/\W+/g, "-")}`);
  });

  after(() => editor?.stop());

  const suggestion = (text) => page.locator(".suggest-widget.visible .monaco-list-row", { hasText: text }).first();
  const source = (text) => page.locator(".editor-instance .view-line span span", { hasText: text }).first();
  const type = (text) => page.keyboard.type(text, { delay: 40 });
  /** A list that wrongly opens needs a moment to do so. */
  const settle = () => page.waitForTimeout(1500);

  async function savedAs(name, text) {
    await page.keyboard.press("Control+s");
    await until(() => assert.equal(readFileSync(join(editor.folder, name), "utf8"), text));
  }

  it("colours a block's YAML, and not the prose after it", async () => {
    await editor.open("colours.md");
    await page.getByText("Preview question").waitFor();
    const colourOf = (text) => source(text).evaluate((span) => getComputedStyle(span).color);
    await until(async () =>
      assert.equal(new Set([await colourOf(/^type$/), await colourOf("choice"), await colourOf("Ask")]).size, 3),
    );
    assert.equal(await colourOf("plain"), await colourOf("Ask"));
  });

  it("writes a block from nothing, with suggestions that open by themselves and never in prose", async () => {
    await editor.open("empty.md");
    await type("Ask which database to use.\n\n<!-- ");
    await suggestion("query").click();
    for (const text of ["Which database?", "Postgres", "For production", "SQLite", "For a laptop"]) {
      await type(text);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Escape");
    await editor.goTo(11, 9);
    await page.keyboard.press("Shift+End");
    await type(" ");
    await suggestion("SQLite").click();
    await savedAs(
      "one/empty.md",
      GOOD.replace("default: 1", "default: 2")
        .replace(/(question|label|description): (.*)/g, '$1: "$2"')
        .trimEnd(),
    );

    await page.keyboard.press("End");
    await type("\nh");
    await suggestion("header").waitFor();
  });

  it("leaves prose and a hand-typed block alone in a SKILL.md, where VS Code suggests at every letter", async () => {
    await page.keyboard.press("Escape");
    await editor.open("by-hand/SKILL.md");
    await type("gather");
    // A request just after a letter passes for typing. The save shows that the extension has had the last letter.
    await savedAs("one/by-hand/SKILL.md", "gather");
    await settle();
    assert.equal(await suggestion("gather").count(), 0);
    await page.keyboard.press("Control+Space");
    await suggestion("gather").waitFor();
    await page.keyboard.press("Escape");
    await type(" the facts, then run the query");
    await settle();
    await type("\n\n<!--");
    // VS Code adds the `>` only where it has coloured the lines above by then, so it is typed over whatever is there.
    await page.keyboard.press("Shift+End");
    await type(">");
    await page.keyboard.press("ArrowLeft");
    await type(" ");
    await source(/>$/).waitFor();
    await suggestion("multi-choice").waitFor();
    await type("query");
    await source(/>$/).waitFor({ state: "detached" });
    await suggestion("query").waitFor({ state: "hidden" });
    await type("\n");
    await suggestion("options").waitFor();
    await type("question: Is it a fact");
    await settle();
    await type("\n");
    const text = "gather the facts, then run the query\n\n<!-- query\nquestion: Is it a fact\n";
    await savedAs("one/by-hand/SKILL.md", text);
  });

  /** Types some keys, and takes the suggestion that they bring to the top. */
  async function accept(keys, label) {
    await type(keys);
    await page.locator(".suggest-widget.visible .monaco-list-row.focused", { hasText: label }).waitFor();
    await page.keyboard.press("Enter");
  }

  /** Types over a snippet's placeholders, and goes to the end of the last one's line. */
  async function fill(...texts) {
    await type(texts[0]);
    for (const text of texts.slice(1)) {
      await page.keyboard.press("Tab");
      await type(text);
    }
    await page.keyboard.press("Escape");
    await page.keyboard.press("End");
  }

  it("writes a whole skill by completion alone", async () => {
    await page.keyboard.press("Escape");
    await editor.open("whole/SKILL.md");
    await page.keyboard.press("Control+End");
    await accept("Ask where it runs.\n\n<!-- ", "query");
    await fill("Where does it run?", "Cloud", "On a server", "Laptop", "On this machine", "2");
    await editor.goTo(15, 99);
    await accept("\n- ", "Next option");
    await fill("Edge", "Near the user");

    await page.keyboard.press("Control+End");
    await accept("\n\n1. Ask for the details.\n\n   <!-- g", "gather");
    await fill("Some details.", "service", "Which service?", "api");
    await accept("\nr", "required");
    await accept("f", "false");
    await accept("\n- ", "Next field");
    await fill("port", "Which port?", "8080");

    await page.keyboard.press("Control+End");
    await type("\n\nAsk what to check.\n\n<!-- query");
    await source(/query\s*>$|^>$/).waitFor({ state: "detached" });
    await suggestion("query").waitFor({ state: "hidden" });
    await accept("\n", "type");
    await accept("m", "multi-choice");
    await accept("\nq", "question");
    await accept("What to check?\no", "options");
    await fill("Lint", "Style", "Test", "Behaviour");
    await accept("\nd", "default");
    await accept("", "Lint");
    await type("\n-->");
    await savedAs("one/whole/SKILL.md", WHOLE);
  });

  it("adds the guide with no fault left, and takes it back in one undo", async () => {
    const guide = join(editor.folder, "one/demo/references/asking-questions.md");
    await editor.open("demo/SKILL.md");
    await page.locator(".editor-instance .squiggly-info").waitFor({ state: "attached" });
    await editor.goTo(10, 8);
    await editor.openQuickFixes();
    await page.locator(".action-widget").getByText("Add the agent guide").waitFor();
    await page.keyboard.press("Enter");
    await source("Before").waitFor();
    await savedAs("one/demo/SKILL.md", `${FRONT_MATTER}${GUIDE_LINK}\n\n${GOOD}`);
    await until(() => assert.match(readFileSync(guide, "utf8"), /Self-test/));
    await settle();
    await page.locator(".editor-instance [class*=squiggly-]").first().waitFor({ state: "detached" });

    await page.keyboard.press("Control+z");
    await source("Before").waitFor({ state: "detached" });
    await until(() => assert.ok(!existsSync(guide)));
    await savedAs("one/demo/SKILL.md", FRONT_MATTER + GOOD);
  });

  it("inserts a block below the one that the cursor is in", async () => {
    await editor.open("inside.md");
    await editor.goTo(7, 5);
    await editor.command("Skill Questions: Insert a Gather Block");
    await source("fallback").waitFor();
    await savedAs("one/inside.md", `${GOOD}\n${sampleBlock("gather")}\n`);
  });

  it("shows a fault, links its rule, and fixes it from the light bulb", async () => {
    await page.keyboard.press("Escape");
    await editor.open("fix.md");
    await page.locator(".squiggly-error").waitFor({ state: "attached" });
    await editor.goTo(11, 12);
    await editor.command("Show or Focus Hover");
    const link = page.locator(".monaco-hover a", { hasText: "invalid-default" });
    await link.click();
    await editor.preview.getByRole("heading", { name: "invalid-default" }).waitFor();
    await editor.command("View: Close Editor");

    await editor.open("fix.md");
    // The cursor is back where it was, and only a move brings the light bulb.
    await editor.goTo(11, 13);
    await editor.openQuickFixes();
    await page
      .locator(".action-widget")
      .getByText(/^Silence/)
      .first()
      .waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".squiggly-error").waitFor({ state: "detached" });
    await savedAs("one/fix.md", GOOD);
  });

  it("checks the other root into the Problems panel", async () => {
    await editor.command("Skill Questions: Check Workspace");
    await page.locator(".markers-panel .monaco-list-row", { hasText: "closed.md" }).waitFor();
  });

  it("lists every question in the Explorer, and opens its preview", async () => {
    await page.getByRole("button", { name: /^Explorer Section/ }).click();
    await page.getByRole("button", { name: "Skill Questions Section" }).click();
    await page.getByRole("treeitem", { name: /Which store\?/ }).click();
    await editor.preview.getByText("Which store?").first().waitFor();
  });

  it("makes a new skill that has nothing to report", async () => {
    await editor.command("Skill Questions: New Skill", { asks: true });
    await editor.palette.locator(".label-name").getByText("one", { exact: true }).click();
    await editor.palette.getByText("Its name").waitFor();
    await type("notes\n");
    await editor.palette.getByText(".claude/skills").click();
    await source("How long should the summary be?".replaceAll(" ", "\u00a0")).waitFor();
    const guide = readFileSync(join(editor.folder, "one/.claude/skills/notes/references/asking-questions.md"), "utf8");
    assert.match(guide, /## 2\. Self-test/);
  });
});
