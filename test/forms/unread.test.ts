import assert from "node:assert/strict";
import { guideText } from "../../server/src/guide/guide";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { silenceFixes } from "../../server/src/rules/suppression";
import { run } from "../support/cli";
import { folderWith } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { assertReports, problemsOf } from "../support/rules";
import { GOOD } from "../support/samples";
import { call, fenced, lettered, options, question, SETTINGS } from "./samples";

const ORDER = "Use AskUserQuestion to learn what grows there.\n";

function itMarks(texts) {
  for (const [name, text] of Object.entries(texts)) {
    it(name, () => {
      for (const put of Object.values(SETTINGS)) assertReports("unread-question", put(`${text}\n`));
    });
  }
}

describe("an order to ask where no question is read", () => {
  itMarks({
    "in running prose": "Use «AskUserQuestion» to learn whether to fell it or not.",
    "with its verb on the line above": "Settle the matter using\n`«AskUserQuestion»` and go on.",
    "over a list of topics": "Use «AskUserQuestion» to collect:\n- the bed\n- the depth",
    "with options that are not written": 'Use «AskUserQuestion»:\n- question: "Which?"\n- options: the nearest three',
    "before another order's question": `Confirm via «AskUserQuestion» first.\n\nThen use AskUserQuestion:\n${lettered(2)}`,
    "as a title that leads on": "**«AskUserQuestion» per bed (in turn):**\n\nThe beds are in the plan.",
    "once a line": "Call ask_user now, and call «ask_user» again later.",
    "for a tool with no name": "Ask with your «question tool».",
    "with the names that the tool may have": "Use your «question tool» (`AskUserQuestion` / `ask_user`) here.",
    "in Japanese": "«AskUserQuestion» で方針を確認する。",
    "in German": "Kläre das vorher mit «AskUserQuestion» ab.",
  });
});

describe("what is left over below an order", () => {
  itMarks({
    "a topic among questions":
      "Use AskUserQuestion:\n1. **Bed** — Where is it?\n2. **«Depth»** (optional)\n3. **Soil**",
    "a question that follows another": `Use AskUserQuestion:\n${lettered(2)}\n\nAsk: «"How deep?"»`,
    "a question below a name that orders nothing": 'AskUserQuestion is the way.\n\n«"How deep?"»',
    "a later question, some lines on": `Use AskUserQuestion:\n${lettered(2)}\n\nDig.\n\nThen ask: «"How deep?"»`,
    "the first of a series":
      'Use AskUserQuestion:\n\nQuestion 1: «"The bed"»\n- Type: Raised / Flat\n\nQuestion 2: "Which?"\n- Options: Oak, Elm',
    "names after a question's dash": "Use «AskUserQuestion»:\n1. **Which tree?** — oak, elm, ash",
    "topics with names of their own":
      "Use «AskUserQuestion»:\n- **Tree** — oak, elm, ash\n- **Soil** — clay, sand, loam",
    "a list that may be something else": "Use «AskUserQuestion»:\n1. Dig\n2. Plant",
  });
});

describe("an open question that may hold or be options", () => {
  itMarks({
    "with a key for them in its quotes": 'Use «AskUserQuestion»: "The bed is full. Options: thin it or leave it."',
    "with a list at the end of its quotes": 'Use «AskUserQuestion»:\n"The bed is full.\n- Thin it\n- Leave it"',
    "with a run in its quotes": 'Use «AskUserQuestion»:\n- "The bed is full. Thin / Move / Leave?"',
    "with a scale in its quotation": 'Use «AskUserQuestion»:\n\n> "How wet is it?\n> 1 dry · 2 damp · 3 sodden"',
    "as the first of some terse items": "Use «AskUserQuestion»:\n- Fell the tree?\n- Prune it?\n- Wait?",
    "but not with a list above its question": 'Use AskUserQuestion:\n"I found:\n- an oak\n- an elm\nWhat else grows?"',
    "but not among short questions": "Use AskUserQuestion:\n- Which bed?\n- How deep?",
  });
});

describe("a list that may not be for choosing", () => {
  itMarks({
    "keys under a caption": "Use «AskUserQuestion»:\n\n**Needed:**\n- **Bed**: its name\n- **Depth**: in cm",
    "a table below an order for something else":
      "Use «AskUserQuestion» to let them correct any of the depths:\n\n| Bed | Depth |\n|---|---|\n| North | 20 |\n| South | 30 |",
  });
});

