import assert from "node:assert/strict";
import { until } from "../../support/until";
import {
  button,
  cursor,
  editor,
  keys,
  lineOf,
  look,
  MARKUP,
  open,
  page,
  preview,
  shows,
  toEditor,
  WIZARD,
} from "./support";
import { begin, pick } from "./wizard";

const map = () => preview.getByRole("group", { name: "Map of the questions" });
const node = (name) => map().getByRole("button", { name });
const lists = (selector, texts) =>
  until(async () => assert.deepEqual(await map().locator(`${selector} .words`).allTextContents(), texts));

export function describeMap() {
  it("lights the path of the walk, which outlives the look", async () => {
    await begin("Claude Code");
    await pick(/What is the service called\?/, "checkout-api");
    await pick(/Which port/, "8080");
    await pick(/Where should/, "Virtual machine");
    await button("Map").click();
    await lists(".node.lit", [
      "What is the service called?",
      "Which port does {service} listen on?",
      "Where should {service} run?",
      "How large a machine does {service} need?",
    ]);
    await lists(".label.lit", ["Virtual machine"]);
    await editor.screenshot("panel-map");
    await button("Back to the walk").click();
    await shows(preview.locator(".walk > ol > li.current"), /How large a machine/);
  });

  it("goes to the source by click and by keyboard, and marks the question at the cursor", async () => {
    await look(WIZARD);
    await button("Map").click();
    await node(/roll out/).click();
    await cursor(lineOf("name: rollout", WIZARD) - 1);
    await lists("[aria-current]", ["How should {service} roll out?"]);
    await node(/roll out/).focus();
    await keys("End", "ArrowUp", "Enter");
    await cursor(lineOf("name: build", WIZARD) - 1);
    assert.match(await node(/^Where should/).getAttribute("aria-description"), /^Container: Which cluster/);
  });

  it("follows an edit that leaves a question never asked", async () => {
    await look(WIZARD);
    await button("Map").click();
    await toEditor();
    await editor.goTo(lineOf("hosting: Container", WIZARD), 99);
    await page.keyboard.insertText("s");
    await node(/^Which cluster.*Never asked/).waitFor();
    await editor.screenshot("panel-map-never");
    await editor.command("File: Revert File");
    await lists(".node.never", []);
  });

  it("keeps an author's markup as text", async () => {
    await look("markup.md");
    await button("Map").click();
    await lists(".node", [MARKUP]);
  });

  it("draws a part of a long file, and says which", async () => {
    await button("Map").click();
    await open("many.md");
    await editor.goTo(1);
    await shows(preview.getByRole("navigation"), /Only questions 1 to 50 are drawn/);
    await button("Later questions").click();
    await shows(map(), /50 above.*number 51\?.*number 100\?.*900 below/);
    await button("Question").click();
  });
}
