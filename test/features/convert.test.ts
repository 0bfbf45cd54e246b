import assert from "node:assert/strict";
import { refactorings } from "../../server/src/features/refactorings";
import { convertSets } from "../../server/src/features/refactorings/convert";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { meaningOf } from "../../server/src/rules/guard";
import { writeBlocks } from "../../server/src/write/block";
import { withCursor } from "../support/marks";
import { fixed, fixesOf } from "../support/rules";
import { applied, offered, pair, titles } from "./refactoring-support";
import { faults, fence } from "./samples";

function toBlocks(marked) {
  const after = applied(marked, /^Convert to (a )?portable/);
  assert.deepEqual(faults(after), [], after);
  return after;
}

const block = (head, rest) =>
  `<!-- query\ntype: choice\n${head}question: "Which store?"\noptions:\n${rest}must-answer: true\n-->`;
const ask = (options = '"Redis", "SQLite"', more = "") =>
  `AskUser‸Question({ questions: [{ question: "Which store?", ${more}options: [${options}] }] })`;
const PLAIN = block("", pair("Redis") + pair("SQLite"));

describe("converting to blocks", () => {
  it("replaces a call and its fence, starts a description as its label, and asks for the guide", () => {
    assert.equal(toBlocks(`Ask.\n\n${fence(ask())}\n\nGo on.\n`), `Ask.\n\n${PLAIN}\n\nGo on.\n`);
    assert.equal(offered(fence(ask())).at(-1).action, "share-guide");
  });

  it("keeps a menu's letters, and shows in its title the question that it took from the prose", () => {
    const menu =
      "Use AskUserQuestion.\n\n> Which store?\n\nOpt‸ions:\n- A) Redis — fast\n- B) SQLite\n\nIf B: make the file.\n";
    assert.equal(
      toBlocks(menu),
      `Ask the user.\n\n> Which store?\n\n${block("", pair("A) Redis", "fast") + pair("B) SQLite", "SQLite"))}\n\nIf B: make the file.\n`,
    );
    assert.match(titles(menu).join(), /asking "Which store\?"/);
  });

  it("keeps a widget's keys as headers, and the name that the prose calls it", () => {
    const widget = fence(
      'SETUP_QUES‸TIONS = [{ key: "Store", question: "Which store?", type: "single_select", options: ["Redis", "SQLite"] }]',
    );
    assert.equal(
      toBlocks(widget),
      `The \`SETUP_QUESTIONS\` to ask:\n\n${block('header: "Store"\n', pair("Redis") + pair("SQLite"))}`,
    );
  });

  it("leaves no section that looks empty", () => {
    assert.equal(toBlocks(`## Store\n\n${fence(ask())}\n`), `## Store\n\nAsk the user:\n\n${PLAIN}\n`);
  });

  it("keeps comments and keys that a block lacks", () => {
    const text = `Ask.\n\n${fence(ask('\n  { label: "Redis", preview: "a --> b" }, // costs money\n  "SQLite",\n', "timeout: 30, "))}`;
    assert.match(toBlocks(text), /"Redis"\n {4}# preview: "a -- > b"\n {4}# costs money\n[^]*\n# timeout: 30\n-->/);
  });

  it("makes a gather of typed answers, and keeps their types and defaults", () => {
    const schema =
      '{ port: { type: "integer", title: "Which port?", default: 8080 }, store: { type: "string", title: "Which store?", enum: ["A", "B"], default: "B" } }';
    const after = toBlocks(
      `Ask.\n\n${fence(`ask_‸user({ message: "Set up.", requestedSchema: { properties: ${schema} } })`)}`,
    );
    assert.deepEqual(
      readQuestions(after).sets.map(({ form }) => form),
      ["gather", "query"],
    );
    for (const kept of [/prompt: "Set up\."/, /name: port/, /integer/, /\n {4}default: "8080"\n-->/, /default: 2/])
      assert.match(after, kept);
  });

  it("keeps the code around a call, and the name of its result", () => {
    assert.equal(
      toBlocks(`Ask.\n\n${fence(`load()\nconst store = await ${ask()};\nsave(store)`)}`),
      `Ask.\n\n${fence("load()")}\n\n${PLAIN.replace("-->", "# The answer is used below: const store = await …\n-->")}\n\n${fence("save(store)")}`,
    );
  });

  it("does not cut a branch or an expression in two", () => {
    for (const around of [
      (call) => `if (isNew) {\n  store = ${call}\n} else {\n  skip()\n}`,
      (call) => `save(${call})`,
    ]) {
      assert.equal(
        toBlocks(fence(around(ask()))),
        `${fence(around("ask_about_which_store()"))}\n\nAsk this only where the code above reaches \`ask_about_which_store()\`:\n\n${PLAIN}`,
      );
    }
  });

  it("keeps the sentence around a call, inside its list item", () => {
    assert.equal(
      toBlocks(`1. Call \`${ask()}\` and wait.`),
      `1. Call\n\n${PLAIN.replace(/^/gm, "   ")}\n\n   and wait.`,
    );
  });

  it("chains too many options, and silences each part as the call was", () => {
    const comment = "<!-- skill-questions-disable-next header-length -->\n";
    const after = toBlocks(
      `Ask.\n\n${comment}${fence(ask('"A", "B", "C", "D", "E"', 'header: "The store to use", '))}`,
    );
    assert.equal(readQuestions(after).sets.length, 2);
    assert.deepEqual(faults(after), []);
  });

  it("is not offered in a table, or for what no block can hold", () => {
    assert.doesNotMatch(titles(`| Step | ${ask()} |`).join(), /Convert/);
    assert.deepEqual(titles(fence(ask('"Only"'))), []);
  });

  it("takes a recommendation for a default only when asked to", () => {
    const text = `Ask.\n\n${ask('"Redis", "SQLite (Recommended)"')}`;
    const converted = `Ask.\n\n${block("", pair("Redis") + pair("SQLite (Recommended)"))}`;
    assert.equal(toBlocks(text), converted);
    assert.equal(
      applied(text, /"SQLite \(Recommended\)" as the default/),
      converted.replace("must-answer: true", "default: 2"),
    );
  });

  it("converts a list under a question though no tool is named, but only when asked", () => {
    const marked = "Which store?\n\n- Re‸dis\n- SQLite\n";
    assert.equal(toBlocks(marked), `Ask the user:\n\n${PLAIN}\n`);
    const { text, offset } = withCursor(marked);
    assert.deepEqual(refactorings(readQuestions(text), { start: offset, end: offset }, [], { isUnasked: true }), []);
  });

  it("converts together the menus that one name leads to", () => {
    const after = toBlocks(
      "Use AskUserQuestion for each:\n\nWhich tea?\nA) Gre‸en\nB) Black\n\nWhich cup?\nA) Mug\nB) Bowl\n",
    );
    assert.deepEqual(
      readQuestions(after).sets.map(({ form }) => form),
      ["query", "query"],
    );
    assert.match(after, /^Ask the user for each:/);
  });
});

function converted(text, options = {}) {
  const document = readQuestions(text, options.file?.path);
  const { edits, left } = convertSets(document, document.sets, { file: {}, targets: PLATFORM_IDS, ...options });
  return { text: applyEdits(text, edits), reasons: left.map(({ reason }) => reason) };
}

const LIST = '- question: "Which store?"\n- options:\n  - "Redis"\n  - "SQLite"\n';
const CALL = ask().replace("‸", "");

describe("a converted lead-in", () => {
  for (const [before, after] of [
    ["Use `AskUserQuestion`:", "Ask the user:"],
    ["If it exists, call the AskUserQuestion tool to confirm it:", "If it exists, confirm it:"],
    ["Use AskUserQuestion to choose a store:", "Ask the user to choose a store:"],
    ["Use AskUserQuestion to batch the updates:", "Ask the user in order to batch the updates:"],
    ["Use `AskUserQuestion` with:", "Ask the user:"],
    ["If it is new, use AskUserQuestion to prompt:", "If it is new, ask the user:"],
    ["**Then use AskUserQuestion (multiSelect: false):**", "**Then ask the user:**"],
    ["**Ask for approval** via AskUserQuestion:", "**Ask for approval**:"],
    ["Find the gaps with AskUserQuestion:", "Find the gaps by asking the user:"],
    ["**Using AskUserQuestion tool:**", "**Ask the user:**"],
    ["**AskUserQuestion** (next steps):", "Ask the user (next steps):"],
    ["Put it in an AskUserQuestion call:", "Put it in a prompt:"],
    ["Use #tool:vscode/askQuestions:", "Ask the user:"],
    ["AskUserQuestion ツールを使って、次を質問する：", "次を質問する："],
    ["`AskUserQuestion` を使用します：", "質問します："],
    ["使用 AskUserQuestion 询问用户：", "询问用户："],
  ])
    it(`says "${after}" for "${before}"`, () =>
      assert.equal(converted(`${before}\n${LIST}`).text, `${after}\n\n${PLAIN}\n`));

  it("keeps a ban on the tool", () => {
    assert.match(converted(`Do not use AskUserQuestion in CI.\n\n${fence(CALL)}`).text, /^Do not use AskUserQuestion/);
  });

  it("keeps the name for a question under it that is left", () => {
    const { text, reasons } = converted(
      `Use AskUserQuestion for each:\n\nWhich file?\nA) [first file]\nB) [second file]\n\n${LIST}`,
    );
    assert.equal(reasons.length, 1);
    assert.deepEqual(
      readQuestions(text).sets.map(({ form }) => form),
      ["menu", "query"],
    );
  });

  it("loses the name though a question far below is left, and says if that is then not read", () => {
    const far = `${"Work.\n".repeat(10)}\nWhich file?\nA) [first file]\nB) [second file]\n`;
    const { text, reasons } = converted(`Use AskUserQuestion:\n${LIST}\n${far}`);
    assert.equal(text, `Ask the user:\n\n${PLAIN}\n\n${far}`);
    assert.match(reasons.join(), /a format.*check will not remind you/);
  });

  it("gives up the keys in its sentence, and the block takes the header", () => {
    const { text } = converted(
      '`AskUserQuestion`: header "Store", question "Which store?", options "Redis"/"SQLite".\n',
    );
    assert.equal(text, `Ask the user:\n\n${block('header: "Store"\n', pair("Redis") + pair("SQLite"))}\n`);
  });

  it("leaves no step that is only a number", () => {
    const { text } = converted("Use AskUserQuestion:\n\n1. Which store?\n   - Redis\n   - SQLite\n");
    assert.equal(text, `Ask the user:\n\n1. Ask the user:\n\n${PLAIN.replace(/^/gm, "   ")}\n`);
  });

  it("gives up the question, and ends in a colon", () => {
    const { text } = converted('- **Store**: Use `AskUserQuestion` — "Which store?"\n  Options: `Redis` / `SQLite`\n');
    assert.equal(text, `- **Store**: Ask the user:\n\n${PLAIN.replace(/^/gm, "  ")}\n`);
  });
});

describe("what a converted list says besides its question", () => {
  it("keeps orders to the agent in the prose", () => {
    const rows = '- "Redis" → start it, then go to step 4\n- "SQLite" — One file → skip to step 5\n';
    assert.equal(
      converted(`Use AskUserQuestion: "Which store?"\n${rows}`).text,
      `Ask the user:\n\n${block("", pair("Redis") + pair("SQLite", "One file"))}\n\n` +
        '- If "Redis": start it, then go to step 4\n- If "SQLite": skip to step 5\n',
    );
  });

  it("keeps a question's paragraphs apart", () => {
    const { text } = converted("Use AskUserQuestion:\n\n> It is\n> new.\n>\n> Which store?\n\nA) Redis\nB) SQLite\n");
    assert.equal(readQuestions(text).sets[0].questions[0].text, "It is new.\n\nWhich store?");
    const keyed = converted(
      `Use AskUserQuestion:\n${LIST.replace('"Which store?"', "|\n  It is new.\n\n  Which store?")}`,
    );
    assert.equal(readQuestions(keyed.text).sets[0].questions[0].text, "It is new.\n\nWhich store?");
  });

  for (const [question, example] of [
    ["Which region? (e.g., eu-west-1, us-east-1)", "eu-west-1"],
    ["Which region?", undefined],
  ])
    it(`offers ${example ?? "nothing"} as the example for "${question}"`, () => {
      const { text } = converted(fence(`ask_user({ questions: [{ question: "${question}", type: "text" }] })`));
      const [{ form, questions }] = readQuestions(text).sets;
      assert.deepEqual([form, questions[0].example], ["gather", example]);
    });

  it("keeps an order in brackets in the prose", () => {
    const { text } = converted(
      'AskUserQuestion: "Which store?" Options: "Redis" (mark `cache`) / "SQLite" (one file)\n',
    );
    assert.equal(
      text,
      `Ask the user:\n\n${block("", pair("Redis") + pair("SQLite", "(one file)"))}\n\n- If "Redis": mark \`cache\`\n`,
    );
  });

  it("takes a written \\n for a line break, but not in a path", () => {
    const { text } = converted(`Use AskUserQuestion:\n${LIST.replace("Which store?", "Stores:\\nUse C:\\new?")}`);
    assert.equal(readQuestions(text).sets[0].questions[0].text, "Stores:\nUse C:\\new?");
  });

  it("keeps a remark, and drops the keys that it has read", () => {
    const list =
      '- **question:** "Which store?"\n- **type:** "choice"\n- Show the costs first\n- **options:**\n  - Label: "Redis", Description: "Fast"\n  - Label: "SQLite", Description: "Small"\n';
    assert.equal(
      converted(`Use the ask_user tool:\n${list}`).text,
      `Ask the user:\n\n- Show the costs first\n\n${block("", pair("Redis", "Fast") + pair("SQLite", "Small"))}\n`,
    );
  });

  it("drops the head of a table of labels and descriptions", () => {
    const table = "| Option | Meaning |\n|---|---|\n| Redis | Fast |\n| SQLite | Small |\n";
    assert.equal(
      converted(`Use AskUserQuestion:\n\nWhich store?\n\n${table}`).text,
      `Ask the user:\n\n${block("", pair("Redis", "Fast") + pair("SQLite", "Small"))}\n`,
    );
  });

  it("writes the numbers that prose goes by, once a split would move them", () => {
    const menu = `Use AskUserQuestion: "Which day?"\n${["Mon", "Tue", "Wed", "Thu", "Fri"].map((day, at) => `${at + 1}. ${day}\n`).join("")}`;
    assert.match(converted(`${menu}\nIf 5: warn.\n`).text, /label: "5\) Fri"/);
    assert.match(converted(menu).text, /label: "Fri"/);
  });

  for (const [name, text, fixed] of [
    ["a list", 'Use AskUserQuestion:\n- question: "Which branch?"\n- options: one for each local branch\n', []],
    [
      "a list with fixed options",
      'Use AskUserQuestion:\n- question: "Which branch?"\n- options:\n  - [one for each local branch]\n  - "Cancel"\n',
      ["Cancel"],
    ],
    [
      "a call",
      fence(
        'AskUserQuestion({ questions: [{ question: "Which branch?", options: [/* one for each local branch */] }] })',
      ),
      [],
    ],
    [
      "a call with fixed options",
      fence(
        'AskUserQuestion({ questions: [{ question: "Which branch?", options: [\n// one for each local branch\n"Cancel"] }] })',
      ),
      ["Cancel"],
    ],
  ])
    it(`carries the source of run-time options from ${name}`, () => {
      const after = converted(text).text;
      const [{ optionsFrom, options }] = readQuestions(after).sets[0].questions;
      assert.deepEqual([optionsFrom, options.map(({ label }) => label)], ["one for each local branch", fixed], after);
      assert.equal(after.split("one for each").length, 2, after);
    });
});

describe("converting a whole file", () => {
  it("takes away the tags around a call's arguments, and a line in the fence that only names the tool", () => {
    const array = '[{ "question": "Which store?", "options": [{ "label": "Redis" }, { "label": "SQLite" }] }]';
    for (const code of [
      `<invoke name="AskUserQuestion">\n<parameter name="questions">${array}</parameter>\n</invoke>`,
      `AskUserQuestion:\n  questions: ${array}`,
      'AskUserQuestion: "Which store?"\n  1. "Redis"\n  2. "SQLite"',
    ])
      assert.equal(converted(`Ask.\n\n${fence(code, "")}`).text, `Ask.\n\n${PLAIN}`);
  });

  it("converts two calls in one fence, and leaves no empty fence", () => {
    const { text } = converted(`Ask.\n\n${fence(`${CALL}\n\n${CALL.replace("store", "cache")}`)}`);
    assert.equal(text, `Ask.\n\n${PLAIN}\n\n${PLAIN.replace("store", "cache")}`);
  });

  for (const [name, text, reason, options] of [
    ["computed text", fence(CALL.replace('"Which store?"', 'f"Which {kind}?"'), "python"), /code works out/],
    [
      "a call with one computed question",
      fence(CALL.replace("}] })", '}, { question: "Which file?", options: found }] })')),
      /in question 2/,
    ],
    ["a format", "Use AskUserQuestion: Which?\n\nA) <option>\nB) <option>\n", /format/],
    ["a conditional option", `Use AskUserQuestion:\n${LIST}  - "Files" (only if it is small)\n`, /not always offered/],
    ["options with no question", 'Use AskUserQuestion with these options:\n- "Redis"\n- "SQLite"\n', /not written/],
    ["a header with no question", fence(CALL.replace('question: "Which store?"', 'header: "Store"')), /not written/],
    [
      "a list inside a question",
      "Use AskUserQuestion:\n\n- **question:**\n  > The plan:\n  >\n  > - Build\n  > - Ship\n  >\n  > Say so.\n",
      /goes on/,
    ],
    ["a call below a fence that is never closed", `\`\`\`sh\nls\n\nThen:\n\n${fence(CALL)}`, /never closed/],
    ["a wrong example", `**Wrong:**\n\n${fence(CALL)}`, /wrong example/],
    ["a specimen", `## Example\n\n${fence(CALL)}`, /shown as an example/],
    ["a generated file", fence(CALL), /generated/, { isGenerated: true }],
    ["MDX", fence(CALL), /MDX/, { file: { path: "/a/page.mdx" } }],
    ["a file whose comments are stripped", fence(CALL), /hidden-from-agent/, { file: { path: "/a/CLAUDE.md" } }],
    ["a subagent", fence(CALL), /cannot-ask/, { file: { path: "/a/.claude/agents/helper.md" } }],
  ])
    it(`leaves ${name}, and says why`, () => {
      const result = converted(text, options);
      assert.equal(result.text, text);
      assert.match(result.reasons.join(), reason);
    });

  it("converts a forked skill only where another agent is there to ask it", () => {
    const text = `---\nname: a\ndescription: b\ncontext: fork\n---\n\n${fence(CALL)}`;
    const file = { path: "/a/SKILL.md", skill: { text } };
    assert.deepEqual(converted(text, { file }).reasons, []);
    assert.match(converted(text, { file, targets: ["claude-code"] }).reasons.join(), /context: fork/);
  });
});

describe("the block writer", () => {
  it("carries every field", () => {
    const when = [
      { key: "a: b", values: ["Yes, now", "No"] },
      { key: "tier", values: ["1"] },
    ];
    const query = {
      kind: "choice",
      key: "branch",
      text: "Which?",
      options: [],
      optionsFrom: "Git",
      openEnded: true,
      required: true,
    };
    const field = {
      kind: "text",
      key: "port",
      text: "Port?",
      options: [],
      when: "It serves",
      defaultText: "80",
      example: "1",
      required: true,
    };
    for (const set of [
      { form: "query", when, mustAnswer: true, questions: [query] },
      { form: "gather", when, prompt: "Say.", questions: [field] },
    ])
      assert.equal(meaningOf(readQuestions(writeBlocks(set)[0].join("\n")).sets), meaningOf([set]));
  });

  const LONG = `Ask.\n\n${block("name: store\nwhen: It keeps data\n", [..."ABCDE"].map((label) => pair(label)).join(""))}\n`;

  it("carries a name, a condition and must-answer into each part of a split", () => {
    const { sets } = readQuestions(fixed("option-count", LONG));
    assert.deepEqual(
      sets.map(({ when, mustAnswer, questions }) => [questions[0].key, when, mustAnswer]),
      [
        ["store", "It keeps data", true],
        ["store_2", "It keeps data", true],
      ],
    );
  });

  it("does not split a multi-choice whose answer a condition goes by", () => {
    const text = LONG.replace("type: choice", "type: multi-choice");
    assert.equal(fixesOf("option-count", text).length, 1);
    assert.deepEqual(fixesOf("option-count", `${text}\n${block("when:\n  store: E\n", pair("X") + pair("Y"))}`), []);
  });
});
