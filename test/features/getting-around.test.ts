import assert from "node:assert/strict";
import { folds } from "../../server/src/features/folding";
import { inlayHints } from "../../server/src/features/inlay-hints";
import { outline } from "../../server/src/features/outline";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { fence, GATHER, QUERY, under } from "./samples";

const CALL = fence(`AskUserQuestion({ questions: [
  { question: "Which store?", header: "Store",
    options: ["Redis", "SQLite"] },
  { question: "Which port?", header: "Port", options: ["80", "443"] },
] })`);

describe("the outline", () => {
  const rows = (items, indent = "") =>
    items.flatMap(({ name, detail, children }) => [
      indent + name + (detail ? ` (${detail})` : ""),
      ...rows(children, `${indent}  `),
    ]);

  it("lists each question with its options, and groups those written together", () => {
    assert.deepEqual(rows(outline(readQuestions([QUERY, GATHER, CALL].join("\n\n")))), [
      "Which store? (query)",
      "  Postgres",
      "  SQLite (default)",
      "Confirm the target. (2 fields)",
      "  Which region? (region)",
      "  Which ticket? (ticket)",
      "AskUserQuestion (2 questions)",
      "  Which store? (Store)",
      "    Redis",
      "    SQLite",
      "  Which port? (Port)",
      "    80",
      "    443",
    ]);
  });

  it("names every item, and keeps it inside its parent, at each stage of typing", () => {
    const whole = [QUERY, GATHER, CALL].join("\n\n");
    const inside = (inner, outer) =>
      assert.ok(outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end);
    const walk = (item, parent) => {
      assert.notEqual(item.name.trim(), "");
      inside(item.span, parent);
      inside(item.selection, item.span);
      for (const child of item.children) walk(child, item.span);
    };
    for (let end = 0; end <= whole.length; end++) {
      for (const item of outline(readQuestions(whole.slice(0, end)))) walk(item, { start: 0, end });
    }
  });
});

describe("folding", () => {
  function folded(text) {
    const document = readQuestions(text);
    const line = (offset) => document.lines.content(document.lines.lineAt(offset)).trim().slice(0, 18);
    return folds(document).map(({ start, end }) => `${line(start)} … ${line(end)}`);
  }

  it("folds a block, its list and each field", () => {
    assert.deepEqual(folded(QUERY), ["<!-- query … -->", "options: … description: One l"]);
    assert.deepEqual(folded(GATHER), [
      "<!-- gather … -->",
      "fields: … required: false",
      "- name: region … example: eu-west-1",
      "- name: ticket … required: false",
    ]);
  });

  it("folds only what takes several lines, once a line", () => {
    assert.deepEqual(folded(CALL), ["AskUserQuestion({  … ] })", '{ question: "Which … options: ["Redis",']);
  });
});

describe("inlay hints", () => {
  function hinted(text, span = { start: 0, end: text.length }) {
    const hints = inlayHints(readQuestions(text), span);
    return applyEdits(
      text,
      hints.map(({ offset, label }) => ({ start: offset, end: offset, text: `«${label}»` })),
    );
  }
  const multi = (value) => QUERY.replace("choice", "multi-choice").replace("default: 2", `default: ${value}`);

  it("put the label after each number of a default", () => {
    assert.equal(hinted(under("> ", QUERY)), under("> ", QUERY).replace("2", "2«SQLite»"));
    assert.equal(hinted(multi("[1, 2] # both")), multi("[1«Postgres», 2«SQLite»] # both"));
  });

  it("say nothing of a default that picks nothing, or is out of view", () => {
    for (const text of [multi("9"), multi("[]"), multi("SQLite"), GATHER]) assert.equal(hinted(text), text);
    assert.equal(hinted(QUERY, { start: 0, end: 20 }), QUERY);
  });
});
