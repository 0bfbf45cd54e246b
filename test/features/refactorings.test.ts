import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { keepsPromise } from "../../server/src/rules/guard";
import { withCursor } from "../support/marks";
import { applied, offered, pair, titles } from "./refactoring-support";
import { faults, GATHER, QUERY, under } from "./samples";

const block = (head, rest) => `<!-- query\ntype: choice\n${head}question: "Which store?"\noptions:\n${rest}-->`;

describe("converting to a call", () => {
  const marked = (text) => `Ask.\n\n${text.replace("<!-- ", "<!-- ‸")}\n`;

  it("writes the call, and says the default in prose", () => {
    assert.equal(
      applied(marked(QUERY), /Claude Code/),
      `Ask.

Make this tool call, and wait for the answer:

\`\`\`js
AskUserQuestion({
  questions: [
    {
      question: "Which store?",
      header: "Store",
      options: [
        { label: "Postgres", description: "A shared server" },
        { label: "SQLite", description: "One local file" }
      ],
      multiSelect: false
    }
  ]
})
\`\`\`

If the user declines or is not there, take the default, "SQLite", and say so.
`,
    );
  });

  for (const [name, text, words] of [
    [
      "query",
      QUERY.replace("default", "# Ask Ops first.\nheader: store\ndefault"),
      ["Which store?", "A shared server", "One local file", "Ask Ops first.", "`store`"],
    ],
    [
      "gather",
      GATHER,
      ["Confirm the target.", "Which region?", "eu-west-1", "leave `ticket` empty", "Read deploy.yaml."],
    ],
  ]) {
    it(`keeps every word of a ${name}, and adds no fault, for each agent`, () => {
      const calls = titles(marked(text)).filter((title) => title.includes("call"));
      assert.ok(calls.length >= 5);
      for (const title of calls) {
        const after = applied(under("> ", marked(text)), { test: (each) => each === title });
        for (const word of words) assert.ok(after.includes(word), `${title} loses ${word}`);
        assert.deepEqual(faults(after), [], after);
        assert.doesNotMatch(after.trimEnd(), /^(?!>)/m);
      }
    });
  }

  it("is not offered where a later block needs the answer by its name", () => {
    const named = QUERY.replace("type", "name: store\ntype");
    const later = QUERY.replace("type", "when:\n  store: SQLite\ntype");
    assert.match(titles(marked(named)).join(), /a call/);
    assert.doesNotMatch(titles(marked(`${named}\n\nThen.\n\n${later}`)).join(), /a call/);
  });

  it("is offered to every agent with a tool for a condition, found options, a field's default and an escape", () => {
    for (const text of [
      QUERY.replace("type", "when: It is new\noptions-from: The stores in use\nmust-answer: true\ntype"),
      QUERY.replace("label: SQLite", "label: \\$5 plan"),
      GATHER.replace("example: eu-west-1", "example: eu-west-1\n    default: us-east-1"),
    ]) {
      assert.equal(titles(marked(text)).filter((title) => /calls? for/.test(title)).length, 8, text);
    }
  });

  it("promises a gather's words and rows, so that the guard withholds a call that alters them", () => {
    const { text } = withCursor(marked(GATHER));
    for (const [agent, written] of [
      [/Claude Code/, "eu-west-1"],
      [/OpenCode/, "Which region?"],
    ] as const) {
      const fix = offered(marked(GATHER)).find(({ title }) => agent.test(title));
      assert.ok(fix);
      const edits = fix.edits.map((edit) => ({ ...edit, text: edit.text.replace(written, "Something else") }));
      assert.equal(keepsPromise(readQuestions(text), { ...fix, edits }), false);
    }
  });

  it("is not offered for an agent that would reject it or has no tool", () => {
    const all = titles(marked(QUERY.replace("default", `${pair("A") + pair("B") + pair("C")}default`))).join();
    assert.match(all, /Copilot CLI/);
    assert.doesNotMatch(all, /Claude Code|Cursor/);
  });

  it("is not offered for a block that is not all understood", () =>
    assert.deepEqual(titles(marked(QUERY.replace("-->", ""))), []));
});

