import assert from "node:assert/strict";
import fc from "fast-check";
import { Structure } from "../../server/src/read/markdown/structure";

const STARTS = ["", "", "", "- ", "- ", "* ", "1. ", "2. ", "10. ", "> ", "   ", "  ", "    ", "\t", "# ", "-  "];
const TEXTS = [
  "",
  "",
  "word",
  "**bold**",
  "*a",
  "***",
  "* *",
  "`a`",
  "```",
  "```",
  "````",
  "```js",
  "```a`",
  "~~~",
  "---",
  "===",
  "<div>",
  "<pre>",
  "</pre>",
  "| a",
  "é",
];
const line = fc.tuple(fc.constantFrom(...STARTS), fc.constantFrom(...TEXTS)).map((parts) => parts.join(""));

describe("the short cuts past the Markdown parser", () => {
  it("say of each line what the parser says", () => {
    const factsOf = (structure, kind) => {
      const { column, began, nested, deeplyIndented } = structure;
      return kind === "text" ? { kind, column, began, nested, deeplyIndented } : { kind, nested };
    };
    const agree = (lines) => {
      const [quick, slow] = [new Structure(), new Structure()];
      for (const each of lines) assert.deepEqual(factsOf(quick, quick.add(each)), factsOf(slow, slow.parse(each)));
    };
    fc.assert(fc.property(fc.array(line, { minLength: 4, maxLength: 14 }), agree), { seed: 1, numRuns: 10_000 });
  });
});
