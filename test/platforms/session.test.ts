import assert from "node:assert/strict";
import { flowOf, follow } from "../../server/src/answers/flow";
import { payloadOf, reportOf } from "../../server/src/answers/report";
import { plainScreen } from "../../server/src/platforms/dialog";
import { preview } from "../../server/src/platforms/preview";
import { press, reply, startSession, waitingQuestion } from "../../server/src/platforms/session";
import { CHECKS, choice, field, gather, query, ROLLOUT, TARGET } from "../answers/sets";
import { drawSession } from "./option-dialogs";

// Each move goes through JSON, as it does when the panel comes back after a reload.
const revived = (state) => JSON.parse(JSON.stringify(state));
const start = (set, platform, mode?) => startSession(preview(set, platform, mode));
const keys = (session, ...all) => all.reduce((state, key) => press(revived(state), key), session);
const replies = (session, ...all) => all.reduce((state, text) => reply(revived(state), text), session);
const pairs = ({ preview: { set }, answers }) => {
  const given = follow(flowOf({ entries: [{ set }] }), ({ place }) => answers[place.question]);
  return payloadOf(reportOf(given)).split("\n")[1];
};
const NO_DEFAULT = query(choice("Go?", ["Yes", "No"]));

function click(session, name) {
  const { control } = drawSession(session, 100)
    .flat()
    .find((run) => run.control?.name === name);
  return keys(session, ...control.keys);
}

