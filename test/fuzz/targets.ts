import assert from "node:assert/strict";
import fc from "fast-check";
import { parsedBlocks } from "../../server/src/read/blocks/block-reader";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { OPTIONS, assertFixAllSettles, assertSameAsFresh, assertSound } from "../properties/invariants";
import { assertAgreesWithLibrary } from "../properties/library";
import { PIECES, file, noise, slippedBody } from "../properties/texts";

/** The size to which a stretch is repeated: just under the limit for one block. */
const PUMPED = 60_000;

/** An input is slow if it takes this long and a quarter of it takes under a ninth of that, or 10 times as long at all. */
const SLOW_MS = 120;

/** A file in which a stretch of its own, or a piece or two, is to be repeated: [before, stretch, after] as JSON. */
const pumped = fc
  .tuple(file, fc.nat(), fc.integer({ min: 1, max: 60 }), fc.array(fc.constantFrom(...PIECES), { maxLength: 2 }))
  .map(([text, place, size, pieces]) => {
    const at = place % (text.length + 1);
    const unit = pieces.join("") || text.slice(at, at + size) || " ";
    return JSON.stringify([text.slice(0, at), unit, text.slice(at)]);
  });

export const TARGETS = [
  { name: "files", texts: file, perRound: 200, check: checkAll },
  { name: "noise", texts: noise, perRound: 100, check: checkAll },
  { name: "yaml", texts: slippedBody.map((parts) => parts.join("\n")), perRound: 300, check: checkYaml },
  { name: "speed", texts: pumped, perRound: 30, check: checkSpeed, isTimed: true },
];

function checkAll(text) {
  assertSound(text);
  assertSameAsFresh(text);
  assertFixAllSettles(text);
}

function checkYaml(text) {
  const [, marker, body] = /^(query|gather)\n([^]*)$/.exec(text) ?? [];
  if (marker) assertAgreesWithLibrary(marker, body);
}

/** Three times over, so that a busy machine or a first run raises no alarm. */
function checkSpeed(parts) {
  const [before, unit, after] = JSON.parse(parts);
  const [text, quarter] = [PUMPED, PUMPED / 4].map((size) => before + unit.repeat(size / unit.length) + after);
  const isSlow = () => {
    const time = timeOf(text);
    return time > SLOW_MS && (time > 10 * SLOW_MS || time > 9 * timeOf(quarter));
  };
  assert.ok(!(isSlow() && isSlow() && isSlow()), "a slow input");
}

/** In milliseconds of processor time. */
function timeOf(text) {
  parsedBlocks.clear();
  const before = process.cpuUsage();
  checkDocument(readQuestions(text), OPTIONS);
  return process.cpuUsage(before).user / 1000;
}
