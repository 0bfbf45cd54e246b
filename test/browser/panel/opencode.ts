import assert from "node:assert/strict";
import { button, card, editor, keys, look, page, preview, SHIP, shows } from "./support";

export function describeOpenCode() {
  it("takes a multi-choice by mouse, through its Confirm tab", async () => {
    await look(SHIP, "type: multi-choice", "OpenCode");
    const dialog = card(/OpenCode [\d.]+ dialog/);
    for (const name of ["Load test", "Unit tests"]) {
      await dialog.getByRole("checkbox", { name }).click();
      await dialog.getByRole("checkbox", { name, checked: true }).waitFor();
    }
    const tick = dialog.getByText("Load test", { exact: true }).first();
    assert.equal(await tick.evaluate((each) => getComputedStyle(each).color), "rgb(127, 216, 143)");
    await dialog.getByRole("tab", { name: "Confirm" }).click();
    await dialog.getByRole("button", { name: "Submit" }).click();
    await shows(dialog.locator(".returned pre"), /"Which checks should run first\?"="Load test, Unit tests"/);
  });

  it("walks the whole file, dialog by dialog", async () => {
    await look(SHIP, "<!-- query", "OpenCode");
    await button("Whole file").click();
    await preview.getByRole("radio", { name: "Blue-green" }).click();
    await preview.getByRole("checkbox", { name: "Load test" }).click();
    await editor.screenshot("panel-opencode-walk");
    await keys("Tab", "Enter");
    await preview.getByRole("checkbox", { name: "Load test" }).waitFor({ state: "detached" });
    await page.keyboard.type("\nbilling\n\nap-south-1\n\nOPS-7\n\n");
    await shows(
      card("Payload").locator("pre"),
      /^\[Elicitation complete\]\nRollout: Blue-green \| Checks: Load test \| service: billing \| region: ap-south-1 \| ticket: OPS-7$/,
    );
  });

  it("takes a gather by keyboard, with a field passed over", async () => {
    await look(SHIP, "<!-- gather", "OpenCode");
    const dialog = card(/OpenCode [\d.]+ dialog/);
    await dialog.getByRole("textbox", { name: /^Keys for/ }).focus();
    await page.keyboard.type("\nbilling api\n\nap-south-1\n");
    await keys("Tab", "Enter");
    await shows(dialog.locator(".returned pre"), /="billing api", .*="ap-south-1", .*="Unanswered"\./);
    assert.deepEqual((await dialog.getByRole("definition").allTextContents()).slice(0, 2), [
      "billing api",
      "ap-south-1",
    ]);
  });
}
