import assert from "node:assert/strict";
import { assertFix, assertReports, fixesOf } from "../support/rules";

const OPTIONS = '[{ label: "Yes", description: "Go on" }, { label: "No", description: "Stop" }]';

/** Each question is its header and its text, as written. */
function call(questions, tool = "vscode_askQuestions") {
  const lines = questions.map(([header, text]) => `  { header: ${header}, question: ${text}, options: ${OPTIONS} },`);
  return `Ask:\n\n\`\`\`js\n${tool}({ questions: [\n${lines.join("\n")}\n] })\n\`\`\`\n`;
}

const asking = (text, tool?) => call([['"Go"', text]], tool);

const block = (text) =>
  `Ask.\n\n<!-- query\ntype: choice\nquestion: ${text}\noptions:\n  - label: A\n  - label: B\ndefault: 1\n-->\n`;

describe("duplicate-header", () => {
  const twice = (second, tool?) =>
    call(
      [
        ['"Copy"', '"From here?"'],
        [second, '"To there?"'],
      ],
      tool,
    );

  it("reports the second of a header, and numbers it", () => {
    const [{ message }] = assertReports("duplicate-header", twice('«"Copy"»'));
    assert.match(message, /Copilot Chat returns answers by header, so the earlier answer is lost/);
    assertFix("duplicate-header", twice('"Copy"'), twice('"Copy 2"'));
  });

  it("is silent on another case, and on another agent's tool", () => {
    assertReports("duplicate-header", twice('"copy"'));
    assertReports("duplicate-header", twice('"Copy"', "AskUserQuestion"));
  });
});

describe("cut-question", () => {
  const long = (length) => `"${"a".repeat(length - 1)}?"`;

  it("reports 301 characters, and not 300", () => {
    assertReports("cut-question", asking(`«${long(301)}»`));
    assertReports("cut-question", asking(long(300)));
  });

  it("is silent on a block, and on another agent's tool", () => {
    assertReports("cut-question", block(long(301)));
    assertReports("cut-question", asking(long(301), "AskUserQuestion"));
  });
});

describe("vanished-tag", () => {
  it("reports a question's first tag", () => {
    assertReports("vanished-tag", asking('"Rename «<old>» to <new>?"'));
    assertReports("vanished-tag", asking('"Return List«<T>»?"'));
  });

  it("reports a tag in prose that names the tool", () => {
    assertReports("vanished-tag", 'Use #tool:vscode/askQuestions to ask "Delete «<file>» now?":\n- Yes\n- No\n');
  });

  it("is a warning, unless the whole question is a slot", () => {
    assert.equal(assertReports("vanished-tag", asking('"Delete «<name>»?"'))[0].severity, "warning");
    assert.equal(assertReports("vanished-tag", asking('"«<what to ask>»?"'))[0].severity, "info");
  });

  it("is silent on what the real card shows", () => {
    for (const text of ["Keep `<name>`?", "Is a < b > c?", "Use Map<K, V>?", "Open <https://example.org>?"]) {
      assertReports("vanished-tag", asking(`"${text}"`));
    }
  });

  it("is silent on a block, and on another agent's tool", () => {
    assertReports("vanished-tag", block("Rename <old>?"));
    assertReports("vanished-tag", asking('"Rename <old>?"', "AskUserQuestion"));
  });

  it("puts each tag in backticks, and leaves those that are", () => {
    assertFix("vanished-tag", asking('"Move <a><b> to `<a>` or <c>?"'), asking('"Move `<a><b>` to `<a>` or `<c>`?"'));
    assertFix("vanished-tag", asking('"<div> or not?"'), asking('"`<div>` or not?"'));
  });

  it("offers no fix that would leave text hidden", () => {
    assert.deepEqual(fixesOf("vanished-tag", asking('"<div is open?"')), []);
  });
});