describe("a session", () => {
  describe("in a dialog", () => {
    for (const id of ["claude-code", "gemini-cli", "codex", "codex-plan", "claude-ai"]) {
      it(`maps a row on ${id} back to its option`, () => {
        const session = keys(start(ROLLOUT, id, "dialog"), "Down", "Down", "Enter");
        assert.deepEqual([session.status, pairs(session)], ["answered", "Rollout: In place"]);
        assert.match(session.returned.at(-1).text, /In place/);
        assert.match(plainScreen(drawSession(session, 100)).join("\n"), /In place/, "the screen stays in view");
      });
    }

    it("maps the rows made up for fields to the example, the fallback and nothing", () => {
      const session = keys(start(TARGET, "claude-ai"), "Enter", "Down", "Enter", "Down", "Enter");
      assert.equal(pairs(session), "service: a-service | region: [instruction] Read deploy.yaml. | ticket: ");
    });

    it("goes from one call to the next", () => {
      const five = gather(
        ["a", "b", "c", "d", "e"].map((name) => field(name)),
        { fallback: "Guess." },
      );
      const first = keys(start(five, "claude-code"), ...Array(5).fill("Enter"));
      assert.deepEqual([first.status, first.step], ["awaiting", 1]);
      const second = keys(first, "Enter");
      assert.deepEqual([second.status, second.returned.length], ["answered", 2]);
      assert.match(pairs(second), /d: a-d \| e: a-e$/);
    });

    it("applies no default where Esc ends the turn", () => {
      const session = keys(start(ROLLOUT, "claude-code"), "Escape");
      assert.deepEqual([session.status, session.answers], ["dismissed", [null]]);
    });

    it("applies the default where the turn goes on", () => {
      const session = keys(start(ROLLOUT, "copilot-cli", "dialog"), "Escape");
      assert.deepEqual([session.status, pairs(session)], ["dismissed", "Rollout: Blue-green"]);
    });

    it("takes unticking every default for an answer", () => {
      const session = keys(start(CHECKS, "copilot-cli", "dialog"), "Space", "Down", "Space", "Enter");
      assert.deepEqual([session.status, pairs(session)], ["answered", "Checks: "]);
    });

    it('takes "None of the above" for an answer, and a question that was passed over for none', () => {
      const none = keys(start(ROLLOUT, "codex-plan", "dialog"), "type:4");
      assert.deepEqual([none.status, pairs(none)], ["answered", "Rollout: None of the above"]);
      const passed = keys(start(ROLLOUT, "codex-plan", "dialog"), "BSpace", "Enter", "Enter");
      assert.deepEqual([passed.status, pairs(passed)], ["defaulted", "Rollout: Blue-green"]);
    });

    it("adds a note to the example or the fallback that was picked", () => {
      const note = (text) => ["Tab", `type:${text}`, "Enter"];
      const session = keys(
        start(TARGET, "codex-plan", "dialog"),
        ...note("the new one"),
        "Down",
        ...note("not EU"),
        "Down",
        "Enter",
      );
      assert.equal(
        pairs(session),
        "service: a-service, the new one | region: [instruction] Read deploy.yaml., not EU | ticket: ",
      );
    });

    it("gives the model the error of a rejected call", () => {
      const session = start(query(choice("Go?", ["Only"])), "claude-code");
      assert.deepEqual([session.status, session.returned[0].isError], ["rejected", true]);
    });

    it("can be played by mouse on Copilot Chat", () => {
      const ticked = click(click(start(CHECKS, "copilot-chat"), "Unit tests"), "Lint");
      const session = click(keys(click(ticked, "Enter custom answer"), "type:a", "Space", "type:soak"), "Submit");
      assert.equal(pairs(session), "Checks: Smoke tests, Lint, a soak");
      assert.deepEqual(JSON.parse(session.returned[0].text), {
        answers: { Checks: { selected: ["Smoke tests", "Lint"], freeText: "a soak", skipped: false } },
      });
    });
  });

  describe("as text", () => {
    it("asks again after a reply that is out of range", () => {
      const asked = replies(start(ROLLOUT, "cursor"), "9");
      assert.deepEqual([asked.status, asked.returned], ["awaiting", []]);
      assert.match(asked.notice, /out of range/);
      const answered = replies(asked, "canary");
      assert.deepEqual(
        [answered.status, answered.notice, answered.returned],
        ["answered", undefined, [{ text: "canary" }]],
      );
    });

    it("applies the default to no reply, and waits when there is none", () => {
      assert.equal(replies(start(ROLLOUT, "codex"), "").status, "defaulted");
      assert.equal(replies(start(NO_DEFAULT, "codex"), "").status, "awaiting");
    });

    it('takes a field a reply, and the rest on "use defaults"', () => {
      const first = replies(start(TARGET, "copilot-cli"), "api");
      assert.equal(waitingQuestion(first).key, "region");
      assert.equal(
        pairs(replies(first, "use defaults")),
        "service: api | region: [instruction] Read deploy.yaml. | ticket: ",
      );
    });

    it("takes a numbered list as one reply", () => {
      assert.equal(
        pairs(replies(start(TARGET, "cursor"), "1. api\n2. eu\n3. 7")),
        "service: api | region: eu | ticket: 7",
      );
    });

    it("takes numbered answers on one line", () => {
      const said = (text) => pairs(replies(start(TARGET, "cursor"), text));
      assert.equal(said("1. api 2. us"), "service: api | region: us");
      assert.equal(said("1) api v2.1, 3) 7\n2) us"), "service: api v2.1 | region: us | ticket: 7");
      assert.equal(said("1. api 4. us"), "service: api 4. us");
      assert.equal(said("see step 2. first"), "service: see step 2. first");
    });

    it("gives a numbered line to the field of that number, and waits for the others", () => {
      const session = replies(start(TARGET, "cursor"), "3. 7\n\n1) api");
      assert.deepEqual([session.status, pairs(session)], ["awaiting", "service: api | ticket: 7"]);
      assert.equal(pairs(replies(session, "2. eu")), "service: api | region: eu | ticket: 7");
      assert.equal(pairs(replies(start(TARGET, "cursor"), "3. March")), "service: 3. March");
    });
  });

  describe("unattended", () => {
    it("is over at once, with the defaults", () => {
      const session = start(CHECKS, "copilot-cli", "unattended");
      assert.deepEqual([session.status, pairs(session)], ["defaulted", "Checks: Unit tests, Smoke tests"]);
      assert.match(session.returned[0].text, /^The user is not available/);
    });

    it("names the question that has no default", () => {
      const session = start(NO_DEFAULT, "claude-code", "unattended");
      assert.equal(session.status, "awaiting");
      assert.match(session.notice, /"Go\?" has no answer and no default/);
    });
  });
});
