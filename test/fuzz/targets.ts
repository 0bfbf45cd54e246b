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

/** Linear work on that many characters takes far less. */
const SLOW_MS = 250;

/** A file in which a stretch of its own, or a piece or two, is repeated many times. */
const pumped = fc
  .tuple(file, fc.nat(), fc.integer({ min: 1, max: 60 }), fc.array(fc.constantFrom(...PIECES), { maxLength: 2 }))
  .map(([text, place, size, pieces]) => {
    const at = place % (text.length + 1);
    const unit = pieces.join("") || text.slice(at, at + size) || " ";
    return text.slice(0, at) + unit.repeat(PUMPED / unit.length) + text.slice(at);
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

/** In processor time, and twice over, so that a busy machine or a first run raises no alarm. */
function checkSpeed(text) {
  const isSlow = () => {
    parsedBlocks.clear();
    const before = process.cpuUsage();
    checkDocument(readQuestions(text), OPTIONS);
    return process.cpuUsage(before).user / 1000 > SLOW_MS;
  };
  assert.ok(!(isSlow() && isSlow()), "a slow input");
}
