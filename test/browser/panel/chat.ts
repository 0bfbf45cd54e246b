import assert from "node:assert/strict";
import { until } from "../../support/until";
import { button, card, editor, keys, look, page, preview, SHIP, shows } from "./support";

const chat = () => card(/Copilot Chat/);
const row = (name, checked) => chat().getByRole("checkbox", { name, checked });
const answer = (selected, freeText, skipped = false) => ({ selected, freeText, skipped });

function returns(answers) {
  return until(async () =>
    assert.equal(await chat().locator(".returned pre").textContent(), JSON.stringify({ answers })),
  );
}

export function describeChat() {
  it("takes a multi-choice by mouse and by keys", async () => {
    await look(SHIP, "type: multi-choice", "Copilot Chat");
    await row("Unit tests", true).click();
    await row("Unit tests", false).waitFor();
    await keys("ArrowDown", "ArrowDown", "Space", "4", "4", "5");
    await page.keyboard.type("Lint 2");
    await keys("Shift+Enter", "x", "Shift+Tab", "1");
    await row("Unit tests", true).waitFor();
    await editor.screenshot("panel-copilot-chat");
    await button("Submit").click();
    await returns({ Checks: answer(["Unit tests", "Smoke tests", "Load test"], "Lint 2\nx") });
    await shows(chat().getByRole("status"), /^answered$/);
  });

  it("takes a gather, and keeps a field's text while another is in view", async () => {
    await look(SHIP, "<!-- gather", "Copilot Chat");
    await chat().getByRole("textbox").click();
    await page.keyboard.type("billing\nap-south-1");
    await keys("Alt+p");
    await page.keyboard.type(" api");
    await button("Next (Alt+N)").click();
    await keys("Enter", "Enter");
    await returns({ Service: answer([], "billing api"), Region: answer([], "ap-south-1"), Ticket: answer([], "") });
    await chat().locator(".outcome:focus").waitFor();
  });

  it("drops the answers already given on Esc", async () => {
    await look(SHIP, "<!-- gather", "Copilot Chat");
    await chat().getByRole("textbox").click();
    await page.keyboard.type("billing\n");
    await keys("Escape");
    const skipped = answer([], null, true);
    await returns({ Service: skipped, Region: skipped, Ticket: skipped });
  });

  it("walks the whole file, card by card", async () => {
    await look(SHIP, "<!-- query", "Copilot Chat");
    await button("Whole file").click();
    await preview.getByRole("radio", { name: "Blue-green" }).click();
    await preview.getByRole("checkbox", { name: "Load test" }).click();
    await editor.screenshot("panel-copilot-chat-walk");
    await button("Submit").click();
    await preview.getByRole("checkbox", { name: "Load test" }).waitFor({ state: "detached" });
    await page.keyboard.type("billing\nap-south-1\nOPS-7\n");
    await shows(
      card("Payload").locator("pre"),
      /^\[Elicitation complete\]\nRollout: Blue-green \| Checks: Unit tests, Smoke tests, Load test \| service: billing \| region: ap-south-1 \| ticket: OPS-7$/,
    );
  });

  it("makes no element of an author's tag, and no link of a command", async () => {
    await look("markup.md", "<!-- query", "Copilot Chat");
    await chat().getByRole("radio", { name: "<b>Bold</b>", checked: true }).waitFor();
    await shows(chat().locator(".chat-question"), /^<img [^>]*> run$/);
    assert.equal(await chat().locator(".chat-card :is(img, a, b, script, .chat-link)").count(), 0);
  });
}
