import assert from "node:assert/strict";
import { until } from "../../support/until";
import { button, card, keys, look, page, preview, SHIP, shows } from "./support";

export function describePlaying() {
  it("takes a multi-choice by mouse, and shows what the model gets back", async () => {
    await look(SHIP, "type: multi-choice");
    const claude = card(/Claude Code/);
    await shows(claude.getByRole("status"), /awaiting your answer/);
    for (const name of ["Unit tests", "Load test"]) {
      await claude.getByRole("checkbox", { name }).click();
      await claude.getByRole("checkbox", { name, checked: true }).waitFor();
    }
    await button("Submit").click();
    await shows(claude.getByRole("status"), /^answered$/);
    await shows(claude.locator(".returned pre"), /"Which checks should run first\?"="Unit tests, Load test"/);
    await button("Start again").click();
    await claude.getByRole("checkbox", { name: "Unit tests", checked: false }).waitFor();
  });

  it("copies the call", async () => {
    await look(SHIP, "type: multi-choice");
    await preview.getByText("Tool call").click();
    await button("Copy call").click();
    await until(async () => {
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(JSON.parse(/^AskUserQuestion\((.*)\)$/s.exec(copied)[1]).questions[0].multiSelect, true);
    });
  });

  it("takes a gather with the agent's own keys", async () => {
    await look(SHIP, "<!-- gather", "Gemini CLI");
    const gemini = card(/Gemini CLI/);
    await gemini.getByRole("textbox", { name: /^Keys for/ }).focus();
    await page.keyboard.type("billing api\nap-south-1\nOPS-7\n\n");
    await shows(gemini.locator(".returned pre"), /billing api.*ap-south-1.*OPS-7/s);
  });

  it("shows Copilot's dialog with the text beneath it, and takes a typed reply", async () => {
    await look(SHIP, "<!-- query", "Copilot CLI");
    const [text, dialog] = [card(/Copilot CLI [\d.]+ text/), card(/Copilot CLI [\d.]+ dialog/)];
    await dialog.getByRole("radio", { name: "Canary" }).waitFor();
    assert.ok((await dialog.boundingBox()).y < (await text.boundingBox()).y);
    await shows(text, /what an agent with no tool shows/);
    await text.getByRole("textbox").fill("9");
    await keys("Enter");
    await shows(text.getByRole("alert"), /9 is out of range/);
    assert.equal(await text.getByRole("textbox").inputValue(), "9");
    await text.getByRole("textbox").fill("use defaults");
    await keys("Enter");
    await shows(text.getByRole("status"), /default applied/);
    await shows(text.getByRole("definition"), /Canary/);
  });

  it("works by keyboard, and never holds it captive", async () => {
    await look(SHIP);
    const focused = preview.locator(":focus");
    await keys("ArrowLeft");
    await shows(card(/claude\.ai/), /Not verified/);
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
    await shows(focused, /Start again/);
    await keys("Shift+Tab", "Escape");
    await shows(card(/Claude Code/).getByRole("status"), /dismissed/);
    assert.equal(await focused.getAttribute("aria-label"), "Outcome");
  });

  it("walks the whole file to its payload, keeping earlier answers in view", async () => {
    await look(SHIP);
    await button("Whole file").click();
    await shows(preview.locator(".walk"), /roll out\?.*Load test.*Which service\?/s);
    await preview.getByRole("radio", { name: "Blue-green" }).click();
    await preview.getByRole("checkbox", { name: "Unit tests" }).waitFor();
    await shows(preview.getByRole("definition"), /Blue-green/);
    await button("Skip").click();
    await preview.getByRole("radio", { name: "checkout-api" }).waitFor();
    await keys("Enter", "Enter", "Enter", "Enter");
    assert.equal(
      await card("Payload").locator("pre").textContent(),
      "[Elicitation complete]\nRollout: Blue-green | service: checkout-api | region: eu-west-1 | ticket: OPS-1423",
    );
  });

  it("answers one question on a double click", async () => {
    await look("twice.md", "<!-- query", "Codex");
    await button("Whole file").click();
    await preview.getByRole("radio", { name: "No" }).dblclick();
    await button("Skip").dblclick();
    assert.deepEqual(
      await preview.locator(".walk > ol > li").evaluateAll((all) => all.map((each) => each.classList[0])),
      ["answered", "skipped", "current"],
    );
  });

  it("takes the keys on a click while text is selected", async () => {
    await look("twice.md");
    await preview.getByRole("heading", { level: 3 }).dblclick({ position: { x: 10, y: 8 } });
    assert.equal(await preview.locator(".app").evaluate(() => String(getSelection()).trim()), "Claude");
    await preview.getByText("Click to answer").click();
    await keys("ArrowDown", "Enter");
    await shows(preview.getByRole("definition"), /^No$/);
  });

  it("takes unticking both defaults for an answer", async () => {
    await look("both.md", "<!-- query", "Copilot CLI");
    for (const name of ["Unit", "Lint"]) await preview.getByRole("checkbox", { name }).click();
    await keys("Enter");
    await shows(preview.getByRole("definition"), /^none$/);
  });

  it("does not call a walk complete past a rejected question", async () => {
    await look("few/steps.md", "<!-- query", "Gemini CLI");
    await button("Whole file").click();
    await preview.getByRole("radio", { name: "Large" }).click();
    await shows(card("Payload"), /rejects 1 step.*\[Elicitation incomplete\]\nWhich size\?: Large\n/s);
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
}
