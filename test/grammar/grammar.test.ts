import assert from "node:assert/strict";
import { MARKDOWN, PROMPT, tokenizer } from "./tokenize";

const QUERY = `<!-- query
type: choice
question: "Which store?"
options:
  - label: Postgres
    description: A shared server

  - label: SQLite
    description: One file
default: 1
-->`;
const KEYS = ["type", "question", "options", "label", "description", "label", "description", "default"];
const AFTER = "\n\n## Next\n\nSome **bold** prose: here.\n";

const under = (prefix, text) => text.replace(/^/gm, prefix);

for (const scope of [MARKDOWN, PROMPT]) {
  describe(`the grammar in ${scope}`, () => {
    let tokenize, plain;
    before(async () => {
      tokenize = await tokenizer(scope, { injected: true });
      plain = await tokenizer(scope, { injected: false });
    });

    const yamlKeys = (text) =>
      tokenize(text)
        .filter(({ scopes }) => /meta\.embedded\.block\.yaml.*entity\.name\.tag\.yaml/.test(scopes))
        .map((token) => token.text)
        .join("");

    function assertNoLeak(block) {
      const lastLines = (tokens) => tokens.filter(({ line }) => line > block.split("\n").length);
      assert.deepEqual(
        lastLines(tokenize(block + AFTER)),
        lastLines(plain("\n".repeat(block.split("\n").length - 1) + AFTER)),
      );
    }

    it("colours a block that begins with `name` or `when`", () => {
      for (const [first, keys] of [
        ["name: store", "name"],
        ["when:\n  hosting: [A, B]", "whenhosting"],
      ]) {
        assert.equal(yamlKeys(QUERY.replace("type:", `${first}\ntype:`)), keys + KEYS.join(""));
      }
    });

    it("colours {key} in a block's texts, and no other braces", () => {
      const block = QUERY.replace("Which store?", "Store of {service}, ${HOME} or {{tag}}?").replace(
        "One file",
        "In {region} only",
      );
      const marked = tokenize(`${block}\n\nProse {plain}.`).filter(({ scopes }) =>
        scopes.includes("variable.other.answer"),
      );
      assert.deepEqual(
        marked.map(({ text }) => text),
        ["{service}", "{region}"],
      );
      assertNoLeak(block);
    });

    const places = {
      "at the top level": `Ask.\n\n${QUERY}`,
      "on the first line": QUERY,
      "straight after prose": `Ask.\n${QUERY}`,
      "with no space in the opener": QUERY.replace("<!-- ", "<!--"),
      "in a bullet": `- Ask.\n\n${under("  ", QUERY)}`,
      "in a numbered item": `1. Ask.\n\n${under("   ", QUERY)}`,
      "in a nested item": `1. Plan.\n   - Ask.\n\n${under("     ", QUERY)}`,
      "on a bullet's own line": `- ${under("  ", QUERY).trimStart()}`,
      "on a nested bullet's own line": `- Plan.\n  - ${under("    ", QUERY).trimStart()}`,
      "in a quote": `> Ask.\n>\n${under("> ", QUERY)}`,
      "in a list in a quote": `> - Ask.\n>\n${under(">   ", QUERY)}`,
      "under a tag": `<step>\n${QUERY.replace("\n\n", "\n")}\n</step>`,
      "closed on its last field's line": QUERY.replace("\n-->", " -->"),
    };
    for (const [place, text] of Object.entries(places)) {
      it(`colours the YAML ${place}`, () => {
        assert.equal(yamlKeys(text + AFTER), KEYS.join(""));
        assert.deepEqual(
          tokenize(text).filter(({ scopes }) => scopes.includes("invalid")),
          [],
        );
        assertNoLeak(text);
      });
    }

    it("colours a gather and its marker", () => {
      const text = "<!-- gather\nprompt: Details\nfields:\n  - name: port\n-->";
      assert.equal(yamlKeys(text), "promptfieldsname");
      assert.match(tokenize(text).find((token) => token.text === "gather").scopes, /keyword/);
    });

    for (const value of ['"open', "'open", "[1, 2", "{a: [", "|", ">-\n  folded", "&anchor", "a # note", '"a\\']) {
      it(`stops at --> after ${JSON.stringify(value)}`, () => {
        assertNoLeak(`<!-- query\nquestion: ${value}\n-->`);
        assertNoLeak(`<!-- query\ntype: choice\nquestion: ${value} -->`);
        assertNoLeak(under("> ", `<!-- query\nquestion: ${value}\n-->`));
        assertNoLeak(`- Ask.\n${under("  ", `<!-- query\nquestion: ${value}\n-->`)}`);
      });
    }

    it("keeps open brackets from piling up", () => {
      for (const line of ["[", "{a: ", "[[a],", "[".repeat(60), "{".repeat(2000)]) {
        const tokens = tokenize(`<!-- query\noptions:\n${`  ${line}\n`.repeat(100)}default: 1\n-->`);
        const depth = tokens.reduce((most, { scopes }) => Math.max(most, scopes.split(" ").length), 0);
        assert.ok(depth < 80, `${line.slice(0, 9)} is ${depth} deep`);
      }
    });

    it("colours brackets that run over several lines", () => {
      const items = "  { label: A, description: B },\n  {\n    label: C,\n    description: D\n  },";
      const text = `<!-- query\ntype: choice\nquestion: Q\noptions: [\n${items}\n]\ndefault: [1]\n-->`;
      assert.equal(yamlKeys(text), KEYS.join(""));
      assert.ok(!tokenize(text).some(({ scopes }) => scopes.includes("invalid")));
    });

    it("ends at an arrow in a value, as the comment does", () => {
      const after = tokenize('<!-- query\ntype: choice\nquestion: "app --> server"').at(-1);
      assert.doesNotMatch(after.scopes, /yaml|comment/);
    });

    it("starts afresh at the block after an unclosed one", () => {
      assert.equal(yamlKeys(`<!-- query\nheader: "open\n\n${QUERY}`), `header${KEYS.join("")}`);
    });

    const others = {
      "a fence": `\`\`\`\n${QUERY}\n\`\`\``,
      "a Markdown fence": `~~~markdown\n${QUERY}\n~~~`,
      "a fence in a list": `- Example:\n\n${under("  ", `\`\`\`text\n${QUERY}\n\`\`\``)}`,
      "front matter": "---\nnote: |\n  <!-- query\n  type: choice\n---",
      "a code span": "Write `<!-- query` first.\ntype: choice",
      "another comment": `<!-- An example:\n${QUERY}`,
      "comments that only begin alike": "<!-- query -->\n<!-- Query Params -->\n<!-- query: SELECT 1\ntype: a\n-->",
    };
    for (const [place, text] of Object.entries(others)) {
      it(`leaves ${place} alone`, () => assert.deepEqual(tokenize(text + AFTER), plain(text + AFTER)));
    }

    it("keeps SQL under our opener a comment", () => {
      const body = tokenize("<!-- query\nSELECT id\nFROM orders\n-->").filter(({ line }) => line > 0);
      assert.deepEqual(
        body.filter(({ scopes }) => !scopes.includes("comment") || scopes.includes("yaml")),
        [],
      );
    });
  });
}
