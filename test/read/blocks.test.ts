import assert from "node:assert/strict";
import { plainSet } from "../../server/src/questions/written";
import { mayHoldQuestions } from "../../server/src/read/may-hold-questions";
import { readQuestions } from "../../server/src/read/read-questions";
import { problemsOf } from "../support/rules";
import { GATHER, QUERY, SETTINGS, SPELLINGS, prefixed, query } from "./samples";

const read = (text) => JSON.parse(JSON.stringify(readQuestions(text).sets.map(plainSet)));

describe("reading blocks", () => {
  it("reads a query", () => {
    const options = [
      { label: "Canary", description: "Send some traffic first" },
      { label: "In place", description: "Restart each server" },
    ];
    const question = { kind: "choice", text: "How should it roll out?", options, defaults: [0], required: true };
    assert.deepEqual(read(QUERY), [{ form: "query", questions: [question] }]);
  });

  it("reads a gather, with its texts as typed", () => {
    const questions = [
      { kind: "text", text: "Which version?", key: "version", options: [], example: "1.10", required: true },
      { kind: "text", text: "What changed?", key: "notes", options: [], example: "Faster start", required: false },
    ];
    const expected = { form: "gather", prompt: "Describe the release.", fallback: "Read the changelog.", questions };
    assert.deepEqual(read(GATHER), [expected]);
  });

  for (const [setting, put] of SETTINGS) {
    it(`reads the same, with no problem, ${setting}`, () => {
      for (const block of [QUERY, GATHER, query("options:", "\n# Two of them\noptions:\n")]) {
        assert.deepEqual(read(put(block)), read(block));
        assert.deepEqual(problemsOf(put(block)), []);
      }
    });
  }

  it("reads JSON, anchors and blocks that share a line", () => {
    const { options } = read(QUERY)[0].questions[0];
    const json = JSON.stringify({ type: "choice", question: "How should it roll out?", options, default: 1 }, null, 2);
    assert.deepEqual(read(`<!-- query\n${json}\n-->`), read(QUERY));
    const aliased = query("Send", "&same Send").replace("Restart each server", "*same");
    assert.equal(read(aliased)[0].questions[0].options[1].description, "Send some traffic first");
    assert.deepEqual(read(`Ask. ${QUERY} ${GATHER}`), [...read(QUERY), ...read(GATHER)]);
  });

  it("reads, with no problem, what YAML refuses only for space that changes nothing", () => {
    const options = read(QUERY)[0].questions[0].options.map((option) => JSON.stringify(option));
    const unindented = query(/options:[^]*(?=\ndefault)/, `options: [\n${options.join(",\n")}\n]`);
    assert.deepEqual(read(unindented), read(QUERY));
    for (const block of [
      unindented,
      query("How should", "|-\n      \n  How should"),
      query("options", "\t\noptions"),
    ]) {
      assert.deepEqual(readQuestions(block).sets[0].block.faults, []);
    }
  });

  it("takes a fence inside a value for text", () => {
    assert.equal(read(`${query("How should it roll out?", "|\n  ```")}\n${GATHER}`).length, 2);
  });

  for (const [name, text] of Object.entries({
    "a fence": `\`\`\`md\n${QUERY}\n\`\`\``,
    "a fence within a longer one": `\`\`\`\`\n\`\`\`\n${QUERY}\n\`\`\`\n\`\`\`\``,
    "a fence that is never closed": `~~~\n${QUERY}`,
    "a fence in a quote": prefixed("> ", `~~~\n${QUERY}\n~~~`),
    "a fence under a tag": `<example>\n\`\`\`\n${QUERY}\n\`\`\`\n</example>`,
    "a code span": `Write \`${QUERY}\` there.`,
    "front matter": `---\nnote: |\n${prefixed("  ", QUERY)}\n---\n`,
    "another comment": `<!-- Not yet:\n${QUERY}`,
  })) {
    it(`takes a block in ${name} for an example`, () => {
      for (const spell of Object.values(SPELLINGS)) assert.deepEqual(read(spell(text)), []);
    });
  }

  for (const comment of [
    ...["query", "Query Params", "query: SELECT 1", "Gather the findings", "Query options: see below\nand more"],
    ...["query\nSELECT id\nFROM users\n", "query\n{ user { name } }\n", "gather\n- the logs\n- the config\n"],
    ...["query\ntype: sql\n", "query\nname: GetUser\ntype: graphql\ndescription: Gets one\n", "gather\nTODO: notes\n"],
    ...["query\nfields: id, name\nfrom: users\n", "query\ntable: users\noptions:\n  limit: 10\n"],
    "query\nquery: GetUser\ntype: graphql\nfields:\n  - id\n",
    'query\n{"match": {"type": "x", "fields": ["a"], "options": {}}}\n',
    "query\nmodel: small\nprompt: Summarise\noptions:\n  temperature: 0\n",
    "jquery\ntype: script\noptions: none\n",
  ]) {
    it(`leaves ${JSON.stringify(comment)} alone`, () => {
      const text = `<!-- ${comment} -->\n\nAsk.\n${GATHER}`;
      assert.deepEqual(read(text), read(GATHER));
      assert.deepEqual(problemsOf(text), []);
    });
  }

  it("finds the block below someone else's comment that is never closed", () => {
    assert.deepEqual(read(`<!-- query\nSELECT 1\n\n${GATHER}`), read(GATHER));
  });

  it("finds the block below an opener that is still being typed", () => {
    for (const word of ["q", "que", "quer", "gat", "gathe"]) {
      assert.deepEqual(read(`<!-- ${word}\n\n${GATHER}`), read(GATHER), word);
    }
    assert.deepEqual(read(`<!-- off\n\n${GATHER}`), []);
  });

  it("does not parse a file that has no question", () => {
    const text = "# Notes\n\n<!-- A query about gathering -->\n";
    assert.equal(mayHoldQuestions(text), false);
    assert.ok(!Object.hasOwn(readQuestions(text), "layout"));
    assert.equal(readQuestions(text).layout.headings[0].text, "Notes");
  });
});
