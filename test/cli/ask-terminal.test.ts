import assert from "node:assert/strict";
import { fileOf, inTerminal, queryBlock, SHIP } from "./ask-support";

const asking = (question) => new RegExp(`${question}[^✔]*awaiting your answer ›$`);

describe("ask, on a terminal", () => {
  it("takes keys and typed replies, asks again after a bad one, and lets a question be skipped", () =>
    inTerminal(["ask", SHIP, "--format", "json"], async ({ sees, press, type, screen, ends }) => {
      await sees(asking("❯ 1. Canary"));
      type("9");
      await sees(/^ {2}1\. Canary[^]*› 9$/m);
      press("Enter");
      await sees(asking("9 is out of range"));
      press("Down", "Enter");
      await sees(asking("✔ Rollout: Blue-green[^]*Which checks"));
      press("Space", "Down", "Down", "Space");
      await sees(/1\. \[ \] Unit tests[^]*❯ 3\. \[x\] Load test/);
      press("Enter");
      await sees(asking("Which service"));
      type("apx");
      press("BSpace", "i", "Enter");
      await sees(asking("Which region"));
      press("Tab");
      await sees(asking("Which change ticket"));
      press("Enter");
      const { status, stdout } = await ends();
      assert.deepEqual(JSON.parse(stdout).answers, [
        { key: "Rollout", value: "Blue-green", source: "chosen" },
        { key: "Checks", value: ["Smoke tests", "Load test"], source: "chosen" },
        { key: "service", value: "api", source: "typed" },
        { key: "ticket", value: "", source: "defaulted" },
      ]);
      assert.doesNotMatch(screen(), /awaiting your answer|out of range/);
      assert.equal(status, 0);
    }));

  it("keeps replies that are typed ahead, and applies the defaults after Ctrl-D", () =>
    inTerminal(["ask", SHIP], async ({ sees, press, type, ends }) => {
      await sees(asking("roll out"));
      type("3\r\nskip\r\napi\r\n");
      press("C-d");
      assert.match((await ends()).stdout, /^Rollout: In place \| service: api \| region: \[instruction\] /m);
    }));

  it("stops on a Ctrl-C that comes right after Esc", () =>
    inTerminal(["ask", SHIP], async ({ sees, press, ends }) => {
      await sees(asking("roll out"));
      press("Escape", "C-c");
      assert.equal((await ends()).status, 3);
    }));

  it("stops with status 3 on Ctrl-C, reports the answers so far, and gives the terminal back", () =>
    inTerminal(["ask", SHIP], async ({ sees, press, screen, ends }) => {
      await sees(asking("roll out"));
      press("Enter");
      await sees(asking("Which checks"));
      press("C-c");
      const { status, stdout, modes } = await ends();
      assert.equal(stdout, "[Elicitation incomplete]\nRollout: Canary\n[Awaiting input] Checks\n");
      assert.match(screen("-J"), /awaiting your answer to "Which checks should run first\?"/);
      assert.match(modes, / icanon .* echo /s);
      assert.equal(status, 3);
    }));

  it("keeps the focus of a long menu in view", () => {
    const labels = Array.from({ length: 30 }, (_, index) => `Item ${index + 1}`);
    const play = async ({ sees, press, screen, ends }) => {
      await sees(asking("30 options in all"));
      press("Up");
      await sees(asking("❯ 30. Item 30"));
      assert.equal(screen().match(/awaiting your answer/g).length, 1);
      press("Enter");
      assert.match((await ends()).stdout, /Which\?: Item 30/);
    };
    return inTerminal(["ask", fileOf(queryBlock("Which?", labels))], play, { rows: 12 });
  });

  it("asks again in plain lines on a terminal that cannot redraw", () => {
    const play = async ({ sees, type, ends }) => {
      await sees(/awaiting your answer/);
      type("5\r");
      await sees(/5 is out of range/);
      type("2\r");
      assert.match((await ends()).stdout, /Go\?: B/);
    };
    return inTerminal(["ask", fileOf(queryBlock("Go?", ["A", "B"]))], play, { env: ["TERM=dumb"] });
  });
});
