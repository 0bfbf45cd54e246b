import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { assertReports } from "../support/rules";
import { bullets, fenced, itRaises, labelsOf, lettered, onlySet, SETTINGS, trees, TREES } from "./samples";

const ASK = "Use AskUserQuestion:\n\n";
const keyed = (list) => `${ASK}- header: "Tree"\n- question: "Which tree?"\n- options:\n${list}\n`;
const labelled = (count, indent) =>
  trees(count, (t) => `${indent}- label: "${t}"\n${indent}  description: "Plant ${t}"`);
const yaml = (list) => ASK + fenced(`question: "Which tree?"\nheader: "Tree"\noptions:\n${list}`, "yaml");
const plain = (count) => trees(count, (tree) => `- ${tree}`);
const quoted = (count) => trees(count, (tree) => `"${tree}"`, ", ");
const FAR = "Water the beds.\n\n".repeat(8);

describe("a keyed list with a wrong count", () => {
  itRaises(["warning option-count"], {
    "as bullets": keyed(bullets(5, "  ")),
    "in bold, with numbers": `${ASK}**Question:** "Which?"\n\n**Options:**\n${trees(5, (t, i) => `${i + 1}. **${t}** - tall`)}\n`,
    "as YAML": yaml(labelled(5, "  ")),
    "as YAML with comments": yaml(`  # Native\n${labelled(4, "  ")}\n  # Exotic\n  - label: "Palm"`),
    "on one line": `${ASK}- Question: "Which?"\n- Options: ${quoted(5)}\n`,
    "in brackets": `${ASK}- Question: "Which?"\n- Options: [${quoted(5)}]\n`,
    "in brackets, without quotes": `${ASK}- Question: "Which?"\n- Options: [${trees(5, (tree) => tree, ", ")}]\n`,
    "between bars": `${ASK}- Question: "Which?"\n- Options: ${trees(5, (tree) => tree, " | ")}\n`,
    "with no key for its options": `${ASK}**Question 2**: "Which tree?"\n${bullets(5)}\n`,
    "far from the tool's name": `${ASK}## Later\n\n${keyed(bullets(5, "  ")).slice(ASK.length)}`,
    "after a ban on plain text": `Never ask in plain text. ${keyed(bullets(5, "  "))}`,
    "where not using the tool is listed as a mistake": `${keyed(bullets(5, "  ")).slice(ASK.length)}\n## Failures\n\n❌ Not using AskUserQuestion\n`,
    "with one option": yaml(labelled(1, "  ")),
  });
});

describe("a menu with too many options", () => {
  itRaises(["warning option-count"], {
    "in letters": `${ASK}Which tree?\n\n${lettered(5)}\n`,
    "in bold letters": `${ASK}${trees(5, (t, i) => `- **${"ABCDE"[i]}) ${t}** — tall`)}\n`,
    "in letters on one line": `${ASK}Options: ${lettered(5).replaceAll("\n", " ")}\n`,
    "under Options:": `${ASK}Options:\n${plain(5)}\n`,
    "under a lead-in": `Then call AskUserQuestion with these options:\n${plain(5)}\n`,
    "with Other after quoted ones": `${ASK}Options:\n${bullets(5)}\n- Other\n`,
    "with always and never": `${ASK}Options:\n- Always water\n- Never water\n${plain(3)}\n`,
    "under choices": `**AskUserQuestion choices**:\n${plain(5)}\n`,
    "after a lead-in": `Use AskUserQuestion with options: ${quoted(5)}\n`,
    "quoted, under the tool's name": `Confirm via AskUserQuestion:\n${bullets(5)}\n`,
    "quoted, under what the tool is to ask": `Use **AskUserQuestion** to ask which tree to plant:\n${bullets(5)}\n`,
    "quoted, under what the tool is to settle": `Use AskUserQuestion to determine the tree:\n${bullets(5)}\n`,
    "presented to the user": `Use AskUserQuestion to present these options to the user:\n${plain(5)}\n`,
    "under Options are:": `Ask with AskUserQuestion. Options are:\n${plain(5)}\n`,
    "with defaults from elsewhere": `${ASK}Options (with defaults from the plan):\n${plain(5)}\n`,
    "above the tool's name": `Options:\n${plain(5)}\n\nAsk with AskUserQuestion.\n`,
  });
});

