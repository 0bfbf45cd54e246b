import assert from "node:assert/strict";
import {
  button,
  card,
  editor,
  keys,
  lineOf,
  look,
  open,
  page,
  preview,
  SHIP,
  shows,
  subject,
  tab,
  toEditor,
} from "./support";

export function describeKeeping() {
  const radio = (name) => preview.getByRole("radio", { name });
  const payload = () => card("Payload").locator("pre").textContent();

  async function selectLines(first, count) {
    await toEditor();
    await editor.goTo(first);
    await keys(...Array(count).fill("Shift+ArrowDown"));
  }

  it("keeps each answer with its question and label, as options move and blocks go", async () => {
    await look("edited.md");
    await button("Whole file").click();
    for (const name of ["Blue-green", "Keep", "Drop"]) await radio(name).click();
    const answers = "How should it roll out?: Blue-green | What of the logs?: Keep | What of the data?: Drop";
    assert.equal(await payload(), `[Elicitation complete]\n${answers}`);

    await selectLines(lineOf("Blue-green", "edited.md"), 2);
    await editor.command("Move Line Up");
    await editor.command("Move Line Up");
    await selectLines(lineOf("the logs?", "edited.md") - 4, 13);
    await keys("Delete");
    await subject("What of the data? query · line 16");
    assert.equal(await payload(), `[Elicitation complete]\n${answers.replace("What of the logs?: Keep | ", "")}`);

    await editor.goTo(lineOf("Canary", "edited.md"), 'label: "Blue'.length + 5);
    await page.keyboard.type("r");
    await radio("Bluer-green").waitFor();
    await editor.command("File: Revert File");
    await shows(card("Payload"), /Blue-green \| What of the logs\?: Keep/);
  });

  it("keeps answers through a look at another field, tab, view and file", async () => {
    await look(SHIP, "name: service", "Gemini CLI");
    await preview.getByRole("textbox", { name: /^Keys for/ }).focus();
    await page.keyboard.type("billing\n");
    await toEditor();
    await editor.goTo(lineOf("name: ticket"));
    await shows(preview.locator(".screen"), /OPS-1423/);
    await tab("Codex").click();
    await open("twice.md");
    await button("Whole file").click();
    await tab("Gemini CLI").click();
    await radio("No").click();

    await open(SHIP);
    await button("Question").click();
    await preview.getByRole("textbox", { name: /^Keys for/ }).focus();
    await page.keyboard.type("OPS-7\n\n");
    await shows(preview.locator(".returned pre"), /billing.*OPS-7/s);
    await open("twice.md");
    await button("Whole file").click();
    await shows(preview.getByRole("definition"), /^No$/);
  });
}
