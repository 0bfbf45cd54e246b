import assert from "node:assert/strict";
import fc from "fast-check";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { applyEdits } from "../../server/src/questions/span";
import { fileEdits } from "../../server/src/read/gate";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { fixAll } from "../../server/src/rules/fix-all";
import { options, query } from "../rules/samples";
import { optionsOf } from "../support/rules";

const PATH = ".gemini/commands/store.toml";
const promptOf = (source) => getStaticTOMLValue(parseTOML(source)).prompt;

const STRINGS = {
  "a multi-line string": (text) => `"""\n${text.replace(/\\|"(?="")|"$/g, "\\$&")}"""`,
  "a string of one line": (text) => JSON.stringify(text),
  "a string with continued lines": (text) =>
    `"""\\\n  ${JSON.stringify(text)
      .slice(1, -1)
      .replace(/\\n(?=\w)|\\./g, (found) => (found === "\\n" ? "\\n\\\n  " : found))
      .replace(/\n {3}/g, "\n\\u0020")}"""`,
  "a literal string": (text) => `'''\n${text}'''`,
};
const command = (string) => `description = "Say \\"hi\\""\nprompt = ${string} # why\n`;

/** Each problem with the text that the editor would underline in the file. */
function marked(source) {
  const document = readQuestions(source, PATH);
  const { lines } = document;
  const inFile = (offset) => lines.file.offsetAt(lines.positionAt(offset));
  return checkDocument(document, optionsOf({ path: PATH })).map(
    ({ rule, span }) => `${rule} ${source.slice(inFile(span.start), inFile(span.end))}`,
  );
}

describe("a Gemini CLI command", () => {
  const BEFORE = 'Say "héllo" in C:\\temp.\n\n';

  for (const [name, spell] of Object.entries(STRINGS)) {
    it(`is read, marked and fixed in ${name}`, () => {
      const source = command(spell(BEFORE + query({ list: options("Redis", "Other") })));
      assert.equal(readQuestions(source, PATH).text, promptOf(source));
      for (const saved of [source, source.replaceAll("\n", "\r\n"), `\uFEFF${source}`]) {
        assert.deepEqual(marked(saved), ["other-option Other"]);
      }
      const broken = command(spell(BEFORE + query({ head: "question: Store: which?" })));
      const fixed = fixAll(broken, optionsOf({ path: PATH }));
      assert.equal(promptOf(fixed), BEFORE + query({ head: 'question: "Store: which?"' }));
    });
  }

  it("takes an edit only if the prompt then reads as the edit meant", () => {
    const piece = fc.string({ unit: fc.constantFrom("a", " ", "\n", '"', "'", "\\", "😀"), maxLength: 8 });
    const holds = (spell, [head, middle, tail], text) => {
      const source = command(spell(head + middle + tail));
      const document = readQuestions(source, PATH);
      fc.pre(document.text === head + middle + tail && document.text !== "");
      const edits = fileEdits(document, [{ start: head.length, end: head.length + middle.length, text }]);
      if (edits) assert.equal(promptOf(applyEdits(source, edits)), head + text + tail);
      else assert.equal(spell, STRINGS["a literal string"]);
    };
    const spelling = fc.constantFrom(...Object.values(STRINGS).filter((spell) => !spell("").includes("\\")));
    fc.assert(fc.property(spelling, fc.tuple(piece, piece, piece), piece, holds), { seed: 1, numRuns: 1_000 });
  });

  it("finds a place in the prompt from a place in the file", () => {
    const { lines, text } = readQuestions('prompt = "a\\n\\U0001F600 b"', PATH);
    assert.equal(text, "a\n😀 b");
    assert.deepEqual(lines.positionAt(5), { line: 0, character: 24 });
    assert.deepEqual(
      [0, 10, 13, 24, 99].map((character) => lines.offsetAt({ line: 0, character })),
      [0, 0, 2, 5, 6],
    );
  });

  it("reports what Gemini CLI puts into a question, and not what it puts around one", () => {
    const list = options("Undo !{git log -1 --format={{args}}}", "Keep stash@{0}");
    const source = command(`'''\nAbout {{args}}.\n\n${query({ head: "question: Ship {{args}}?", list })}'''`);
    assert.deepEqual(marked(source), [
      "substituted-text {{args}}",
      "substituted-text !{git log -1 --format={{args}}}",
      "substituted-text @{0}",
    ]);
  });

  it("says where it is not valid TOML, if it may hold a question", () => {
    const document = readQuestions(command(`"""\nIn C:\\dir.\n\n${query()}"""`), PATH);
    const [{ rule, span }] = checkDocument(document, optionsOf({ path: PATH }));
    assert.deepEqual([rule, document.lines.positionAt(span.start).line], ["skill-not-loaded", 2]);
    assert.deepEqual(marked('prompt = "Say hello'), []);
  });

  it("has no question outside its prompt, and names its limit", () => {
    assert.deepEqual(readQuestions(`notes = '''\n${query()}'''\n[a]\nprompt = '''\n${query()}'''`, PATH).sets, []);
    const long = (lines) => readQuestions(command(`"""${"Words.\n".repeat(lines)}\n${query()}"""`), PATH);
    assert.equal(long(14_000).sets.length, 1);
    assert.match(long(15_000).overruns[0].message, /the limit is 100,000/);
  });
});