describe("a list that raises nothing", () => {
  itRaises([], {
    "uses of the tool": `Use AskUserQuestion to collect:\n${plain(6)}\n`,
    "quoted topics": `Use AskUserQuestion to ask about:\n${bullets(6)}\n`,
    "options from elsewhere": `${ASK}Options (from the plan):\n${plain(5)}\n`,
    "a menu for when the tool is missing": `Use AskUserQuestion; otherwise print this menu:\n\n${lettered(5)}\n`,
    "a menu that stands in for the tool": `Here AskUserQuestion becomes a numbered prompt.\n\n${lettered(5)}\n`,
    "a menu whose author knows the limit": `AskUserQuestion takes 4 options at most, so print:\n\n${lettered(5)}\n`,
    "a printed summary": `Confirm with AskUserQuestion.\n\nThen print the summary:\n${fenced(`Options:\n${plain(5)}`)}`,
    "a menu where the tool cannot be used": `AskUserQuestion can't be used here.\n\n${lettered(5)}\n`,
    "the same in Japanese": `AskUserQuestionは使わない。\n\n${lettered(5)}\n`,
    "the same in Chinese": `不要使用 AskUserQuestion。\n\n${lettered(5)}\n`,
    "several questions": `${ASK}${trees(5, (t, i) => `${"ABCDE"[i]}) Is there an ${t}?`)}\n`,
    "lettered steps": `${ASK}Then follow these steps:\n${lettered(5)}\n`,
    "a command's flags": `${ASK}Options:\n${trees(6, (tree) => `- \`--${tree}\` — plant it`)}\n`,
    "a function's parameters": `${ASK}Options:\n${trees(6, (tree) => `- \`${tree}\` (string): its name`)}\n`,
    "environment variables": `${ASK}Options:\n${trees(6, (tree) => `- PLANT_${tree.toUpperCase()}`)}\n`,
    "groups of options": `${ASK}Options:\n${trees(5, (tree) => `- **${tree}**:\n  - short\n  - tall`)}\n`,
    "examples of options": `${ASK}Options (examples):\n${plain(6)}\n`,
    "a default after the options": `${ASK}Options:\n${plain(4)}\n- Default: Oak\n`,
    "a step after bold options": `${ASK}Options:\n${trees(4, (tree) => `- **${tree}**`)}\n- Save the answer\n`,
    "what to do on each answer": `${ASK}Options:\n${bullets(3)}\n${bullets(3)}\n`,
    "a form's field": `${ASK}## Form\n\n${fenced(`- type: dropdown\n  question: Which?\n  options:\n${bullets(5, "    ")}`)}`,
    "settings with ranges": `Use AskUserQuestion with these options:\n${trees(5, (tree) => `- ${tree} count (1-9)`)}\n`,
    "advice on options": `${ASK}Options:\n- Keep labels short\n- Must not overlap\n- Best first\n- No jargon\n- Descriptions say why\n`,
    "another program's YAML": `${ASK}${FAR}${fenced(`type: dropdown\noptions:\n${labelled(5, "  ")}`)}`,
    "front matter out of its place": `Note.\n\n---\nallowed-tools:\n  - AskUserQuestion\noptions:\n${labelled(5, "  ")}\n`,
    "front matter below a note on the tool": `${ASK}---\nname: trees\noptions:\n${labelled(5, "  ")}\n`,
    "the agent's own ways on": `${ASK}${FAR}The build may fail.\n\nOptions:\n${plain(5)}\n`,
    "a menu in another section": `${ASK}## Soil\n\n${lettered(5)}\n`,
    "a menu in another tag": `<a>\n${ASK}</a>\n\n<b>\n\n${lettered(5)}\n\n</b>\n`,
    "a menu not for the tool": `Do not use AskUserQuestion here.\n\nQuestion: "Which?"\nOptions:\n${plain(5)}\n`,
    "a menu shown as text": `${ASK}Show this one as a numbered list:\n\nOptions:\n${plain(5)}\n`,
    "a fallback": `If AskUserQuestion is unavailable, print:\n\n${lettered(5)}\n`,
    "a list whose author knows the limit": `AskUserQuestion has a 4-option limit, so page through:\n\n${lettered(7)}\n`,
    "a design record": `${ASK}## Open points\n\n**Question:** Which?\n**Options:**\n${plain(5)}\n\n**Decision:** Oak\n`,
    "a pool to pick from": `${ASK}Offer the three most likely:\n\n${lettered(6)}\n`,
    "an option that is not always there": keyed(`${bullets(4, "  ")}\n  - "Alder" (only if the soil is wet)`),
    "a pattern to repeat": keyed('  - "[Tree]" — one for each in stock'),
    "a comment that repeats an option": yaml(`  # For each tree in stock:\n${labelled(1, "  ")}`),
    "options in words": `${ASK}- header: "Tree"\n- question: "Which?"\n- options: the nearest three, and a way out\n`,
    "a remark in place of options": keyed("  - **Free text**"),
    "a description of the format": yaml('  - label: "Option 1"\n    description: "Shown in grey"'),
    "labels that begin alike": `${ASK}A) Yes — this plot\nB) Yes — every plot\nC) No\n`,
    "an example marked wrong": `${ASK}❌ Too long:\n\n${lettered(5)}\n`,
    "a file that names no tool": keyed(bullets(5, "  ")).slice(ASK.length),
    "a tool with no limit": `Offer these options with \`ask_user\`:\n\n${lettered(6)}\n`,
  });
});

