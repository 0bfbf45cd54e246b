import assert from "node:assert/strict";
import { assertFix, assertReports, problemsOf } from "../support/rules";
import { call, choices, options, query } from "./samples";

const FRONT_MATTER = "---\nname: demo\ndescription: Picks a plan.\n---\n";
const labelled = (label) => FRONT_MATTER + query({ list: options("Free", label) });
const levels = (text, settings) => problemsOf(text, settings).map(({ rule, severity }) => `${rule} ${severity}`);

const IN_CLAUDE = { path: ".claude/skills/demo/SKILL.md" };
const BOTH = { ...IN_CLAUDE, targets: ["claude-code", "opencode"] };

describe("OpenCode as a target", () => {
  const spaced = {
    "$5 plan": "$ 5 plan",
    '"$5 or $10.00"': '"$ 5 or $ 10.00"',
    "\\$5 plan": "$ 5 plan",
    "A \\\\$5 plan": "A $ 5 plan",
  };
  for (const [label, fixed] of Object.entries(spaced)) {
    it(`has ${label} fixed in a way that is right on Claude Code too`, () => {
      assertFix("substituted-text", labelled(label), labelled(fixed), BOTH);
      assertReports("substituted-text", labelled(fixed), IN_CLAUDE);
    });
  }

  it("has a price in a call fixed", () => {
    const priced = (label) => FRONT_MATTER + call(choices('"Free"', label));
    assertFix("substituted-text", priced('"$5 plan"'), priced('"$ 5 plan"'), BOTH);
  });

  it("makes the escape a fault only where it would load the file", () => {
    assert.match(
      assertReports("substituted-text", labelled("«\\$5» plan"), IN_CLAUDE)[0].message,
      /^OpenCode knows no/,
    );
    for (const elsewhere of [
      { ...IN_CLAUDE, targets: ["claude-code", "copilot-cli"] },
      { path: ".github/skills/demo/SKILL.md" },
      { path: ".claude/commands/demo.md" },
    ]) {
      assertFix("substituted-text", labelled("$5 plan"), labelled("\\$5 plan"), elsewhere);
      assertReports("substituted-text", labelled("\\$5 plan"), elsewhere);
    }
  });

  it("runs a command that follows no space", () => {
    assert.match(assertReports("substituted-text", labelled("KEY=«!`date`»"), BOTH)[0].message, /^OpenCode runs/);
    assertReports("substituted-text", labelled("Use `print«!` or `»write!`"), BOTH);
  });

  const own = {
    "substituted-text": labelled("KEY=!`date`"),
    "skill-not-loaded": labelled("Paid").replace("name: demo\n", ""),
  };
  for (const [rule, text] of Object.entries(own)) {
    it(`adds only an info of ${rule}, until it is named or the skill is in its folder`, () => {
      assert.deepEqual(levels(text, IN_CLAUDE), [`${rule} info`]);
      assert.deepEqual(levels(text, BOTH), [`${rule} warning`]);
      assert.deepEqual(levels(text, { path: ".opencode/skills/demo/SKILL.md" }), [`${rule} warning`]);
    });
  }
});