describe("a visible version", () => {
  it("is not read as a second question, below a tool's name", () => {
    const lettered = block("", pair("A) Redis") + pair("B) SQLite")).replace("query", "‸query");
    assert.equal(readQuestions(applied(`Use AskUserQuestion:\n\n${lettered}\n`, /visible/)).sets.length, 1);
  });

  it("says when it is asked, where options are found, and what applies with no answer", () => {
    const found = block("when: { go: A }\noptions-from: The tags\n", `${pair("None")}must-answer: true\n`);
    const below = (text) =>
      applied(text.replace("<!-- ", "<!-- ‸"), /visible/)
        .slice(text.length)
        .trim();
    assert.equal(
      below(found),
      'Asked only if go is "A".\n\n**Which store?**\n\nOptions before these come from: The tags\n\n1. **None**\n\nA person must answer.',
    );
    assert.equal(
      below(
        "<!-- gather\nprompt: Say.\nfields:\n  - { name: port, question: Port?, default: 80, when: { go: A } }\n-->",
      ),
      '**Say.**\n\n1. **Port?** — by default, 80; only if go is "A"',
    );
  });

  it("goes beneath the block, once", () => {
    const after = applied(GATHER.replace("gather", "‸gather"), /visible/);
    assert.equal(
      after,
      `${GATHER}\n\n**Confirm the target.**\n\n1. **Which region?** — for example, eu-west-1\n2. **Which ticket?** (optional) — for example, OPS-1\n\nWithout an answer: Read deploy.yaml.`,
    );
    assert.doesNotMatch(titles(after.replace("gather", "‸gather")).join(), /visible/);
  });
});

describe("the option at the cursor", () => {
  const list = (labels, last) => block("", `${labels.map((label) => pair(label, "Use it")).join("")}${last}`);
  const own = (marked) => titles(marked).filter((title) => title.includes("option"));

  it("moves, and the default follows", () => {
    assert.equal(applied(list(["A", "‸B", "C"], "default: 2\n"), /up$/), list(["B", "A", "C"], "default: 1\n"));
    assert.equal(applied(list(["‸A", "B", "C"], "default: 2\n"), /down$/), list(["B", "A", "C"], "default: 1\n"));
  });

  it("takes the default with it only when the title says so", () => {
    assert.equal(
      applied(list(["‸A", "B", "C"], "default: 3\n"), /^Remove option "A"$/),
      list(["B", "C"], "default: 2\n"),
    );
    assert.equal(applied(list(["A", "B", "‸C"], "default: 3\n"), /and the default/), list(["A", "B"], ""));
  });

  it("stays inside its list, above the row that leads on, and leaves two", () => {
    assert.deepEqual(own(list(["‸A", "B"], "")), ['Move option "A" down']);
    assert.deepEqual(own(list(["A", "‸B", "More…"], "")), ['Move option "B" up', 'Remove option "B"']);
    assert.deepEqual(own(list(["A", "B", "‸More…"], "")), []);
  });

  const menu = (...rows) => `Use AskUserQuestion. Which?\n\n${rows.join("\n")}\n`;
  const numbered = (...rows) => `Use AskUserQuestion:\n- question: "Which?"\n- options:\n  ${rows.join("\n  ")}\n`;

  it("leaves the letters and numbers in order", () => {
    const lettered = menu("- A) Redis", "- B) SQ‸Lite", "- C) Files");
    assert.equal(applied(lettered, /up$/), menu("- A) SQLite", "- B) Redis", "- C) Files"));
    assert.equal(applied(lettered, /^Remove/), menu("- A) Redis", "- B) Files"));
    assert.equal(
      applied(menu("- A) Re‸dis", "- B) SQLite", "- C) Files"), /^Remove/),
      menu("- A) SQLite", "- B) Files"),
    );
    assert.equal(applied(menu("- `[A] Re‸dis`", "- `[B] Files`"), /down$/), menu("- `[A] Files`", "- `[B] Redis`"));
    assert.equal(applied(numbered('1. "‸X"', '2. "Y"', '3. "Z"'), /^Remove/), numbered('1. "Y"', '2. "Z"'));
  });

  it("leaves a line of options whole", () => {
    const line = (options) => `Use AskUserQuestion:\n- "Which?"\n  - Options: ${options}\n`;
    assert.equal(applied(line('"Re‸dis", "SQLite", "Files"'), /^Remove/), line('"SQLite", "Files"'));
    assert.equal(applied(line("A) Re‸dis B) SQLite C) Files"), /^Remove/), line("A) SQLite B) Files"));
    assert.equal(applied(line("A) Redis B) SQ‸Lite C) Files"), /^Remove/), line("A) Redis B) Files"));
  });

  it("stays where the prose goes by a mark or a place, in any language", () => {
    const lettered = menu("- A) Redis", "- B) SQ‸Lite", "- C) Files");
    const rows = numbered('1. "‸X"', '2. "Y"', '3. "Z"');
    for (const marked of [
      `${lettered}\nIf B: stop.`,
      `${lettered}\n## Option C\n\nStop.`,
      `RECOMMENDATION: C.\n\n${lettered}`,
      `${rows}\nBei 2 abbrechen.`,
      `${rows}\n2を選んだら終了。`,
      `${list(["A", "‸B", "C"], "")}\n\nIf 2: stop.`,
    ])
      assert.deepEqual(own(marked), [], marked);
  });

  it("takes no step, version or heading for a mark", () => {
    const rows = numbered('1. "‸X"', '2. "Y"', '3. "Z"');
    assert.equal(own(`${rows}\n## 2. Build\n\n1. Install v1.2, as in step 3.\n`).length, 2);
  });
});
