import assert from "node:assert/strict";
import fc from "fast-check";
import { complete } from "../../server/src/features/completion";
import { Lines } from "../../server/src/questions/lines";
import { applyEdits } from "../../server/src/questions/span";
import { readForms } from "../../server/src/read/forms";
import { mayHoldForms } from "../../server/src/read/forms/tools";
import { readLayout } from "../../server/src/read/markdown/layout";
import { readQuestions } from "../../server/src/read/read-questions";
import { faultsOf, unguardedFixesOf } from "../support/rules";
import { bullets, call, fenced, lettered, options, question, SETTINGS } from "./samples";

const WHOLE = [
  fenced(call(question(options(5)), question(`${options(2)}, { label: "Yew", markdown: "a\\nb" } // last\n`))),
  `Use AskUserQuestion:\n- header: "Tree"\n- question: "Which?"\n- options:\n${bullets(5, "  ")}\n`,
  `Which one, by ask_user?\n\n${lettered(5, "- ")}\n`,
  `Confirm via \`AskUserQuestion\` (once):\n${bullets(2)}\n`,
  "AskUserQuestion\nQuestion：Which?\nOptions：\n- Oak\n- Elm\n",
  'AskUserQuestion with options: "Oak", "Elm"\nChoices: Oak | Elm\n',
  fenced('QUESTIONS = [{ key: "k", question: "Which?", type: "multi_select", options: ["Oak"] }]'),
];
const PIECES = [..."()[]{}\"'`,:#>-\\\n\r ", "```", "...", "//", "/*", "**", "${", "🌳", "options:", "A) ", "\n\n"];

/** Sound questions, cut about. */
const texts = fc
  .tuple(
    fc.array(fc.constantFrom(...WHOLE), { minLength: 1, maxLength: 2 }),
    fc.constantFrom(...Object.values(SETTINGS)),
    fc.array(fc.tuple(fc.nat(700), fc.nat(12), fc.constantFrom("", ...PIECES)), { maxLength: 6 }),
  )
  .map(([parts, put, cuts]) =>
    cuts.reduce(
      (text, [at, length, piece]) => text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length),
      put(parts.join("\n")),
    ),
  );

const forAny = (check) => fc.assert(fc.property(texts, check), { seed: 4, numRuns: Number(process.env.RUNS ?? 500) });

describe("reading any text", () => {
  it("gives sets in order and apart, with each part inside its set", () => {
    forAny((text) => {
      let floor = 0;
      for (const { span, marker, questions } of readQuestions(text).sets) {
        assert.ok(floor <= span.start && span.end <= text.length);
        floor = span.end;
        const parts = questions.flatMap((each) => [each, ...each.options]).map((part) => part.span);
        for (const { start, end } of [marker, ...parts])
          assert.ok(span.start <= start && start <= end && end <= span.end);
      }
    });
  });

  it("gives fixes that apply, and completions at the cursor", () => {
    forAny((text) => {
      for (const { edits } of unguardedFixesOf(text)) assert.notEqual(applyEdits(text, edits), text);
      const offset = text.length >> 1;
      for (const { span } of complete(readQuestions(text), offset))
        assert.ok(span.start <= offset && offset <= span.end);
    });
  });

  it("skips no text that holds a question", () => {
    forAny((text) => {
      const lines = new Lines(text);
      assert.ok(mayHoldForms(text) || readForms(text, lines, readLayout(lines)).sets.length === 0);
    });
  });

  it("skips a file that names no tool", () => {
    assert.equal(mayHoldForms("Each has a `question` field. Call ask_question(text) for the next question.\n"), false);
  });

  it("stops with one note where a file holds too many values", () => {
    const list = `[${'"a",'.repeat(10_000)}]`;
    for (const text of [
      `ask_user(question="Which?", choices=${list})\n`.repeat(40),
      `Use ask_user.\n\nOptions: ${list}\n\n`.repeat(40),
      `Use ask_user.\n\nOptions:\n${"- a\n".repeat(110_000)}`,
    ]) {
      const { overruns } = readQuestions(text);
      assert.equal(overruns.length, 1);
      assert.match(overruns[0].message, /more than 300,000 values/);
    }
  });

  it("names the limit that brackets or a call's length pass, and reads on", () => {
    const next = fenced(call(question(options(5))));
    const deep = fenced(`AskUserQuestion({ questions: ${"[".repeat(100_000)} })`);
    const long = fenced(call(...Array(2000).fill("...questions_of_the_north_bed_and_hedge")));
    for (const text of [deep, long]) assert.deepEqual(faultsOf(text + next), ["limit-exceeded", "option-count"]);
  });
});
