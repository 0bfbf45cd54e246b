import assert from "node:assert/strict";
import fc from "fast-check";
import { PLATFORMS } from "../../server/src/platforms";
import { plainScreen } from "../../server/src/platforms/dialog";
import { preview } from "../../server/src/platforms/preview";
import { currentStep, press, startSession, turnTo } from "../../server/src/platforms/session";
import { choice, CHECKS, query, ROLLOUT, TARGET } from "../answers/sets";
import { drawSession } from "./option-dialogs";

const WITH_DIALOG = Object.values(PLATFORMS).filter(({ tool }) => tool);
const KEYS = "Up Down Left Right Enter Space Tab BTab BSpace DC Home End C-n C-d type:1 type:x type:界".split(" ");

const start = (set, id, question = 0) => turnTo(startSession(preview(set, id, "dialog")), question);
const controlsOf = (session) => [
  ...new Map(
    drawSession(session, 80)
      .flat()
      .flatMap(({ control }) => (control ? [[control.id, control]] : [])),
  ).values(),
];

/** Whether some run of at most `clicks` clicks ends in a session that is `wanted`. */
function isReachedByMouse(opened, clicks, wanted) {
  const seen = new Set();
  let sessions = [opened];
  for (let made = 0; made < clicks; made++) {
    sessions = sessions
      .filter((session) => currentStep(session))
      .flatMap((session) => controlsOf(session).map(({ keys }) => keys.reduce(press, session)))
      .filter(({ dialog }) => seen.size < seen.add(JSON.stringify(dialog)).size);
    if (sessions.some(wanted)) return true;
  }
  return false;
}

for (const { id, name, tool } of WITH_DIALOG) {
  describe(`playing ${name}`, () => {
    const picks = (rows) => (session) => !currentStep(session) && `${session.answers[0]?.picked}` === `${rows}`;

    it("reaches each of four options by mouse", () => {
      const opened = start(query(choice("Which?", ["A", "B", "C", "D"])), id);
      for (const row of [0, 1, 2, 3]) assert.ok(isReachedByMouse(opened, 4, picks([row])), `option ${row + 1}`);
    });

    if (tool.limits.multiSelect) {
      it("submits a multi-choice by mouse", () => {
        const opened = start(query(choice("Which?", ["A", "B", "C", "D"], { kind: "multi-choice" })), id);
        assert.ok(isReachedByMouse(opened, 8, picks([0, 3])));
      });
    }

    it("takes any keys, and names every control that it draws", () => {
      const keys = fc.array(fc.constantFrom(...KEYS), { maxLength: 14, size: "max" });
      const property = fc.property(fc.constantFrom(ROLLOUT, CHECKS, TARGET), keys, (set, pressed) => {
        const session = pressed.reduce(press, start(set, id));
        for (const control of controlsOf(session)) assert.match(control.name, /\S/);
        if (session.status === "answered") assert.ok(session.returned.length > 0 && session.answers.every(Boolean));
      });
      fc.assert(property, { seed: 1, numRuns: 150 });
    });
  });
}

describe("a dialog with a tab for each field", () => {
  for (const id of ["claude-code", "gemini-cli", "copilot-cli"]) {
    it(`opens on the field at the cursor on ${id}, with nothing answered`, () => {
      TARGET.questions.forEach(({ text }, index) => {
        const session = start(TARGET, id, index);
        const open = controlsOf(session).filter(({ role }) => role === "tab");
        assert.equal(
          open.findIndex(({ checked }) => checked),
          index,
        );
        assert.ok(plainScreen(drawSession(session, 80)).some((line) => line.includes(text)));
        assert.deepEqual(session.answers, [null, null, null]);
      });
    });
  }
});
