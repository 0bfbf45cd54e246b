import assert from "node:assert/strict";
import { assertFix, assertReports, faultsOf, fixed } from "../support/rules";
import { call, choices, field, gather, options, query, SKILL } from "./samples";

const BLOCK = query().replace("Ask first.\n\n", "");
const MARKED = BLOCK.replace("query", "«query»");
const marked = (text) => text.replace("query", "«query»");

describe("missing-prose", () => {
  it("takes prose above or below, in the same section", () => {
    for (const text of [
      `# Store\n\nAsk.\n${BLOCK}`,
      `# Store\n${BLOCK}\n- Redis is faster.`,
      `询问用户。\n\n${BLOCK}\n${BLOCK}`,
    ])
      assertReports("missing-prose", text);
  });

  it("does not take a heading, a comment, a tag, code or front matter for prose", () => {
    const around = [
      ["Text.\n\n# Store\n", "\n# Next\n\nText."],
      ["<!-- a note -->\n", ""],
      ["<step>\n", "</step>"],
      ["```sh\nls\n```\n", "---\n"],
      ["---\nname: a\n---\n", ""],
    ];
    for (const [above, below] of around) assertReports("missing-prose", above + MARKED + below);
  });

  it("warns once for a run of blocks", () => assertReports("missing-prose", `${MARKED}\n${BLOCK}`));

  it("writes the question below the block, inside its quote", () => {
    const prose = "\n**Which store?**\n\n1. **Redis** (default) — Use it\n2. **SQLite** — Use it\n";
    assertFix("missing-prose", `${BLOCK}# Next\n`, `${BLOCK}${prose}\n# Next\n`);
    const quoted = (text) => text.replace(/^(?=.)/gm, "> ").replace(/\n\n/g, "\n>\n");
    assertFix("missing-prose", quoted(BLOCK), quoted(BLOCK + prose));
  });

  it("writes an author's markup as text", () => {
    const text = query({ head: 'question: "<b>Bold</b> *or* [this](x) &amp; `<i>`?"' }).replace("Ask first.", "");
    assert.ok(fixed("missing-prose", text).includes("**\\<b>Bold\\</b> \\*or\\* [this\\](x) \\&amp; `<i>`?**"));
  });
});

describe("separate-section", () => {
  it("notes blocks heaped under a heading that names no step", () =>
    assertReports("separate-section", `## Deploy\n\nGo.\n\n## Questions\n\nAsk these.\n\n${MARKED}\n${BLOCK}`));

  it("leaves one block, a step and a file's title alone", () => {
    assertReports("separate-section", `## Deploy\n\nGo.\n\n## Questions\n\n${query()}`);
    assertReports("separate-section", `## Deploy\n\nGo.\n\n## Pick a store\n\n${query()}\n${BLOCK}\n${BLOCK}`);
    assertReports("separate-section", `# Questions\n\n${query()}\n## More\n\n${query()}`);
  });
});

describe("gather-size", () => {
  const fields = (names) => gather({ fields: [...names].map((name) => field(name)).join("\n") });

  it("notes a fifth field", () => {
    assertReports("gather-size", fields("abcd"));
    assertReports("gather-size", fields("abcde").replace("fields", "«fields»"));
  });
});

describe("hidden-from-agent", () => {
  for (const path of ["CLAUDE.md", "/repo/app/CLAUDE.local.md", "AGENTS.md", ".claude/rules/db/style.md"]) {
    it(`warns in ${path}`, () => assertReports("hidden-from-agent", marked(query()), { path }));
  }

  it("is silent in a list item, in other files, and without Claude Code", () => {
    assertReports("hidden-from-agent", `- Ask.\n\n${BLOCK.replace(/^(?=.)/gm, "  ")}`, { path: "CLAUDE.md" });
    assertReports("hidden-from-agent", query(), { path: "NOT-CLAUDE.md" });
    assertReports("hidden-from-agent", query(), { path: "AGENTS.md", targets: ["codex"] });
  });
});