describe("a recipe for options", () => {
  itMarks({
    "as a bare sentence among quoted labels":
      'Use «AskUserQuestion»:\n- question: "Which?"\n- options:\n  - Name the tree that suits the soil\n  - "None"',
    "as the fields of each":
      'Use «AskUserQuestion»:\n- question: "Which?"\n- options:\n  - Label: the tree\n  - Description: its height',
  });
});

describe("a tool's name that is no unread question", () => {
  itMarks({
    "above its menu": `Use AskUserQuestion.\n\nWhich tree?\n\n${lettered(2)}`,
    "above its call": `Use AskUserQuestion.\n\nSay why first.\n\n${fenced(call(question(options(2))))}`,
    "above its block": `Use AskUserQuestion.\n\n${GOOD}`,
    "above another order that it leads into": `Use AskUserQuestion for each bed:\n\nCall AskUserQuestion:\n${lettered(2)}`,
    "above notes and their options": "Use AskUserQuestion:\n- Show the bed\n- Say why\n- Options: Oak, Elm",
    "in a grant": "tools: Read, AskUserQuestion",
    "in a ban": "Never use AskUserQuestion here.",
    "in a ban with stress": "Do **not** use AskUserQuestion here.",
    "in a list of mistakes": "❌ Use AskUserQuestion to confirm each step",
    "in an account of it":
      "AskUserQuestion is a tool with these fields:\n- `header`: a title\n- `options`: what to pick",
    "in a change log": "## 1.2.0 - 2026-01-05\n\n### Changed\n\n- The set-up asks via AskUserQuestion",
    "in a note in Korean": "이제 `AskUserQuestion` 호출이 억제되지 않습니다.",
  });

  it("in front matter", () => {
    assertReports("unread-question", "---\ndescription: Asks via AskUserQuestion\n---\n");
  });
});

describe("silencing one unread question", () => {
  const COMMENT = "<!-- skill-questions-disable-next unread-question -->\n";
  const found = (text) =>
    problemsOf(text).map(({ rule, span }) => `${rule} ${text.slice(0, span.start).split("\n").length}`);

  it("leaves the next one marked", () => {
    assert.deepEqual(found(`${COMMENT}${ORDER}\n${ORDER}`), ["unread-question 4"]);
  });

  it("does not reach past a question", () => {
    assert.deepEqual(found(`${COMMENT}Use AskUserQuestion:\n${lettered(2)}\n\n${ORDER}`), [
      "unused-suppression 1",
      "unread-question 6",
    ]);
  });

  it("is offered in a paragraph, a list, a quote and a fence", () => {
    for (const text of [ORDER, `1. Dig\n   - ${ORDER}`, `> ${ORDER}`, fenced(ORDER + ORDER)]) {
      const [{ title, edits }] = silenceFixes(readQuestions(text), problemsOf(text)[0]);
      assert.deepEqual([title, found(applyEdits(text, edits))], ["Silence unread-question here", []]);
    }
  });

  it("goes above a paragraph, and not between its lines", () => {
    const paragraph = "Look at the bed first, and then\nsettle the rest using AskUserQuestion.\n";
    const text = `# Beds\n${paragraph}`;
    const [{ edits }] = silenceFixes(readQuestions(text), problemsOf(text)[0]);
    assert.equal(applyEdits(text, edits), `# Beds\n${COMMENT}${paragraph}`);
  });

  it("is not offered between the rows of a table", () => {
    const text = "| When | Do |\n|---|---|\n| Wet | Ask via AskUserQuestion |\n";
    const titles = silenceFixes(readQuestions(text), problemsOf(text)[0]).map(({ title }) => title);
    assert.deepEqual(titles, ["Silence unread-question in this file"]);
  });
});

describe("a collection with an unread question", () => {
  const files = { "a.md": ORDER, "b.md": GOOD, "s/references/asking-questions.md": guideText() };

  it("has it counted by check, and the guide's self-test left out", () => {
    const { stdout, status } = run(folderWith(files), ["check"]);
    assert.equal(
      stdout,
      "Checked 1 question in 3 files: 0 errors, 0 warnings, 1 info (listed with --infos). 1 question could not be read.\n",
    );
    assert.equal(status, 0);
  });

  it("has it listed for the Explorer view", async () => {
    const folder = folderWith(files);
    const server = await startServer({ folders: [folder] });
    try {
      const listed = await server.connection.sendRequest("skillQuestions/index");
      assert.deepEqual(listed.map(({ uri, problems }) => [uri, problems.map(({ rule }) => rule)]).sort(), [
        [uriOf(folder, "a.md"), ["unread-question"]],
        [uriOf(folder, "b.md"), []],
      ]);
    } finally {
      await server.stop();
    }
  });
});
