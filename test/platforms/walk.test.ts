import assert from "node:assert/strict";
import { payloadOf } from "../../server/src/answers/report";
import { press, reply, waitingQuestion } from "../../server/src/platforms/session";
import { NO_PROGRESS, record, retrySet, skipSet, walkOf } from "../../server/src/platforms/walk";
import { CHAIN, CHECKS, choice, field, gather, query, ROLLOUT, TARGET } from "../answers/sets";

const NO_DEFAULT = query(choice("Go?", ["Yes", "No"]));

/** A walk over some sets or entries, whose progress goes through JSON at each move. */
function walking(entries, platform = "cursor", mode?, progress = NO_PROGRESS) {
  const script = { entries: entries.map((each) => (each.set ? each : { set: each })) };
  const walk = walkOf(script, JSON.parse(JSON.stringify(progress)), platform, mode);
  const session = walk.stages[walk.at]?.session;
  const after = (next) => walking(entries, platform, mode, next);
  return {
    session,
    states: walk.stages.map(({ state }) => state),
    payload: payloadOf(walk.report),
    pairs: payloadOf(walk.report).split("\n")[1],
    say: (text) => after(record(walk, reply(session, text))),
    press: (...keys) => after(record(walk, keys.reduce(press, session))),
    skip: () => after(skipSet(walk)),
    retry: () => after(retrySet(walk)),
    editedTo: (...edited) => walking(edited, platform, mode, progress),
  };
}

const changed = (set, change) => query({ ...set.questions[0], ...change });
const labelled = (set, labels, more = {}) => changed(set, { options: labels.map((label) => ({ label })), ...more });

describe("a walk", () => {
  it("asks every set in order, and ends in the payload", () => {
    const walk = walking([ROLLOUT, CHECKS, TARGET]).say("1").say("3").say("api");
    assert.match(walk.payload, /\[Awaiting input\] region$/);
    assert.equal(
      walk.say("eu").say("").payload,
      "[Elicitation complete]\nRollout: Canary | Checks: Lint | service: api | region: eu | ticket: ",
    );
  });

  it('goes on in a chain only after "More…"', () => {
    const walk = walking([...CHAIN, ROLLOUT]);
    assert.equal(walk.say("1").say("1").pairs, "Store: Redis | Rollout: Canary");
    assert.equal(walk.say("more...").say("1").say("1").pairs, "Store: SQLite | Rollout: Canary");
    assert.deepEqual(walk.skip().states, ["skipped", "not-asked", "current"]);
  });

  it("runs unattended up to a question with no default", () => {
    const walk = walking([...CHAIN, NO_DEFAULT, ROLLOUT], "codex", "unattended");
    assert.equal(walk.payload, "[Elicitation incomplete]\nStore: Postgres\n[Awaiting input] Go?");
    assert.equal(walk.skip().payload, "[Elicitation complete]\nStore: Postgres | Rollout: Blue-green");
  });

  it("stays on a dismissed set, which can be asked afresh", () => {
    const dismissed = walking([ROLLOUT, CHECKS], "claude-code").press("Escape");
    assert.deepEqual([dismissed.states[0], dismissed.session.status], ["current", "dismissed"]);
    assert.equal(dismissed.retry().session.status, "awaiting");
  });

  describe("is never complete", () => {
    const five = labelled(ROLLOUT, ["Canary", ..."BCDE"]);

    it("past a question that the agent rejects, even one that was answered or skipped before the edit", () => {
      const walk = walking([ROLLOUT, NO_DEFAULT], "claude-code");
      for (const before of [walk, walk.press("Enter"), walk.skip()]) {
        assert.equal(
          before.editedTo(five, NO_DEFAULT).press("Enter").payload,
          "[Elicitation incomplete]\nGo?: Yes\n[Awaiting input] Rollout",
        );
      }
    });

    it("past a block that cannot be read", () => {
      const walk = walking([{ set: gather([]), damage: "Broken." }, ROLLOUT]).say("1");
      assert.deepEqual(walk.states, ["unreadable", "answered"]);
      assert.equal(walk.payload, "[Elicitation incomplete]\nRollout: Canary");
    });

    it("in a file that passes a limit, or orders a question that was not read", () => {
      for (const gap of [{ cutShort: true }, { unread: 1 }]) {
        const { report } = walkOf({ entries: [{ set: ROLLOUT }], ...gap }, NO_PROGRESS, "codex", "unattended");
        assert.equal(payloadOf(report), "[Elicitation incomplete]\nRollout: Blue-green");
      }
    });
  });

  describe("under an edit", () => {
    it("keeps an answer with its label, wherever the option or the block moves", () => {
      const walk = walking([ROLLOUT, NO_DEFAULT], "claude-code").press("Down", "Enter").press("Enter");
      const moved = labelled(ROLLOUT, ["Blue-green", "New", "Canary"]);
      assert.equal(walk.editedTo(NO_DEFAULT, moved).payload, "[Elicitation complete]\nGo?: Yes | Rollout: Blue-green");
    });

    it("asks again once the label is gone, and gives the answer back on an undo", () => {
      const edited = walking([ROLLOUT])
        .say("2")
        .editedTo(labelled(ROLLOUT, ["Canary", "Blue"]));
      assert.deepEqual(edited.states, ["current"]);
      assert.equal(edited.editedTo(ROLLOUT).pairs, "Rollout: Blue-green");
    });

    it("asks again where the default that was taken has changed", () => {
      const walk = walking([ROLLOUT]).say("use defaults");
      assert.deepEqual(walk.editedTo(changed(ROLLOUT, { defaults: [0] })).states, ["current"]);
    });

    it("forgets ticks that were not sent, since their rows may have moved", () => {
      const ticked = walking([CHECKS], "claude-code").press("Space");
      const moved = labelled(CHECKS, ["Lint", "Unit tests"]);
      assert.deepEqual(ticked.editedTo(moved).session, walking([moved], "claude-code").session);
    });

    it("never passes an answer to another question with the same words", () => {
      const [logs, data] = ["Logs.", "Data."].map((lead) => ({
        set: query(choice("Keep it?", ["Keep", "Drop"])),
        lead,
      }));
      assert.equal(walking([logs, data]).say("1").editedTo(data).pairs, "");
      assert.equal(walking([logs, logs]).say("1").editedTo(logs).pairs, "");
      assert.equal(
        walking([logs, data]).say("1").say("2").editedTo(data, logs).pairs,
        "Keep it?: Drop | Keep it? 2: Keep",
      );
    });

    it("does not make another question's answer a chain's", () => {
      const walk = walking([...CHAIN, ROLLOUT])
        .say("4")
        .say("1")
        .say("1");
      assert.deepEqual(walk.editedTo(CHAIN[0], ROLLOUT).states, ["answered", "current"]);
      assert.deepEqual(walk.editedTo(CHAIN[0]).states, ["current"]);
    });

    it("asks only for a field that is new", () => {
      const walk = walking([TARGET]).say("1. api 2. us 3. 7");
      const edited = walk.editedTo({ ...TARGET, questions: [field("owner"), ...TARGET.questions] });
      assert.equal(waitingQuestion(edited.session).key, "owner");
      assert.equal(edited.say("me").pairs, "owner: me | service: api | region: us | ticket: 7");
    });
  });
});
