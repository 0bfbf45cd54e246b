import assert from "node:assert/strict";
import { refactorings } from "../../server/src/features/refactorings";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { guarded } from "../support/guard";
import { withCursor } from "../support/marks";
import { faults, fence, GATHER, QUERY, under } from "./samples";

function offered(marked) {
  const { text, offset } = withCursor(marked);
  const document = readQuestions(text);
  return guarded(document, refactorings(document, { start: offset, end: offset }, PLATFORM_IDS));
}

const titles = (marked) => offered(marked).map(({ title }) => title);

function applied(marked, title) {
  const fix = offered(marked).find((each) => title.test(each.title));
  assert.ok(fix, `${title} is not among: ${titles(marked).join("; ")}`);
  return applyEdits(withCursor(marked).text, fix.edits);
}

function toBlocks(marked) {
  const after = applied(marked, /^Convert to (a )?portable/);
  assert.deepEqual(
    faults(after).filter((rule) => rule !== "missing-default"),
    [],
    after,
  );
  return after;
}

const pair = (label, description = label) => `  - label: "${label}"\n    description: "${description}"\n`;
const block = (head, rest) => `<!-- query\ntype: choice\n${head}question: "Which store?"\noptions:\n${rest}-->`;
const ask = (options = '"Redis", "SQLite"', more = "") =>
  `AskUser‸Question({ questions: [{ question: "Which store?", ${more}options: [${options}] }] })`;
const PLAIN = block("", pair("Redis") + pair("SQLite"));

describe("converting to blocks", () => {
  it("replaces a call and its fence, starts a description as its label, and asks for the guide", () => {
    assert.equal(toBlocks(`Ask.\n\n${fence(ask())}\n\nGo on.\n`), `Ask.\n\n${PLAIN}\n\nGo on.\n`);
    assert.equal(offered(fence(ask())).at(-1).action, "add-guide");
  });

  it('keeps "(Recommended)", and makes it the default', () => {
    assert.equal(
      toBlocks(`Ask.\n\n${ask('"Redis", "SQLite (Recommended)"', 'header: "Store", ')}`),
      `Ask.\n\n${block('header: "Store"\n', `${pair("Redis")}${pair("SQLite (Recommended)")}default: 2\n`)}`,
    );
  });

  it("keeps a menu's letters, and shows in its title the question that it took from the prose", () => {
    const menu =
      "Use AskUserQuestion.\n\n> Which store?\n\nOpt‸ions:\n- A) Redis — fast\n- B) SQLite\n\nIf B: make the file.\n";
    assert.equal(
      toBlocks(menu),
      `Use AskUserQuestion.\n\n> Which store?\n\n${block("", pair("A) Redis", "fast") + pair("B) SQLite", "SQLite"))}\n\nIf B: make the file.\n`,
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

  it("keeps comments and keys that a block lacks, and says so", () => {
    const text = `Ask.\n\n${fence(ask('\n  { label: "Redis", preview: "a --> b" }, // costs money\n  "SQLite",\n', "timeout: 30, "))}`;
    assert.match(toBlocks(text), /"Redis"\n {4}# preview: "a -- > b"\n {4}# costs money\n[^]*\n# timeout: 30\n-->/);
    assert.match(titles(text).join(), /with YAML comments/);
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
    for (const kept of [/prompt: "Set up\."/, /name: port/, /integer/, /8080/, /default: 2/]) assert.match(after, kept);
  });

  it("keeps as written a question whose options are computed", () => {
    const computed = '{ question: "Which file?", options: found.slice(0, 4) }';
    const text = `Ask.\n\n${fence(ask().replace("}] })", `}, ${computed}] })`))}`;
    assert.equal(
      applied(text, /keeping 1 question as written/),
      `Ask.\n\n${PLAIN}\n\nAlso ask:\n\n${fence(computed, "")}`,
    );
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
    const comment = "<!-- skill-questions-disable-next missing-default -->\n";
    const after = toBlocks(`Ask.\n\n${comment}${fence(ask('"A", "B", "C", "D", "E"'))}`);
    assert.equal(readQuestions(after).sets.length, 2);
    assert.deepEqual(faults(after), []);
  });

  it("is not offered in a table, or for what no block can hold", () => {
    assert.doesNotMatch(titles(`| Step | ${ask()} |`).join(), /Convert/);
    assert.deepEqual(titles(fence(ask('"Only"'))), []);
  });
});

describe("converting to a call", () => {
  const marked = (text) => `Ask.\n\n${text.replace("<!-- ", "<!-- ‸")}\n`;

  it("writes the call, and says the default in prose", () => {
    assert.equal(
      applied(marked(QUERY), /Claude Code/),
      `Ask.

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

The default, if the user does not pick, is "SQLite".
`,
    );
  });

  for (const [name, text, words] of [
    [
      "query",
      QUERY.replace("default", "# Ask Ops first.\nheader: store\ndefault"),
      ["Which store?", "A shared server", "One local file", "Ask Ops first.", '"store"'],
    ],
    [
      "gather",
      GATHER,
      ["Confirm the target.", "Which region?", "eu-west-1", '"ticket" (optional)', "Read deploy.yaml."],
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
