// Each question has a serial number that the product never sees, by which the test knows whose answer is whose.
import assert from "node:assert/strict";
import fc from "fast-check";
import { answerValue } from "../../server/src/answers/answer";
import { scriptOf } from "../../server/src/answers/script";
import { press, reply } from "../../server/src/platforms/session";
import { NO_PROGRESS, record, skipSet, walkOf } from "../../server/src/platforms/walk";
import { plainSet } from "../../server/src/questions/written";
import { readQuestions } from "../../server/src/read/read-questions";

// Few words, so that questions and labels often repeat.
const LABELS = ["Keep", "Drop", "Canary", "Blue-green", "More…"];
const WORDS = ["Keep it?", "Which one?", "How?"];

const blocks = fc.record({
  type: fc.constantFrom("choice", "choice", "multi-choice", "gather"),
  words: fc.constantFrom(...WORDS),
  labels: fc.shuffledSubarray(LABELS, { minLength: 2, maxLength: 4 }),
  preset: fc.integer({ min: 0, max: 2 }),
  heading: fc.boolean(),
});

const moved = (items, from, to) =>
  items.toSpliced(from % items.length, 1).toSpliced(to % items.length, 0, items[from % items.length]);
const inBlock = (change) => (file, a, b) =>
  file.map((block, at) => (at === a % file.length ? { ...block, ...change(block, b) } : block));

const EDITS = {
  moveBlock: (file, a, b) => moved(file, a, b),
  deleteBlock: (file, a) => (file.length > 1 ? file.toSpliced(a % file.length, 1) : file),
  moveOption: inBlock(({ labels }, n) => ({ labels: moved(labels, n, n >> 2) })),
  deleteOption: inBlock(({ labels }, n) => ({
    labels: labels.length > 1 ? labels.toSpliced(n % labels.length, 1) : labels,
  })),
  addOption: inBlock(({ labels }, n) => ({ labels: [...new Set([LABELS[n % LABELS.length], ...labels])] })),
  renameOption: inBlock(({ labels }, n) => ({
    labels: labels.with(n % labels.length, `Label ${n}-${labels.join().length}`),
  })),
  changeDefault: inBlock((_, n) => ({ preset: n % 3 })),
  // A gather stays one: as a query it could be a deleted question typed again, whose answer rightly comes back.
  changeType: inBlock(({ type }) => ({ type: { choice: "multi-choice", "multi-choice": "choice" }[type] ?? type })),
  reword: inBlock(({ words, serial }) => ({ words: `${words} ${serial}?` })),
  toggleHeading: inBlock(({ heading }) => ({ heading: !heading })),
};

function textOf({ type, words, labels, preset, heading, serial }) {
  const items = labels.map((label) =>
    type === "gather"
      ? `  - name: ${label}\n    question: ${label} ${words} (${serial})\n    example: x`
      : `  - label: ${label}\n    description: A way`,
  );
  const body =
    type === "gather"
      ? ["gather", "prompt: Say.", "fields:", ...items, preset && `fallback: Guess ${preset}.`]
      : ["query", `type: ${type}`, `question: ${words}`, "options:", ...items, preset && `default: ${preset}`];
  return `${heading ? "## Next\n\n" : ""}Step ${serial}.\n\n<!-- ${body.filter(Boolean).join("\n")}\n-->\n\n`;
}

function walked(file, progress, way) {
  const { entries } = scriptOf(readQuestions(file.map(textOf).join("")));
  assert.equal(entries.length, file.length);
  return walkOf({ entries: entries.map((entry) => ({ ...entry, set: plainSet(entry.set) })) }, progress, ...way);
}

/** Every answer in the walk, under its block's serial number and its field's name. */
function answersIn(file, { stages }) {
  return stages.flatMap(({ stops, session }, at) =>
    stops.flatMap(({ question, place }) => {
      const answer = session?.answers[place.question];
      return answer ? [[`${file[at].serial} ${question.key}`, answerValue(question, answer)]] : [];
    }),
  );
}

const KEYS = [
  ["Enter"],
  ["Down", "Enter"],
  ["Space"],
  ["Down", "Space", "Down", "Down", "Down", "Down", "Enter", "Enter"],
];
const REPLIES = ["1", "2", "1, 2", "use defaults", "my own words", "More…"];

function answered(walk, n) {
  const session = walk.stages[walk.at]?.session;
  if (!session) return walk.progress;
  if (n % 16 === 15) return skipSet(walk);
  const isText = session.preview.steps[session.step]?.kind === "text";
  return record(
    walk,
    isText ? reply(session, REPLIES[n % REPLIES.length]) : KEYS[n % KEYS.length].reduce(press, session),
  );
}

describe("an edit to the source", () => {
  it("never changes a recorded answer, nor gives one to a question that had none", () => {
    const ways = fc.constantFrom(["cursor"], ["claude-code"], ["copilot-cli"], ["codex-plan"], ["gemini-cli", "text"]);
    const turn = fc.tuple(
      fc.array(fc.nat(99), { maxLength: 6 }),
      fc.constantFrom(...Object.keys(EDITS)),
      fc.nat(99),
      fc.nat(99),
    );
    let survivors = 0;
    const property = fc.property(
      fc.array(blocks, { minLength: 2, maxLength: 5 }),
      ways,
      fc.array(turn, { minLength: 3, maxLength: 8 }),
      (first, way, turns) => {
        let file = first.map((block, serial) => ({ ...block, serial }));
        let progress = NO_PROGRESS;
        const recorded = new Map();
        for (const [moves, edit, a, b] of turns) {
          for (const move of moves) {
            const before = walked(file, progress, way);
            progress = answered(before, move);
            const own = answersIn(file, walked(file, progress, way)).filter(([name]) =>
              name.startsWith(`${file[before.at]?.serial} `),
            );
            for (const [name, value] of own) recorded.set(name, value);
          }
          file = EDITS[edit](file, a, b);
          for (const [name, value] of answersIn(file, walked(file, progress, way))) {
            assert.deepEqual(value, recorded.get(name), `${name} after ${edit}`);
            survivors++;
          }
        }
      },
    );
    fc.assert(property, { seed: 10, numRuns: 300 });
    assert.ok(survivors > 1000, `only ${survivors} answers outlived an edit, so little was tried`);
  });
});
