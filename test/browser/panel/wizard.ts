import assert from "node:assert/strict";
import { button, card, editor, keys, look, preview, shows, startAgain, WIZARD } from "./support";

const current = () => preview.locator(".walk > ol > li.current");
const payload = () => card("Payload").locator("pre").textContent();

export async function pick(question, name) {
  await shows(current(), question);
  await current().getByRole("radio", { name }).first().click();
}

export async function begin(agent) {
  await look(WIZARD, "<!-- gather", agent);
  await button("Whole file").click();
  await startAgain();
}

export function describeWizard() {
  it("goes down the container's branch on Claude Code", async () => {
    await begin("Claude Code");
    await pick(/What is the service called\?/, "checkout-api");
    await pick(/Which port does checkout-api listen on\?/, "8080");
    await pick(/Where should checkout-api run\?/, "Container");
    await shows(current(), /\[Found option 1\].*stand-ins.*kubectl/s);
    await editor.screenshot("panel-wizard-stand-ins");
    await pick(/Which cluster/, "New cluster");
    await pick(/How should checkout-api roll out\?/, "All at once");
    await shows(card("Condition"), /The repo has a Dockerfile/);
    await editor.screenshot("panel-wizard-sentence");
    await keys("Enter");
    await pick(/use the Dockerfile/, "Replace it");
    await pick(/Create the resources/, "Create them");
    assert.equal(
      await payload(),
      "[Elicitation complete]\nservice: checkout-api | port: 8080 | hosting: Container | target: New cluster | " +
        "rollout: All at once | build: Replace it | confirm: Create them",
    );
  });

  it("goes down the serverless branch, and says what was not asked", async () => {
    await begin("Claude Code");
    await pick(/What is the service called\?/, "checkout-api");
    await pick(/Which port/, "Use defaults");
    await pick(/Where should/, "Serverless");
    await button("It is false").click();
    await pick(/Create the resources/, "Plan only");
    assert.equal(
      await payload(),
      "[Elicitation complete]\nservice: checkout-api | port: 8080 | hosting: Serverless | confirm: Plan only",
    );
    assert.equal(await preview.locator(".walk > ol > li.not-asked").count(), 4);
    await shows(preview.locator(".not-asked"), /Not asked: it comes only if hosting is "Container"\./);
    await editor.screenshot("panel-wizard-payload");
  });
}
