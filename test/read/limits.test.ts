import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../server/src/read/limits";
import { readQuestions } from "../../server/src/read/read-questions";
import { MAX_PROBLEMS } from "../../server/src/rules/limit-exceeded";
import { faultsOf, problemsOf } from "../support/rules";
import { QUERY, query } from "./samples";

const FAULTY = `Ask.\n${query("default: 1", "default: 7")}\n`;
const adding = (lines) => query("default: 1", `default: 1\n${lines}`);
const limitsIn = (text) =>
  readQuestions(text)
    .overruns.map(({ message }) => message)
    .join("\n");

describe("the stated limits", () => {
  const levels = Array.from({ length: 9 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`);

  for (const [name, block, words] of [
    ["size", query("Canary", "a".repeat(LIMITS.blockSize)), /limit is 64,000/],
    ["brackets", adding(`a: ${"[".repeat(20_000)}`), /nested more than 32/],
    ["dashes", adding(`a:\n  ${"- ".repeat(20_000)}b`), /nested more than 32/],
    ["colons in brackets", adding(`a: [${"b: ".repeat(20_000)}]`), /nested more than 32/],
    ["indent", adding(Array.from({ length: 40 }, (_, depth) => `${" ".repeat(depth)}a:`).join("\n")), /nested/],
    ["aliases", adding(["a0: &a0 x", ...levels].join("\n")), /more than 1,000 values/],
    ["own indent", " ".repeat(201) + QUERY, /200 columns/],
    ["aliases of a long text", adding(`a: &a ${"a".repeat(30_000)}\nb: [*a, *a, *a]`), /more than 64,000 characters/],
    [
      "deep lines to mend",
      query(/options:[^]*(?=\n-->)/, `options:\n${" ".repeat(999)}- label: a\n\tdescription: b`),
      /200 columns/,
    ],
  ]) {
    it(`gives up on one block for its ${name}, and checks the others`, () => {
      const text = `${FAULTY}${block}\n${FAULTY}`;
      assert.deepEqual(faultsOf(text), ["invalid-default", "limit-exceeded", "invalid-default"]);
      assert.match(limitsIn(text), words);
    });
  }

  for (const opening of ["request_user_input(//", " #ask_user(", " # QUESTIONS = ["]) {
    it(`stops reading the same comment again for each ${opening}`, () => {
      assert.match(limitsIn(`${FAULTY}${`${opening.repeat(2500)}\n\n`.repeat(3)}`), /more than 300,000 values/);
    });
  }

  it("checks a file of the largest size, and no larger", () => {
    const text = FAULTY.padEnd(LIMITS.fileSize, "a");
    assert.deepEqual(faultsOf(text), ["invalid-default"]);
    assert.match(limitsIn(`${text}a`), /8,000,001 characters/);
  });

  it("reads 10,000 blocks that each have a label for a default", () => {
    const block = `Ask.\n${query("default: 1", "default: Postgres")}\n`;
    assert.equal(readQuestions(block.repeat(10_000)).sets.length, 10_000);
  });

  it("reads 10,000 blocks, and says where it stops", () => {
    assert.equal(readQuestions(`Ask.\n${QUERY}\n`.repeat(10_000)).sets.length, 10_000);
    assert.match(limitsIn(`Ask.\n${QUERY}\n`.repeat(20_000)), /more than 300,000 keys and values/);
  });

  it("checks the blocks above endless Markdown", () => {
    assert.deepEqual(faultsOf(FAULTY + "#\n".repeat(LIMITS.markdown)), ["invalid-default", "limit-exceeded"]);
  });

  it("shows only so many problems", () => {
    const problems = problemsOf(FAULTY.repeat(MAX_PROBLEMS + 5));
    assert.equal(problems.length, MAX_PROBLEMS + 1);
    assert.match(problems.find(({ rule }) => rule === "limit-exceeded").message, /^5 more/);
  });

  it("are all in the docs", () => {
    const page = readFileSync(join(__dirname, "../../docs/limits.md"), "utf8");
    for (const limit of [...Object.values(LIMITS), MAX_PROBLEMS]) {
      assert.ok(page.includes(`| ${limit.toLocaleString("en-US")} `), `docs/limits.md lacks ${limit}`);
    }
  });
});
