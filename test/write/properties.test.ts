import assert from "node:assert/strict";
import fc from "fast-check";
import { refactorings } from "../../server/src/features/refactorings";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { fixAll } from "../../server/src/rules/fix-all";
import { guarded } from "../support/guard";
import { differences } from "../../server/src/write/differences";
import { faultsOf, fixed, optionsOf, unguardedFixesOf } from "../support/rules";
import {
  blockStyles,
  blockText,
  callStyles,
  callText,
  defaultsIn,
  lineEndsIn,
  notesIn,
  optionsIn,
  questions,
} from "./documents";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 6, numRuns: 150 });

function refactored(text, title, place = (set) => set.marker, targets = ["claude-code"]) {
  const document = readQuestions(text);
  const { start } = place(document.sets[0]);
  const fix = guarded(document, refactorings(document, { start, end: start }, targets)).find((each) =>
    title.test(each.title),
  );
  assert.ok(fix, `no ${title} in:\n${text}`);
  return applyEdits(text, fix.edits);
}

/** Nothing is lost, nothing is broken, and no line has left its quote or changed its line end. */
function assertKept(before, after, { options = optionsIn(before), notes = notesIn(before), allowed = [] } = {}) {
  const same = (actual, expected) =>
    assert.deepEqual(actual, expected, `${actual} ≠ ${expected}\n${before}\n=>\n${after}`.replace(/\r\n?/g, "\n"));
  same(optionsIn(after), options);
  same(notesIn(after), notes);
  same(
    faultsOf(after).filter((rule) => !allowed.includes(rule)),
    [],
  );
  same(lineEndsIn(after), lineEndsIn(before));
  if (before.startsWith(">"))
    same(
      after.split(/\r\n?|\n/).filter((line) => !line.startsWith(">")),
      [],
    );
}

const written = ({ labels, descriptions }) => labels.map((label, index) => `${label}: ${descriptions[index]}`);
const picked = ({ labels, picks }) => picks.map((pick) => labels[pick]);

describe("splitting too many options", () => {
  it("keeps every option and comment of a block, and its default", () =>
    holds(questions(5, 14), blockStyles, (question, style) => {
      const before = blockText(question, style);
      const after = fixed("option-count", before);
      assertKept(before, after, { options: written(question) });
      assert.deepEqual(defaultsIn(after), picked(question));
    }));

  it("keeps every option and comment of a call, and the questions beside it", () =>
    holds(questions(5, 14), callStyles, (question, style) => {
      const before = callText(question, style);
      assertKept(before, fixed("option-count", before));
    }));
});

describe("an option that is moved or removed", () => {
  const optionAt = (index) => (set) => set.questions.find(({ text }) => text === "Which one?").options[index].span;
  const documents = fc.oneof(
    fc.tuple(questions(3, 4), blockStyles).map(([question, style]) => [question, blockText(question, style)]),
    fc.tuple(questions(3, 4), callStyles).map(([question, style]) => [question, callText(question, style)]),
  );

  it("takes its comment and the default along, and moves back to the same text", () =>
    holds(documents, fc.nat(1), ([question, before], index) => {
      const after = refactored(before, / down$/, optionAt(index));
      const options = optionsIn(before);
      const at = options.indexOf(written(question)[index]);
      options.splice(at, 2, options[at + 1], options[at]);
      assertKept(before, after, { options });
      assert.deepEqual(defaultsIn(after).sort(), defaultsIn(before).sort());
      assert.equal(refactored(after, / up$/, optionAt(index + 1)), before);
    }));

  it("leaves the others as they were", () =>
    holds(documents, fc.nat(2), ([question, before], index) => {
      const after = refactored(before, /^Remove/, optionAt(index));
      const options = optionsIn(before).filter((option) => option !== written(question)[index]);
      const notes = notesIn(before).filter((note) => note !== `note${index}.`);
      assertKept(before, after, { options, notes, allowed: ["missing-default"] });
      assert.deepEqual(
        defaultsIn(after),
        defaultsIn(before).filter((label) => label !== question.labels[index]),
      );
    }));
});

describe("a conversion", () => {
  it("from a block to a call and back keeps every option and comment, and names the default", () =>
    holds(questions(2, 4), blockStyles, fc.constantFrom("claude-code", "gemini-cli"), (question, style, agent) => {
      const before = blockText(question, style);
      const call = refactored(before, /^Convert to a call/, undefined, [agent]);
      const after = refactored(call, /^Convert to a portable block/);
      assertKept(before, call);
      assertKept(before, after, { allowed: ["missing-default"] });
      assert.equal(readQuestions(after).sets[0].questions[0].kind, question.multi ? "multi-choice" : "choice");
      const said = /take the default, (.*)/.exec(after)[1].replace(/\\(?=\W)/g, "");
      for (const label of picked(question)) assert.ok(said.includes(label), `${label} is not in ${said}`);
    }));

  it("from a call of any size gives valid blocks", () =>
    holds(questions(2, 9), callStyles, (question, style) => {
      const before = callText(question, style);
      assertKept(before, refactored(before, /^Convert to/), { allowed: ["missing-default"] });
    }));
});

describe("fix-all", () => {
  const slips = [
    ["<!-- query", "<!-- Query"],
    ["question:", "Question:"],
    [/question: [^\r\n]*/, "question: Pick one: fast or safe"],
    [/: >-/g, ": >"],
    ["type:", "TYPE:"],
  ];

  it("mends any mix of slips, and changes nothing the second time", () =>
    holds(questions(2, 4), blockStyles, fc.subarray(slips), (question, style, made) => {
      const clean = blockText(question, style);
      const once = fixAll(
        made.reduce((text, [from, to]) => text.replace(from, to), clean),
        optionsOf(),
      );
      assertKept(clean, once);
      assert.equal(fixAll(once, optionsOf()), once);
    }));
});

describe("a document that is being typed in", () => {
  const documents = fc.oneof(
    fc.tuple(questions(2, 6), blockStyles).map(([question, style]) => blockText(question, style)),
    fc.tuple(questions(2, 6), callStyles).map(([question, style]) => callText(question, style)),
  );
  const typed = fc.constantFrom("", " ", '"', ": ", " # c", ",", "-", "[", "x");

  it("gets only edits that lie inside it and do not overlap", () =>
    holds(documents, fc.nat(), fc.nat(5), typed, (whole, place, cut, added) => {
      const at = place % whole.length;
      const text = whole.slice(0, at) + added + whole.slice(at + cut);
      const fixes = [
        ...unguardedFixesOf(text),
        ...refactorings(readQuestions(text), { start: at, end: at }, ["claude-code"]),
      ];
      for (const { edits } of fixes) {
        for (const { start, end } of edits) assert.ok(0 <= start && start <= end && end <= text.length);
        assert.doesNotThrow(() => applyEdits(text, edits));
      }
    }));
});

describe("the differences between two texts", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\r\n", "🙂", "🙃"), maxLength: 12 });

  it("turn the one into the other, and never part a line end or a character", () =>
    holds(text, text, (before, after) => {
      const edits = differences(before, after);
      assert.equal(applyEdits(before, edits), after);
      for (const offset of edits.flatMap(({ start, end }) => [start, end])) {
        assert.doesNotMatch(
          before.slice(Math.max(0, offset - 1), offset + 1),
          /^(?:\r\n|[\ud800-\udbff][\udc00-\udfff])$/,
        );
      }
    }));
});
