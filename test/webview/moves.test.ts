import assert from "node:assert/strict";
import { advance, begin, replay, SESSION, WALK } from "../../client/src/webview/play/moves";
import { plainScreen } from "../../server/src/platforms/dialog";
import { preview } from "../../server/src/platforms/preview";
import { drawSession, startSession } from "../../server/src/platforms/session";
import { startWalk, walkReport } from "../../server/src/platforms/walk";

function query(header, ...labels) {
  const options = labels.map((label) => ({ label, description: `About ${label}` }));
  return { form: "query", questions: [{ kind: "choice", header, text: `${header}?`, options, required: true }] };
}

const playing = (game, start, ...moves) => moves.reduce((played, move) => advance(game, played, move), begin(start));

describe("an edit under a dialog", () => {
  const session = (...labels) => startSession(preview(query("Size", ...labels), "claude-code"));
  const focusedRow = ({ now }) => plainScreen(drawSession(now, 60)).find((line) => line.includes("❯"));

  it("leaves the pointer where it was, on the new words", () => {
    const played = playing(SESSION, session("Small", "Large"), { keys: ["Down"] });
    assert.match(focusedRow(replay(SESSION, played, session("Small", "Huge"))), /2\. Huge/);
  });

  it("opens an answered question again", () => {
    const played = playing(SESSION, session("Small", "Large"), { keys: ["Down"] }, { keys: ["Enter"] });
    assert.equal(played.now.status, "answered");
    assert.equal(replay(SESSION, played, session("Small", "Huge")).now.status, "awaiting");
  });

  it("starts afresh when the rows change", () => {
    const played = playing(SESSION, session("Small", "Large"), { keys: ["Down"] });
    assert.match(focusedRow(replay(SESSION, played, session("Tiny", "Small", "Large"))), /1\. Tiny/);
  });
});

describe("an edit under a walk", () => {
  const [size, colour] = [query("Size", "Small", "Large"), query("Colour", "Red", "Blue")];
  const walk = (...sets) => startWalk(sets, "cursor");
  const values = ({ now }) => walkReport(now).answers.map(({ value }) => value);
  const answered = () => playing(WALK, walk(size, colour), { reply: "2" }, { reply: "1" });

  it("keeps the answers up to the question whose rows changed", () => {
    assert.deepEqual(values(replay(WALK, answered(), walk(size, query("Colour", "Red")))), ["Large"]);
  });

  it("gives the rest back once a half-typed block is mended", () => {
    const broken = replay(WALK, answered(), walk(query("Size"), colour));
    assert.deepEqual(values(broken), []);
    assert.deepEqual(values(replay(WALK, broken, walk(size, colour))), ["Large", "Red"]);
  });

  it("forgets them once the author has answered otherwise", () => {
    const cut = replay(WALK, answered(), walk(query("Size", "Small"), colour));
    const again = advance(WALK, cut, { reply: "1" });
    assert.deepEqual(values(replay(WALK, again, again.start)), ["Small"]);
  });
});
