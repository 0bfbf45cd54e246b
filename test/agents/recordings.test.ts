import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { exampleCalls } from "./cases";
import { compare } from "./compare";
import { ours } from "./ours";
import { AGENT_IDS, fixtureOf, type Recordings } from "./recording";

const read = (id): Recordings => JSON.parse(readFileSync(fixtureOf(id), "utf8"));

for (const id of AGENT_IDS) {
  describe(`what the real ${id} did`, () => {
    it("was recorded from the release that we name as verified", () => {
      assert.equal(read(id).version, ours(id).platform.verified?.version);
    });

    it("includes accepting every call that we generate for the examples", () => {
      const accepted = read(id).recordings.filter(({ error, screens }) => error === undefined && screens.length > 0);
      const calls = exampleCalls(id);
      assert.ok(calls.length > 0);
      const missing = calls.filter((call) => !accepted.some(({ input }) => isDeepStrictEqual(input, call.input)));
      assert.deepEqual(missing, [], `Record again: npm run test:agents -- ${id} --record`);
    });

    it("is what we do: each verdict, screen and result", () => {
      const { tool, dialog } = ours(id);
      const differences = read(id).recordings.flatMap((recording) =>
        compare(recording, tool, dialog).differences.map((each) => `${recording.name}: ${each}`),
      );
      assert.equal(differences.join("\n"), "");
    });
  });
}

describe("comparing with a recording", () => {
  const { tool, dialog } = ours("claude-code");
  const answered = () =>
    read("claude-code").recordings.find(({ end }) => end && !end.turnEnded) ?? assert.fail("No call was answered.");
  const differences = (changes) => compare({ ...answered(), ...changes }, tool, dialog).differences.join("\n");

  it("notices one changed character on a later screen", () => {
    const screens = answered().screens.map((lines, step) => (step === 1 ? [...lines.slice(0, -1), "x"] : lines));
    assert.match(differences({ screens }), /The screen after \[\w+\] differs/);
  });

  it("notices another result", () => {
    assert.match(differences({ end: { result: "Other", turnEnded: false } }), /The result differs/);
  });

  it("notices a refusal", () => {
    assert.match(differences({ error: "No." }), /The verdict differs/);
  });
});
