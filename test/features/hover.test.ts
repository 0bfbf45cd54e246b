import assert from "node:assert/strict";
import { Parser } from "commonmark";
import { hover } from "../../server/src/features/hover";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { readQuestions } from "../../server/src/read/read-questions";
import { withCursor } from "../support/marks";
import { fence, GATHER, QUERY, under } from "./samples";

function hovered(marked, targets = PLATFORM_IDS) {
  const { text, offset } = withCursor(marked);
  const found = hover(readQuestions(text), offset, targets);
  return found && { on: text.slice(found.span.start, found.span.end), markdown: found.markdown };
}

const at = (text, word, targets?) => hovered(text.replace(word, `${word[0]}‸${word.slice(1)}`), targets);

const CALL = fence(
  'AskUserQuestion({ questions: [{ question: "Which?", header: "Store", multiSelect: true, options: [{ label: "A", description: "a" }, { label: "B", description: "b" }] }] })',
);

describe("hover", () => {
  it("on a marker gives the fields, an example, the guessed header and each agent's tool", () => {
    const { on, markdown } = at(QUERY, "query");
    assert.equal(on, "query");
    for (const part of [
      "`default` (advised)",
      "<!-- query\ntype: choice",
      "guess: `Store`",
      "`AskUserQuestion`",
      "**Cursor**",
    ]) {
      assert.ok(markdown.includes(part), `${part} is not in:\n${markdown}`);
    }
    assert.match(at(GATHER, "gather").markdown, /Takes 4 questions a call[^]*<!-- gather/);
  });

  it("gives one answer for each agent, above the example", () => {
    const notesOn = (text, targets) => at(text, "query", targets).markdown.match(/^- .*/gm);
    assert.deepEqual(notesOn(QUERY, ["copilot-cli"]), [
      "- **Copilot CLI**: Asks with its dialog, `ask_user`. Takes 1 or more options.",
    ]);
    assert.deepEqual(notesOn(QUERY.replace("choice", "multi-choice"), ["codex"]), [
      "- **Codex**: Codex has no multi-select, so a multi-choice is asked as text.",
    ]);
    for (const word of ["query", "options", "default"]) {
      const { markdown } = at(QUERY, word);
      assert.match(markdown, /\*\*Codex\*\*[^]*```yaml[^]*```$/);
      assert.doesNotMatch(markdown, /convention/);
    }
  });

  for (const [text, keys] of [
    [QUERY, "type question options label description default"],
    [GATHER, "prompt fields name question example required fallback"],
  ]) {
    for (const key of keys.split(" ")) {
      it(`on ${key} in ${text.slice(5, 11).trim()} gives its meaning, an example and every agent`, () => {
        const { on, markdown } = at(under("> ", text), key);
        assert.equal(on, key);
        assert.match(markdown, new RegExp(`\\*\\*${key}\\*\\* \\(\\w+\\): \\w[^]*\`\`\`yaml\\n${key}:`));
        for (const agent of ["Claude Code", "Copilot CLI", "Codex", "Gemini CLI", "Cursor"])
          assert.ok(markdown.includes(`**${agent}**`), agent);
      });
    }
  }

  it("on a value says what that value means", () => {
    assert.match(at(QUERY, "choice").markdown, /^`choice`: The user picks one option/);
    assert.match(at(GATHER, "false").markdown, /^`false`: The user may leave it empty/);
  });

  it("on a default names the options that it picks", () => {
    const multi = (value) => hovered(QUERY.replace("choice", "multi-choice").replace("default: 2", value)).markdown;
    assert.match(at(QUERY, "default").markdown, /^Picks option 2: `SQLite` — `One local file`/);
    assert.match(multi("def‸ault: [1, 2]"), /^Picks option 1: `Postgres`.*\n\nPicks option 2/);
    assert.doesNotMatch(multi("default: [1, ‸2]"), /Picks option 1/);
    assert.match(multi("def‸ault: []"), /^Picks no option/);
    assert.match(multi("default: ‸9"), /picks nothing/);
  });

  it("speaks only of the target agents", () => {
    const { markdown } = at(QUERY, "label", ["gemini-cli"]);
    assert.match(markdown, /Gemini CLI\*\*: Sent in `label`/);
    assert.doesNotMatch(markdown, /Codex/);
  });

  it("works in a call, whose own agent comes first", () => {
    assert.match(at(CALL, "AskUserQuestion", ["codex"]).markdown, /its own tool[^]*Codex/);
    assert.match(at(CALL, "header").markdown, /Rejects more than 48 columns/);
    assert.match(at(CALL, "multiSelect").markdown, /Has no multi-select/);
  });

  it("works in a widget array and a keyed list", () => {
    const widget = fence(
      'QUESTIONS = [{ key: "Store", question: "Which?", type: "single_select", options: ["Redis", "SQLite"] }]',
    );
    assert.match(at(widget, "key").markdown, /^\*\*key\*\* \(required\)/);
    const list =
      'Use AskUserQuestion:\n- header: "Store"\n- question: "Which?"\n- options:\n  - "Redis" — fast\n  - "SQLite" — small\n';
    assert.equal(at(list, "header").on, "header");
    assert.match(at(list, "Redis").markdown, /^\*\*label\*\*/);
  });

  it("is silent in prose, in an example and on an unknown key", () => {
    assert.equal(hovered(`Ask a que‸ry.\n\n${QUERY}`), undefined);
    assert.equal(at(fence(QUERY, "text"), "query"), undefined);
    assert.equal(at(QUERY.replace("default", "colour: red\ndefault"), "colour"), undefined);
  });
});

describe("an author's markup in a hover", () => {
  const texts = [
    "<img src=EVIL>",
    "[EVIL](command:EVIL)",
    "![x](https://EVIL.test/a.png)",
    "` <b>EVIL</b> `` [EVIL](x)",
    '" [EVIL](command:x) "',
    "a\n\n```\n<EVIL>",
    "$(EVIL) https://EVIL.test",
  ];
  for (const evil of texts) {
    it(`stays text: ${JSON.stringify(evil)}`, () => {
      const spoil = (text) =>
        text.replace(
          /(header|question|label|description|name|example|prompt|fallback): (.*)/g,
          (_, key, value) => `${key}: ${JSON.stringify(`${evil} ${value}`)}`,
        );
      const query = QUERY.replace("question", "header: H\nquestion");
      const document = readQuestions(
        [query, QUERY, query.replace("choice", "multi-choice"), GATHER].map(spoil).join("\n\n"),
      );
      const shown = new Set(
        [...document.text].map((_, offset) => hover(document, offset, PLATFORM_IDS)?.markdown ?? ""),
      );
      assert.ok([...shown].some((markdown) => markdown.includes("EVIL")));
      for (const markdown of shown) {
        const walker = new Parser().parse(markdown).walker();
        for (let step = walker.next(); step; step = walker.next()) {
          assert.doesNotMatch(step.node.type, /link|image|html/, markdown);
          if (step.node.type !== "code") assert.doesNotMatch(step.node.literal ?? "", /EVIL/, markdown);
        }
      }
    });
  }
});