describe("cannot-ask", () => {
  const FORK = "---\nname: demo\ncontext: fork\n---\n\n";

  it("warns in a subagent, a forked skill and that skill's other files", () => {
    assertReports("cannot-ask", marked(query()), { path: "/repo/.claude/agents/planner.md" });
    assertReports("cannot-ask", FORK.replace("fork", '"fork" # apart') + marked(query()), SKILL);
    assertReports("cannot-ask", marked(query()), { path: "skills/demo/references/a.md", skill: { text: FORK } });
  });

  it("is silent in the foreground, for another agent's tool, and in documentation", () => {
    assertReports("cannot-ask", `${FORK}ask_user({ question: "Which?", choices: ["A", "B"] })\n`, SKILL);
    assertReports("cannot-ask", query(), { path: "docs/agents/planner.md" });
    assertReports("cannot-ask", `${query()}\ncontext: fork\n`, SKILL);
  });
});

describe("substituted-text", () => {
  const labelled = (label) => query({ list: options("Free", label) });
  const ESCAPING = { ...SKILL, targets: ["claude-code", "copilot-cli"] };

  const escapes = {
    "$5 plan": "\\$5 plan",
    "'$5 or $10'": "'\\$5 or \\$10'",
    '"It\'s $5"': "'It''s \\$5'",
    "Run !`ls` now": "Run ! `ls` now",
  };
  for (const [label, escaped] of Object.entries(escapes)) {
    it(`escapes ${label}`, () => {
      assertFix("substituted-text", labelled(label), labelled(escaped), ESCAPING);
      assert.deepEqual(faultsOf(labelled(escaped), ESCAPING), []);
    });
  }

  it("holds Claude Code only to the arguments that a skill may be given", () => {
    const claude = { ...SKILL, targets: ["claude-code"] };
    assertReports("substituted-text", labelled("About $200"), claude);
    assert.match(assertReports("substituted-text", labelled("About «$2»"), claude)[0].message, /Claude Code.* when /);
    assert.match(
      assertReports("substituted-text", labelled("About «$200»"), SKILL)[0].message,
      /^Copilot CLI and OpenCode replace/,
    );
  });

  it("marks the text that is replaced, in a skill, a command and a call", () => {
    assertReports("substituted-text", labelled("A «$5» plan"), SKILL);
    assertReports("substituted-text", labelled("Run «!`ls`»"), { path: ".claude/commands/go.md" });
    assertReports("substituted-text", call(choices('"Free"', '"«$5» plan"')), SKILL);
  });

  it("leaves a call valid", () => {
    for (const text of [
      call(choices('"Free"', '"$5 plan"')),
      'Use AskUserQuestion:\n\n```json\n{"questions": [{"question": "Pay $5?", "header": "Pay", "options": [{"label": "A", "description": "a"}, {"label": "B", "description": "b"}]}]}\n```\n',
    ]) {
      assert.deepEqual(faultsOf(fixed("substituted-text", text, SKILL), SKILL), []);
    }
  });

  it("takes arguments as meant, but not a price", () => {
    const hinted = (label) => `---\nargument-hint: "[from] [to]"\n---\n${labelled(label)}`;
    assertReports("substituted-text", labelled("Use $ARGUMENTS"), SKILL);
    assertReports("substituted-text", hinted("Copy $1"), SKILL);
    assertReports("substituted-text", hinted("Pay «$1».50"), SKILL);
  });

  it("is silent in other files and for other agents", () => {
    assertReports("substituted-text", labelled("$5 plan"), { path: "skills/demo/references/plans.md" });
    assertReports("substituted-text", labelled("$5 plan"), { ...SKILL, targets: ["codex"] });
    assertReports("substituted-text", labelled("Add @types/node"), SKILL);
  });

  it("puts Gemini's imports in backticks", () => {
    const gemini = { path: "GEMINI.md" };
    assertReports("substituted-text", labelled("Add «@types/node» or `@x`, mail a@b.c"), gemini);
    assertFix("substituted-text", labelled("Add @types/node."), labelled("Add `@types/node`."), gemini);
  });
});
