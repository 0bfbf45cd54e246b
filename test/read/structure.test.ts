import assert from "node:assert/strict";
import { Parser } from "commonmark";
import fc from "fast-check";
import { Lines } from "../../server/src/questions/lines";
import { readLayout } from "../../server/src/read/markdown/layout";
import { readLine } from "../../server/src/read/markdown/structure";

const STARTS = ["", "", "", "- ", "-", "* ", "1. ", "2. ", "10. ", "> ", ">", "   ", "  ", "    ", "\t", "# ", "-  "];
const TEXTS = [
  ...["", "", "word", "**bold**", "*a", "***", "* *", "`a`", "---", "===", "| a", "é"],
  ...["```", "```", "````", "```js", "```a`", "~~~", "<div>", "<a b>", "<pre>", "a </pre>", "<?", "a ?>", "a > b"],
  ...["<a_b>", "</a_b>", "<div_a>", "<a b_c>", "</step>", "<![CDATA[", "]]>", "<!A"],
];
const start = fc.constantFrom(...STARTS);
const line = fc.tuple(start, start, fc.constantFrom(...TEXTS)).map((parts) => parts.join(""));

const TYPES = { text: "paragraph", html: "html_block", heading: "heading", underline: "heading" };

/** The leaf that holds a text's last line, when commonmark is given the whole of it. */
function lastLeaf(lines) {
  let [node, depth] = [new Parser().parse(`${lines.join("\n")}\n`), -1];
  for (; /document|block_quote|list|item/.test(node.type); node = node.lastChild, depth++) {
    if (!node.lastChild) return undefined;
  }
  const [[first], [last]] = node.sourcepos;
  if (last < lines.length || node.type === "thematic_break") return undefined;
  return { type: node.type, began: first === lines.length, depth };
}

describe("reading Markdown a line at a time", () => {
  it("says of each line what commonmark says of the whole text", () => {
    const agree = (lines) => {
      let facts;
      lines.forEach((each, index) => {
        facts = readLine(each, facts);
        const { kind, began, depth } = facts;
        const leaf = kind === "other" ? undefined : { type: TYPES[kind] ?? "code_block", began, depth };
        assert.deepEqual(leaf, lastLeaf(lines.slice(0, index + 1)));
      });
    };
    fc.assert(fc.property(fc.array(line, { minLength: 4, maxLength: 14 }), agree), { seed: 1, numRuns: 3_000 });
  });

  it("finds the same where it passes over lines as where it reads each", () => {
    const placesIn = (written) => {
      const lines = new Lines(written.join("\n"));
      const { fences, headings, comments } = readLayout(lines);
      const spans = [fences.map(({ span }) => span), headings.map(({ span }) => span), comments];
      return spans.map((each) => each.map(({ start, end }) => [lines.positionAt(start), lines.lineAt(end)]));
    };
    const common = fc.constantFrom("", "", "word", "- word", "  word", "a <!-- b -->", "<!--", "-->");
    // Only a line below an empty one is skipped to, and a space keeps a line blank without its being empty.
    const agree = (lines) => assert.deepEqual(placesIn(lines), placesIn(lines.map((each) => each || " ")));
    const text = fc.array(fc.oneof(line, { arbitrary: common, weight: 3 }), { minLength: 6, maxLength: 24 });
    fc.assert(fc.property(text, agree), { seed: 1, numRuns: 3_000 });
  });
});
