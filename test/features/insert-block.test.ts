import assert from "node:assert/strict";
import { insertBlock } from "../../server/src/features/insert-block";
import { sampleBlock } from "../../server/src/features/whole-blocks";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { filled } from "../support/guard";
import { withCursor } from "../support/marks";
import { QUERY, under } from "./samples";

const NEW = sampleBlock("gather");
const CALL = 'AskUserQuestion({ questions: [{\n  question: "Which?",‸\n\n  options: ["A", "B"]\n}] })';
const LIST = 'Use AskUserQuestion:‸\n\n- question: "Which?"\n- options:\n  - "A"\n  - "B"';

function inserted(marked, path?) {
  const { text, offset } = withCursor(marked);
  const edit = insertBlock(readQuestions(text, path), offset, "gather");
  return edit && applyEdits(text, [{ ...edit, text: filled(edit.text) }]);
}

describe("inserting a block", () => {
  for (const [place, whole] of [
    ["a block", QUERY.replace("options", "opt‸ions")],
    ["a fence", "```sh\nls‸\n\npwd\n```"],
    ["a call", CALL],
    ["a comment", "<!-- A note,‸\n\nand more. -->"],
    ["a paragraph", "One line,‸\nand another."],
    ["a table", "| A |‸\n|---|\n| 1 |"],
    ["a heading", "## St‸ep"],
  ]) {
    it(`goes below ${place} that the cursor is in, and stays in its quote or list item`, () => {
      for (const put of [(text) => text, (text) => under("> ", text), (text) => `1. Do.\n\n${under("   ", text)}`]) {
        for (const eol of ["\n", "\r\n"]) {
          const [before, after] = [`${whole}\n\nGo on.`, `${whole.replace("‸", "")}\n\n${NEW}\n\nGo on.`].map((text) =>
            put(text).replaceAll("\n", eol),
          );
          assert.equal(inserted(before), after);
        }
      }
    });
  }

  it("does not part a list from the words that lead into it", () => {
    const { sets } = readQuestions(inserted(`${LIST}\n`));
    assert.deepEqual(sets.map(({ form }) => form).sort(), ["gather", "list"]);
  });

  it("takes an empty line, and leaves a blank one on each side", () => {
    assert.equal(inserted("‸"), NEW);
    assert.equal(inserted("Ask.\n‸\nGo on."), `Ask.\n\n${NEW}\n\nGo on.`);
    assert.equal(inserted("> Ask.\n>\n>‸"), under("> ", `Ask.\n\n${NEW}`));
    assert.equal(inserted("- ‸"), `- ${under("  ", NEW).trimStart()}`);
  });

  it("goes under a list item, above the next", () => {
    assert.equal(inserted("1. Ask.‸\n2. Go on.\n"), `1. Ask.\n\n${under("   ", NEW)}\n\n2. Go on.\n`);
  });

  it("goes to the end from the front matter", () => {
    assert.equal(inserted("‸---\nname: a\n---\n\n# A"), `---\nname: a\n---\n\n# A\n\n${NEW}`);
  });

  it("keeps the file's last line end", () => {
    assert.equal(inserted("Ask.\n‸"), `Ask.\n\n${NEW}\n`);
  });

  it("stays under the template's condition that the cursor is under", () => {
    const after = inserted("{% if cloud %}\nAsk.‸\n{% endif %}\n", "SKILL.md.j2");
    assert.equal(after, `{% if cloud %}\nAsk.\n\n${NEW}\n\n{% endif %}\n`);
  });

  it("gives nothing where no block would count", () => {
    assert.equal(inserted("```\nls‸\n"), undefined);
    assert.equal(inserted("Ask.‸", "page.mdx"), undefined);
  });
});
