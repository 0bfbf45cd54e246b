import assert from "node:assert/strict";
import stringWidth from "string-width";
import fc from "fast-check";
import { claudeCodeDialog } from "../../server/src/platforms/claude-code/dialog";
import type { Key } from "../../server/src/platforms/dialog";
import { geminiCliDialog } from "../../server/src/platforms/gemini-cli/dialog";
import { opencodeDialog } from "../../server/src/platforms/opencode/dialog";
import { columnsOf } from "../../server/src/questions/width";
import { play } from "./option-dialogs";

const PIECES = [
  "word",
  " ",
  " ",
  "\n",
  "\r",
  "\t",
  "\x1B[2J",
  "\x9B",
  "\u202E",
  "日本語",
  "👩‍💻",
  "**",
  "`",
  "$",
  "\\",
  "|",
];
const text = fc.array(fc.constantFrom(...PIECES, "x".repeat(30)), { maxLength: 14 }).map((pieces) => pieces.join(""));
const question = fc.record({
  question: text,
  header: text,
  type: fc.constantFrom("choice", "text"),
  multiSelect: fc.boolean(),
  multiple: fc.boolean(),
  options: fc.array(fc.record({ label: text, description: text }), { minLength: 2, maxLength: 4 }),
});
const key = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom<Key>("Up", "Down", "Left", "Right", "Tab", "BTab", "Enter", "Space", "BSpace", "type:3"),
  },
  text.map((typed): Key => `type:${typed}`),
);
const games = [fc.array(question, { minLength: 1, maxLength: 4 }), fc.array(key, { maxLength: 12 })] as const;

const DIALOGS = { "Claude Code": claudeCodeDialog, "Gemini CLI": geminiCliDialog, OpenCode: opencodeDialog };

for (const [name, dialog] of Object.entries(DIALOGS)) {
  describe(`${name}'s dialog, with any text and keys`, () => {
    it("draws no control character, and stays inside the terminal", () => {
      const property = fc.property(...games, fc.integer({ min: 40, max: 160 }), (questions, keys, columns) => {
        for (const line of play(dialog, questions, keys, columns).lines) {
          assert.doesNotMatch(line, /[\p{Cc}\u202E]/u);
          assert.ok(columnsOf(line) <= columns, line);
        }
      });
      fc.assert(property, { seed: 1, numRuns: 150 });
    });

    it("opens the tab that is clicked", () => {
      const property = fc.property(...games, fc.nat(), (questions, keys, pick) => {
        const { controls, outcome } = play(dialog, questions, keys, 160);
        const tabs = controls.filter(({ role }) => role === "tab");
        fc.pre(!outcome && tabs.length > 0);
        const tab = tabs[pick % tabs.length];
        const after = play(dialog, questions, [...keys, ...tab.keys], 160).controls;
        assert.equal(after.find(({ role, checked }) => role === "tab" && checked)?.id, tab.id);
      });
      fc.assert(property, { seed: 1, numRuns: 60 });
    });
  });
}

describe("columnsOf", () => {
  it("counts a symbol as wide only when it is an emoji", () => {
    const widths = ["✔", "✔ 字", "❤", "⚠️", "✅", "👩‍💻", "🇯🇵", "e\u0301", "“é” — я…"].map(columnsOf);
    assert.deepEqual(widths, [1, 4, 1, 2, 2, 2, 2, 1, 8]);
  });

  it("gives East Asian text the width that string-width does", () => {
    for (const [from, to, step] of [
      [0x3000, 0x3100, 1],
      [0x4e00, 0xd800, 97],
      [0xff00, 0xfff0, 1],
    ]) {
      for (let code = from; code < to; code += step) {
        const text = `字${String.fromCharCode(code)}한 a`;
        assert.equal(columnsOf(text), stringWidth(text), code.toString(16));
      }
    }
  });
});
