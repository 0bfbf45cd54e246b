import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { assertFix, assertReports, faultsOf, problemsOf } from "../support/rules";
import { call, choices, options, query, SKILL } from "./samples";

const front = (...lines) => ["---", ...lines, "---", ""].join("\n");
const skill = (...lines) => front("name: demo", "description: Picks a store.", ...lines);
const CALL = call(choices('"Redis"', '"SQLite"'));

/** The rules that a file of a plugin raises. */
function inPlugin(path, text) {
  return faultsOf(text, { path: `/repo/plug/${path}`, plugin: "/repo/plug" });
}

describe("skill-not-loaded", () => {
  const RULE = "skill-not-loaded";
  const described = (value) => front("name: demo", `description: ${value}`) + query();

  it("marks the text that front matter runs on into, where only a later rule closes it", () => {
    const text = `---\nname: demo\ndescription: Picks.\n\n# Demo\n\n«Pick a store.»\n\nThen: go.\n\n---\n\n${query()}`;
    for (const saved of [text, text.replaceAll("\n", "\r\n")]) {
      assert.match(assertReports(RULE, saved, SKILL)[0].message, /runs on into its text.*below its last key/);
    }
  });

  it("names the agents that refuse the skill, and only those that are targets and look in its folder", () => {
    const text = `«---»\nname: demo\n---\n${query()}`;
    assert.match(
      assertReports(RULE, text, SKILL)[0].message,
      /^Codex(,| and) Gemini CLI.* a skill with no "description"/,
    );
    assert.match(assertReports(RULE, text, { path: ".codex/skills/demo/SKILL.md" })[0].message, /^Codex skips/);
    assertReports(RULE, text, { path: ".claude/skills/demo/SKILL.md", targets: ["gemini-cli"] });
    const plain = text.replace(/[«»]/g, "");
    assertReports(RULE, plain, { ...SKILL, targets: ["claude-code", "copilot-cli"] });
    assertReports(RULE, plain, { path: ".github/skills/demo/SKILL.md" });
  });

  it("is silent without a question, and outside SKILL.md", () => {
    assertReports(RULE, `${front("name: demo")}Pick a store.\n`, SKILL);
    assertReports(RULE, query(), { path: "skills/demo/steps.md", skill: { text: "" } });
  });

  it("takes any front matter that is valid YAML", () => {
    const values = ["See http://a.b # why", '"A: b"', "'It''s: so'", ">-\n  A: b\n\n  c", "Two\n  lines", "\n  Below"];
    for (const value of values) assertReports(RULE, described(value), SKILL);
    assertReports(RULE, skill("tags: [a, b]", "metadata:", "  by: me", "tools:", "- Read", "# note") + query(), SKILL);
  });

  const mended = {
    "a colon": [described("Brews tea: green"), described('"Brews tea: green"')],
    "a colon on a later line": [described("Brews\n  tea: green"), described('"Brews tea: green"')],
    "two hints": [skill("argument-hint: [a] [b]") + query(), skill('argument-hint: "[a] [b]"') + query()],
    "blank lines above": [`\n \n${skill()}${query()}`, skill() + query()],
    "dots for a closer": [skill().replace(/---\n$/, "...\n") + query(), skill() + query()],
    "no name": [front("description: Picks a store.") + query(), skill() + query()],
    "no description": [front("name: demo") + query(), described("Ask first.")],
    "an empty description": [described(""), described("Ask first.")],
    "no front matter": [
      `# Stores\n\n${query()}`,
      `${front("name: demo", "description: Stores")}\n# Stores\n\n${query()}`,
    ],
  };
  for (const [name, [before, after]] of Object.entries(mended)) {
    it(`mends ${name}`, () => {
      assertFix(RULE, before, after, SKILL);
      assertReports(RULE, after, SKILL);
    });
  }

  it("offers no quotes for what may be a list or a mapping", () => {
    const text = `${skill("metadata:«", "  a: b", " c: d»")}${query()}`;
    assert.deepEqual(assertReports(RULE, text, SKILL)[0].fixes(), []);
  });

  it("is an info for no front matter yet, and for a byte-order mark", () => {
    const marked = { ...SKILL, encoding: "byte-order-mark" };
    for (const problems of [problemsOf(query(), SKILL), problemsOf(skill() + query(), marked)]) {
      assert.deepEqual(
        problems.map(({ rule, severity }) => [rule, severity]),
        [[RULE, "info"]],
      );
    }
  });
});

