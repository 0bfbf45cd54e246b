import assert from "node:assert/strict";
import { Parser } from "commonmark";
import { tests } from "commonmark-spec";
import { Lines } from "../../server/src/questions/lines";
import { readLayout } from "../../server/src/read/markdown/layout";
import { readQuestions } from "../../server/src/read/read-questions";
import { QUERY, SPELLINGS, prefixed } from "./samples";

// The first line keeps an example that starts with `---` from being front matter.
const EXAMPLES = tests.map(({ markdown, number }) => ({ number, text: `\n${markdown.replaceAll("→", "\t")}` }));

function nodesOf(text) {
  const nodes = [];
  for (let walker = new Parser().parse(text).walker(), step; (step = walker.next());) {
    if (step.entering) nodes.push(step.node);
  }
  return nodes;
}

const isFence = (node) => node.type === "code_block" && node.info !== null;

describe("Markdown, on the CommonMark specification's examples", () => {
  /** Closed fences under a tag or in indented code, which we take for fences on purpose. */
  const LOOSE_FENCES = [134, 161];
  /** A link definition over `===`, which we take for a heading since we never read a paragraph's text. */
  const UNDERLINED_DEFINITION = 216;
  const DIFFERENT = [...LOOSE_FENCES, UNDERLINED_DEFINITION];
  /** A `<!--` within a sentence, which must not swallow a block on the lines below. */
  const OPEN_IN_SENTENCE = 625;

  for (const [spelling, spell] of Object.entries(SPELLINGS)) {
    it(`has the fences and headings that commonmark finds (${spelling})`, () => {
      assert.ok(EXAMPLES.length > 600);
      const differing = EXAMPLES.filter(({ text }) => {
        const lines = new Lines(spell(text));
        const { fences, headings } = readLayout(lines);
        const nodes = nodesOf(text);
        const ours = [
          fences.map(({ span }) => lines.lineAt(span.start) + 1),
          headings.map(({ span, level }) => [lines.lineAt(span.end) + 1, level]),
        ];
        const theirs = [
          nodes.filter(isFence).map(({ sourcepos }) => sourcepos[0][0]),
          nodes.filter(({ type }) => type === "heading").map(({ sourcepos, level }) => [sourcepos[1][0], level]),
        ];
        return JSON.stringify(ours) !== JSON.stringify(theirs);
      });
      assert.deepEqual(
        differing.map(({ number }) => number),
        DIFFERENT,
      );
    });
  }

  for (const prefix of ["", "  ", "    ", "> ", ">     "]) {
    it(`finds a block after ${JSON.stringify(prefix)} above any line, and knows whether it is code`, () => {
      const wrong = [];
      for (const { number, text } of EXAMPLES.filter(
        ({ number }) => ![...DIFFERENT, OPEN_IN_SENTENCE].includes(number),
      )) {
        const lines = text.split("\n");
        for (let line = 1; line < lines.length; line++) {
          const file = lines.toSpliced(line, 0, prefixed(prefix, QUERY)).join("\n");
          const holder = nodesOf(file).find(({ literal }) => literal?.includes("<!-- query"));
          const before = holder?.literal.slice(0, holder.literal.indexOf("<!-- query")) ?? "";
          const isExample = holder && (isFence(holder) || holder.type === "code" || /<!--(?![^]*-->)/.test(before));
          const expected = isExample ? "none" : holder?.type === "code_block" ? "code" : "block";
          const [set] = readQuestions(file).sets;
          const isCode = set?.block.faults.some(({ cause }) => cause === "shown-as-code");
          const found = !set ? "none" : isCode ? "code" : "block";
          // Among other code, or in raw HTML, a `>` is no quote, and what follows it is not asserted.
          const isQuoteAsText = prefix.includes(">") && />\s*$/.test(before) && !isExample;
          if (found !== expected && !isQuoteAsText) wrong.push(`${number}:${line} ${found}, not ${expected}`);
        }
      }
      assert.deepEqual(wrong, []);
    });
  }
});
