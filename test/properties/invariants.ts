// What must hold for any text. The property tests and the fuzzer share these.
import assert from "node:assert/strict";
import { applyEdits } from "../../server/src/questions/span";
import { parsedBlocks } from "../../server/src/read/blocks/block-reader";
import { readQuestions } from "../../server/src/read/read-questions";
import { RULES } from "../../server/src/rules";
import { checkDocument } from "../../server/src/rules/check";
import { fixAll } from "../../server/src/rules/fix-all";
import { optionsOf } from "../support/rules";

export const OPTIONS = optionsOf({ path: "skills/demo/SKILL.md" });

/** Reading, checking and fixing do not throw, and nothing points outside the text. */
export function assertSound(text) {
  const document = readQuestions(text);
  const problems = checkDocument(document, OPTIONS);
  assertSpansInside(text, [document.sets.map(whole), document.drafts, document.overruns, document.layout, problems]);
  document.sets.forEach(({ span }, index) => {
    assert.ok(span.start >= (document.sets[index - 1]?.span.end ?? 0), "two sets overlap");
  });
  for (const { rule, message, fixes } of problems.slice(0, 20)) {
    assert.doesNotMatch(message, /[\r\n]/, `${rule} has a message of several lines`);
    for (const { edits, safe } of fixes?.() ?? []) {
      if (safe) assert.ok(RULES.find(({ name }) => name === rule).hasSafeFix, `fix-all would pass over ${rule}`);
      assertSpansInside(text, edits);
      const fixed = applyEdits(text, edits);
      if (hasOnlyCrLf(text)) assert.ok(hasOnlyCrLf(fixed), `a fix of ${rule} mixes line ends`);
    }
  }
}

/** Whatever was read before, the result is that of a first reading. */
export function assertSameAsFresh(text) {
  const read = () => {
    const document = readQuestions(text);
    const problems = checkDocument(document, OPTIONS).map(({ rule, span, message }) => ({ rule, span, message }));
    return [document.sets.map(whole), document.drafts, document.overruns, document.layout, problems];
  };
  const cached = read();
  parsedBlocks.clear();
  assert.deepEqual(cached, read(), "a cached reading differs from a fresh one");
}

/** Fix-all comes to an end, and loses no question. */
export function assertFixAllSettles(text) {
  const fixed = fixAll(text, OPTIONS);
  assert.equal(fixAll(fixed, OPTIONS), fixed, "fix-all does not settle");
  assert.ok(countAsked(fixed) >= countAsked(text), "fix-all loses a question");
}

/** A block works these out when asked, so they are not among its own properties. */
function whole(set) {
  return { ...set, node: set.node, questions: set.questions, questionsNode: set.questionsNode };
}

/** A mere fragment of a block may pass for someone else's comment before a fix or after it, and is not counted. */
function countAsked(text) {
  const questions = readQuestions(text).sets.flatMap(({ questions }) => questions);
  return questions.filter(({ text, options, key }) => text && (options.length > 0 || key)).length;
}

function assertSpansInside(text, value) {
  if (typeof value !== "object" || value === null) return;
  if (typeof value.start === "number") {
    const { start, end } = value;
    assert.ok(Number.isInteger(start) && Number.isInteger(end), "a span is not in whole numbers");
    assert.ok(0 <= start && start <= end && end <= text.length, `the span ${start}-${end} is not inside the text`);
  }
  for (const inner of Object.values(value)) assertSpansInside(text, inner);
}

function hasOnlyCrLf(text) {
  return text.includes("\r\n") && !/\r(?!\n)|(?<!\r)\n/.test(text);
}
