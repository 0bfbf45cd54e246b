// What users stored with the first release, and what it made of that. Nothing in the samples may change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { found, run } from "../support/cli";
import { folderWith } from "../support/folder";

const CONFIG = `{
  // A comment, and a comma at the end.
  "$schema": "./config.schema.json",
  "platforms": ["claude-code", "copilot-cli", "codex", "codex-plan", "gemini-cli", "cursor", "windsurf", "copilot-chat", "claude-ai"],
  "rules": { "default-not-first": "warning", "missing-prose": "off" },
  "include": ["*.txt"],
  "ignore": ["drafts/**", "!drafts/kept.md"],
}
`;

const SKILL = `---
name: deploy
description: Deploys a service.
---

<!-- skill-questions-disable-file header-length -- it is our product's name -->

Before you act on a \`query\` or \`gather\` comment or a \`QUESTIONS\` array, read [how to ask it](references/asking-questions.md).

<!-- query
type: choice
header: Acme Cloud region
question: "Where should {it} run?"
options:
  - label: Europe
    description: >-
      Close to
      the team
  - { label: 1.10, description: 'It''s a number' }
default: 2
-->

1. Ask for the checks.

   <!-- query
   type: multi-choice
   question: Which checks?
   options:
   - label: No
     description: &same Nothing
   - label: C# tools
     description: *same
   default: [1, 2]
   -->

<!-- skill-questions-disable-next missing-default -->
<!-- gather
prompt: Confirm the target.
fields:
  # The ticket may wait.
  - name: service
    question: Which service?
    example: checkout
  - name: ticket
    question: Which ticket?
    example: 007
    required: false
-->
`;

describe("what version 1 stored", () => {
  const broken = "<!-- query\nquestion: Which?\ntype: choice\n-->\n";
  const folder = folderWith({
    ".skill-questions.json": CONFIG,
    "deploy/SKILL.md": SKILL,
    "deploy/references/asking-questions.md": readFileSync("test/guide/released/asking-questions-1.md"),
    "drafts/left.md": broken,
    "drafts/kept.md": broken,
    "notes.txt": broken,
  });

  it("is checked as its config and its comments say", () => {
    assert.deepEqual(found(folder), [
      "deploy/SKILL.md default-not-first",
      "drafts/kept.md missing-field",
      "notes.txt missing-field",
    ]);
  });

  it("asks the same questions, under the same keys", () => {
    const { status, stdout } = run(folder, ["ask", "deploy/SKILL.md"], "\n\napi\n\n");
    assert.equal(
      stdout,
      "[Elicitation complete]\nAcme Cloud region: 1.10 | Which checks?: No, C# tools | service: api | ticket: \n",
    );
    assert.equal(status, 0);
  });
});