describe("reading a list", () => {
  it("gives each part without its marks, in every container", () => {
    const text = `${ASK}- **Header:** \`Tree\`\n- **Question:** "Which\n  tree?"\n- multiSelect: true\n- Options:\n  - **Oak** — slow\n  - "Elm (Recommended)" → quick\n`;
    for (const put of Object.values(SETTINGS)) {
      const [{ kind, header, text: asked, options, defaults }] = onlySet(put(text)).questions;
      assert.deepEqual([kind, header, asked, defaults], ["multi-choice", "Tree", "Which tree?", [1]]);
      assert.deepEqual(
        options.map(({ label, description }) => `${label}: ${description}`),
        ["Oak: slow", "Elm (Recommended): quick"],
      );
    }
  });

  it("takes no block example, and no account of the fields, for a question", () => {
    const example = fenced(`<!-- query\nquestion: "Which --> where?"\noptions:\n${labelled(5, "  ")}\n-->`);
    const account = "- `question`: What is asked.\n- `options`: What can be picked.\n  - `label`: Its name.\n";
    for (const text of [example, account]) assert.deepEqual(readQuestions(ASK + text).sets, []);
  });

  it("parts a label from its description outside brackets, or after a bold sentence", () => {
    const text = `${ASK}A) Oak (recommended if dry — slow) — tall\nB) **Elm — grafted.** Needs a stake\n   + a tie\n`;
    const [{ options, defaults }] = onlySet(text).questions;
    assert.equal(defaults, undefined);
    assert.deepEqual(
      options.flatMap(({ label, description }) => [label, description]),
      ["Oak (recommended if dry — slow)", "tall", "Elm — grafted.", "Needs a stake + a tie"],
    );
  });

  it("leaves a fence's marks out of a menu's question", () => {
    assert.equal(onlySet(ASK + fenced(`Which tree?\n${lettered(2)}`, "text")).questions[0].text, "Which tree?");
  });

  it("takes no aside for a menu's question", () => {
    assert.equal(onlySet(`Did it root? Check in May.\n\n${ASK}${lettered(2)}\n`).questions[0].text, "");
  });

  for (const [name, [above, asked]] of Object.entries({
    "from above a rule": [`Did it root?\n\n---\n\n${ASK}`, ""],
    "that the user might ask": [`If they ask "why Oak?", explain.\n\n${ASK}`, ""],
    "without the rest of its quotation": [`${ASK}> It is dug.\n>\n> Go on?\n\n`, "It is dug.\n\nGo on?"],
    "with its quotation marks": [`${ASK}> "The bed is ready."\n\n`, "The bed is ready."],
  })) {
    it(`takes no menu's question ${name}`, () => {
      assert.equal(onlySet(`${above}${lettered(2)}\n`).questions[0].text, asked);
    });
  }

  it("ends at the next list", () => {
    assert.deepEqual(labelsOf(`${keyed(bullets(3, "  "))}\nThen:\n- Dig\n- Water\n`), TREES.slice(0, 3));
  });

  it("makes one set of the questions under one key, and counts them", () => {
    const items = trees(5, (tree) => `  - question: "${tree}?"\n    options:\n${labelled(2, "      ")}`);
    assertReports("question-count", ASK + fenced(`«questions»:\n${items}`));
  });

  it("keeps apart questions that only follow each other", () => {
    const text = ASK + trees(5, (tree) => `Question: "${tree}?"\nOptions:\n${bullets(2)}\n`);
    assert.equal(readQuestions(text).sets.length, 5);
    assertReports("question-count", text);
  });

  it("finds a menu's question and keeps its letters", () => {
    const text = `${ASK}> The bed is ready. Which tree\n> goes in?\n> RECOMMENDATION: why not A?\n\n${lettered(2, "- ")}\n`;
    const [{ text: asked, options }] = onlySet(text).questions;
    assert.deepEqual(
      [asked, ...options.map(({ letter }) => letter)],
      ["The bed is ready. Which tree goes in?", "A", "B"],
    );
  });

  it("reads bold letters on one line", () => {
    assert.deepEqual(labelsOf(`${ASK}Options: **A) Oak**, **B) Elm**\n`), ["Oak", "Elm"]);
  });

  it("marks the exact span in every container", () => {
    for (const put of Object.values(SETTINGS)) {
      assertReports("option-count", put(`${ASK}${lettered(4)}\nE) «Yew 🌳»\n`));
      assertReports("duplicate-label", put(keyed(`${bullets(2, "  ")}\n  - «"Oak"» — again`)));
      assertReports("header-length", put(keyed(bullets(2, "  ")).replace('"Tree"', '«"The tree to plant"»')));
    }
  });
});

describe("a list with the words of the call above it", () => {
  const call = 'AskUserQuestion({ questions: [{ question: "Which tree?", options: ["Oak", "Elm"] }] })\n\n';
  const list = 'Question: "Which tree?"\nOptions:\n- Oak\n- Elm\n';
  const forms = (text) => readQuestions(text).sets.map(({ form }) => form);

  it("is a copy for the reader, unless a heading parts the two", () => {
    assert.deepEqual(forms(call + list), ["call"]);
    assert.deepEqual(forms(`${call}## Later\n\nUse AskUserQuestion:\n\n${list}`), ["call", "list"]);
  });
});
