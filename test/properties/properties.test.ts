import assert from "node:assert/strict";
import fc from "fast-check";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { GATHER, PLACES, QUERY, query } from "../read/samples";
import { OPTIONS, assertFixAllSettles, assertSameAsFresh, assertSound } from "./invariants";
import { assertAgreesWithLibrary } from "./library";
import { file, noise, slip, slippedBody, validBody } from "./texts";

const holds = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 7, numRuns, unbiased: true });

describe("any text", () => {
  it("is read, checked and fixed with no throw and no span outside it", () => {
    holds(400, fc.oneof(file, noise, fc.string({ unit: "binary" })), assertSound);
  });

  it("is settled by fix-all, with no question lost", () => holds(200, file, assertFixAllSettles));

  it("reads after edits as it does afresh", () => {
    holds(100, file, fc.array(slip, { maxLength: 5 }), (text, edits) => {
      for (const edit of edits) {
        checkDocument(readQuestions(text), OPTIONS);
        text = edit(text);
      }
      assertSameAsFresh(text);
    });
  });
});

describe("a block as it is typed", () => {
  const BELOW = query("default: 1", "default: 7");

  for (const place of ["at the top level", "in a list in a quote", "under a tag"]) {
    for (const closer of ["", "\n-->"]) {
      it(`never hides the block below: ${place}, ${closer ? "closed" : "not closed"}`, () => {
        for (const block of [QUERY, GATHER]) {
          for (let length = block.indexOf("\n"); length <= block.length - closer.length; length++) {
            const text = `${PLACES[place](block.slice(0, length) + closer)}\nAsk.\n${BELOW}\n`;
            assertSound(text);
            const document = readQuestions(text);
            assert.equal(document.sets.length + document.drafts.length, 2, text);
            assert.equal(checkDocument(document, OPTIONS).at(-1).rule, "invalid-default", text);
          }
        }
      });
    }
  }

  it("is handled at the file's end, from its first character", () => {
    for (let length = 0; length <= GATHER.length; length++) assertSound(GATHER.slice(0, length));
  });
});

describe("the block reader and the yaml package", () => {
  for (const [name, bodies, runs] of [
    ["on all that the package writes", validBody, 500],
    ["after a few slips", slippedBody, 1000],
  ]) {
    it(`agree ${name}`, () => {
      let compared = 0;
      holds(runs, bodies, ([marker, body]) => void (compared += Number(assertAgreesWithLibrary(marker, body))));
      assert.ok(compared > runs * 0.7, `only ${compared} were compared`);
    });
  }
});
