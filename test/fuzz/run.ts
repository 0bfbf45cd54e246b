// Feeds generated texts to the readers, the rules and their fixes: npx tsx test/fuzz/run.ts --minutes 5 --seed 1
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import fc from "fast-check";
import { shrink } from "./shrink";
import { TARGETS } from "./targets";

const { values } = parseArgs({
  options: {
    minutes: { type: "string", default: "1" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
  },
});
const [minutes, seed] = [Number(values.minutes), Number(values.seed)];
const targets = TARGETS.filter(({ name }) => name === (values.only ?? name));
if (!(minutes > 0) || !Number.isInteger(seed) || targets.length === 0) {
  console.error(`Usage: run.ts --minutes N --seed S [--only ${TARGETS.map(({ name }) => name).join("|")}]`);
  process.exit(2);
}

/** One kind of failure may have several causes, so a few inputs are kept of each. */
const KEPT = 4;
const findings = new Map();
const deadline = Date.now() + minutes * 60_000;
let folder;
let inputs = 0;

for (let round = 0; Date.now() < deadline; round++) {
  for (const target of targets) {
    for (const text of fc.sample(target.texts, {
      seed: seed * 1_000_003 + round,
      numRuns: target.perRound,
      unbiased: true,
    })) {
      inputs++;
      const failure = failureOf(target, text);
      if (failure) report(target, text, failure);
    }
  }
}
for (const [failure, count] of findings) console.log(`${count} × ${failure}`);
console.log(`${inputs} inputs in ${minutes} minutes with seed ${seed}: ${findings.size} kinds of failure`);
process.exitCode = findings.size > 0 ? 1 : 0;

/** The failure without its particulars, so that like ones are counted together. */
function failureOf({ name, check }, text) {
  try {
    check(text);
    return undefined;
  } catch (error) {
    const place = error.code === "ERR_ASSERTION" ? "" : ` (${/[\w-]+\.ts:\d+/.exec(error.stack)})`;
    return `${name}: ${error.message.split("\n")[0].replace(/\d+/g, "N")}${place}`;
  }
}

function report(target, text, failure) {
  const count = (findings.get(failure) ?? 0) + 1;
  findings.set(failure, count);
  if (count > KEPT) return;
  const small = target.isTimed ? text : shrink(text, (shorter) => failureOf(target, shorter) === failure);
  folder ??= mkdtempSync(join(tmpdir(), "skill-questions-fuzz-"));
  const path = join(folder, `${inputs}.txt`);
  writeFileSync(path, small);
  console.log(`${failure}\n  ${path}\n  ${JSON.stringify(small.slice(0, 400))}`);
}