describe("cannot-ask, beyond a written question in a subagent", () => {
  const AGENT = { path: "/repo/.claude/agents/taster.md" };
  const LIST = "- question: Which store?\n- options:\n  - Redis\n  - SQLite\n";

  it("reports a fork in the foreground, and a skill that disallows the tool", () => {
    assert.deepEqual(faultsOf(skill("context: fork", "background: false") + CALL, SKILL), ["cannot-ask"]);
    assert.deepEqual(faultsOf(skill("disallowed-tools:", "  - AskUserQuestion") + CALL, SKILL), ["cannot-ask"]);
    assert.deepEqual(faultsOf(skill("allowed-tools: Read") + CALL, SKILL), []);
  });

  it("takes a plugin's agents at any depth, but not a page about them", () => {
    assert.deepEqual(inPlugin("agents/review/taster.md", skill() + CALL), ["cannot-ask"]);
    assert.deepEqual(inPlugin("agents/README.md", CALL), []);
    assert.deepEqual(inPlugin("docs/agents/taster.md", skill() + CALL), []);
  });

  it("reports the tool under `tools`, unless a question is reported", () => {
    assertReports("cannot-ask", `${skill("tools: Read, «AskUserQuestion»")}Taste the tea.\n`, AGENT);
    assert.deepEqual(faultsOf(skill("tools: AskUserQuestion") + CALL, AGENT), ["cannot-ask"]);
  });

  it("only notes an agent that may be meant as the main session", () => {
    const severitiesOf = (text) => problemsOf(text, AGENT).map(({ severity }) => severity);
    assert.deepEqual(severitiesOf(skill("tools: Read, AskUserQuestion") + CALL), ["warning"]);
    assert.deepEqual(severitiesOf(skill("tools: Agent(brewer), AskUserQuestion") + CALL), ["info"]);
    assert.deepEqual(severitiesOf(`${skill("tools: AskUserQuestion")}Start with \`claude --agent taster\`.\n`), [
      "info",
    ]);
  });

  it("reports an order to use the tool, with no written question", () => {
    assertReports("cannot-ask", `${skill("context: fork")}Use «AskUserQuestion» to learn what they like.\n`, SKILL);
    assertReports("cannot-ask", `${skill("context: fork")}Never use AskUserQuestion.\n`, SKILL);
    assertReports("cannot-ask", `${skill()}The orchestrator will use AskUserQuestion to get answers.\n`, AGENT);
  });

  it("leaves alone a report that the subagent returns, and notes a question that may be one", () => {
    const asked = `${skill()}Use AskUserQuestion:\n\n${LIST}`;
    assert.deepEqual(faultsOf(asked, AGENT), ["cannot-ask"]);
    const returned = `${skill()}Return this to the orchestrator, which will put it to AskUserQuestion:\n\n${LIST}`;
    assert.equal(readQuestions(returned).sets.length, 1);
    assert.deepEqual(faultsOf(returned, AGENT), []);
    const [unsure] = problemsOf(`${asked}\nThe orchestrator presents your summary.\n`, AGENT);
    assert.deepEqual([unsure.rule, unsure.severity], ["cannot-ask", "info"]);
    assert.deepEqual(faultsOf(`${skill()}## Output format\n\n${CALL}`, AGENT), []);
  });
});

describe("a list for a name that two tools share", () => {
  const list = `Use the ask_user tool to ask "Which tea?":\n\n${[..."ABCDE"].map((each) => `- Tea ${each}\n`).join("")}`;

  it("is Gemini CLI's in a file that only it reads", () => {
    assert.deepEqual(faultsOf(`prompt = '''\n${list}'''\n`, { path: "/repo/commands/tea.toml" }), ["option-count"]);
    assert.deepEqual(faultsOf(list, { path: "/repo/.gemini/skills/tea/notes.md" }), ["option-count"]);
    assert.deepEqual(faultsOf(list, { path: "/repo/.github/skills/tea/notes.md" }), []);
  });
});

describe("substituted-text, as each agent does it", () => {
  const labelled = (label, ...lines) => skill(...lines) + query({ list: options("Free", label) });
  const CLAUDE = { ...SKILL, targets: ["claude-code"] };

  it("reaches a plugin's commands", () => {
    assert.deepEqual(inPlugin("commands/buy.md", labelled("$5 plan")), ["substituted-text"]);
  });

  it("takes two backslashes for no escape", () => {
    assertReports("substituted-text", labelled("A «\\\\$5» plan"), CLAUDE);
    assertFix("substituted-text", labelled("A \\\\$5 plan"), labelled("A \\$5 plan"), CLAUDE);
    assertFix("substituted-text", labelled('"A \\\\$5 plan"'), labelled("'A \\$5 plan'"), CLAUDE);
  });

  it("takes declared arguments as meant, from 0", () => {
    assertReports("substituted-text", labelled("Fix $0 on $1, not «$7»", "arguments: [issue, branch]"), CLAUDE);
  });

  it("knows that Claude Code runs a command only after a space", () => {
    assertReports("substituted-text", labelled("KEY=!`date`"), CLAUDE);
    assertReports("substituted-text", labelled('"!`date`"'), CLAUDE);
    assertReports("substituted-text", labelled("On «!`date`»"), CLAUDE);
  });
});
