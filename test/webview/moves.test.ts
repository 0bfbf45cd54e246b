import assert from "node:assert/strict";
import { resumed, withMove } from "../../client/src/webview/play/moves";
import { plainScreen } from "../../server/src/platforms/dialog";
import { preview } from "../../server/src/platforms/preview";
import { choice, query, TARGET } from "../answers/sets";
import { drawSession } from "../platforms/option-dialogs";

const screen = ({ session }) => plainScreen(drawSession(session, 100)).join("\n");
const pressing = (trial, ...keys) => keys.reduce((each, key) => withMove(each, { keys: [key] }), trial);

describe("an edit under a dialog", () => {
  const sizes = (...options) => preview(query(choice("Size?", options)), "claude-code");
  const opened = resumed(undefined, sizes("Small", "Large"), 0);
  const reworded = sizes("Small", { label: "Large", description: "For teams" });

  it("leaves the pointer where it was, while the labels stay", () => {
    assert.match(screen(resumed(pressing(opened, "Down"), reworded, 0)), /❯ 2\. Large\s+For teams/);
  });

  it("opens an answered question again", () => {
    const answered = pressing(opened, "Down", "Enter");
    assert.equal(resumed(answered, sizes("Small", "Large"), 0).session.status, "answered");
    assert.equal(resumed(answered, reworded, 0).session.status, "awaiting");
  });

  it("starts afresh when the rows move", () => {
    assert.match(screen(resumed(pressing(opened, "Down"), sizes("Large", "Small"), 0)), /❯ 1\. Large/);
  });
});

describe("a move of the cursor to another field", () => {
  for (const id of ["claude-code", "copilot-cli", "codex", "codex-plan", "gemini-cli"]) {
    it(`turns ${id}'s dialog to it, and keeps what was answered`, () => {
      const shown = preview(TARGET, id, "dialog");
      const typing = ["claude-code", "codex-plan"].includes(id) ? [] : ["type:a-service"];
      const first = pressing(resumed(undefined, shown, 0), ...typing, "Enter");
      const last = resumed(first, shown, 2);
      assert.match(screen(last), /a-ticket/);

      let trial = pressing(resumed(last, shown, 1), "type:1", "Enter");
      for (let left = 4; left > 0; left--) trial = pressing(trial, ...(id === "codex" ? ["type:7"] : []), "Enter");
      assert.equal(trial.session.answers[0].typed, "a-service");
    });
  }
});
