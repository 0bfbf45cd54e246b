import assert from "node:assert/strict";
import { payloadOf } from "../../server/src/answers/report";
import { PLATFORMS } from "../../server/src/platforms";
import { plainScreen } from "../../server/src/platforms/dialog";
import { drawStep } from "../../server/src/platforms/draw-step";
import { callsOf, preview, usualMode } from "../../server/src/platforms/preview";
import { press, startSession } from "../../server/src/platforms/session";
import { judgeSentence, NO_PROGRESS, record, walkOf } from "../../server/src/platforms/walk";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { choice, field, gather, query } from "../answers/sets";

const WITH_DIALOG = PLATFORM_IDS.filter((id) => PLATFORMS[id].tool);
const shown = (set, id) => preview(set, id, usualMode(id));
const screen = (set, id, mode?) => plainScreen(drawStep(preview(set, id, mode ?? usualMode(id)), 0, 100)).join("\n");
const found = (labels, more?) =>
  query(choice("Which branch?", labels, { optionsFrom: "The branches", openEnded: true, ...more }));

function walking(sets, id, mode?, progress = NO_PROGRESS) {
  const walk = walkOf({ entries: sets.map((set) => ({ set })) }, progress, id, mode);
  const { session, sentence } = walk.stages[walk.at] ?? {};
  return {
    sentence,
    stages: walk.stages,
    payload: payloadOf(walk.report),
    screen: session && plainScreen(drawStep(session.preview, session.shown, 100)).join("\n"),
    press: (...keys) => walking(sets, id, mode, record(walk, keys.reduce(press, session))),
    judge: (holds) => walking(sets, id, mode, judgeSentence(walk, holds)),
  };
}

describe("a field's default", () => {
  const PORT = gather([field("port", { defaultText: "8080", example: "3000" })]);

  for (const id of WITH_DIALOG) {
    it(`is what Enter gives in the dialog of ${id}`, () => {
      let session = startSession(shown(PORT, id));
      assert.equal(session.preview.steps[0].kind, "dialog");
      for (let left = 3; left > 0 && session.status === "awaiting"; left--) session = press(session, "Enter");
      assert.equal(session.answers[0].typed, "8080");
      assert.notEqual(session.answers[0].source, "defaulted");
    });
  }

  it("takes the example's place, and comes before the fallback", () => {
    const set = { ...PORT, fallback: "Read the config." };
    for (const id of ["claude-code", "cursor"]) assert.doesNotMatch(screen(set, id), /3000|Read the config/);
    assert.match(walking([set], "claude-code").press("Down", "Enter").payload, /port: 8080$/);
    assert.match(screen(set, "codex", "unattended"), /port: default applied — 8080/);
  });
});

describe("options-from", () => {
  const labels = (set, id) => shown(set, id).set.questions[0].options.map(({ label }) => label);

  it("is a call that every agent takes, with up to three fixed options", () => {
    for (const id of WITH_DIALOG) {
      for (const fixed of [[], ["A"], ["A", "B", "C"]]) {
        assert.deepEqual(
          shown(found(fixed), id).steps.map(({ kind }) => kind),
          ["dialog"],
          `${id}, ${fixed.length}`,
        );
      }
    }
  });

  it("draws stand-ins first, as many as fit, and says what fills them", () => {
    assert.deepEqual(labels(found(["A"]), "claude-code"), ["[Found option 1]", "[Found option 2]", "A"]);
    assert.deepEqual(labels(found(["A", "B", "C"]), "claude-code"), ["[Found option 1]", "A", "B", "C"]);
    assert.match(shown(found(["A"]), "claude-code").notes.join(), /from "The branches"\. Claude Code has room for 3/);
  });

  it("is rejected where the fixed options leave no room", () => {
    assert.equal(shown(found(["A", "B", "C", "D"]), "claude-code").steps[0].kind, "rejection");
  });

  it("keeps the default and the picks on the fixed options", () => {
    const sets = [found(["A", "B"], { key: "x", defaults: [1] })];
    assert.match(walking(sets, "claude-code", "unattended").payload, /x: B$/);
    assert.match(walking(sets, "claude-code").press("Down", "Down", "Enter").payload, /x: A$/);
    assert.match(walking(sets, "claude-code").press("Enter").payload, /x: \[Found option 1\]$/);
  });
});

describe("must-answer", () => {
  it("stops an unattended run, whatever default or fallback is written", () => {
    const sets = [
      query(choice("Go?", ["Yes", "No"], { key: "x", defaults: [0] })),
      gather([field("x", { defaultText: "1" })], { fallback: "Guess." }),
      gather([field("x", { required: false })]),
    ];
    for (const set of sets.map((each) => ({ ...each, mustAnswer: true }))) {
      assert.match(walking([set], "codex", "unattended").payload, /\[Awaiting input\] x$/);
      assert.match(screen(set, "codex", "unattended"), /a person must decide, so the run stops/);
      assert.doesNotMatch(JSON.stringify(callsOf(shown(set, "copilot-cli"))), /default/);
    }
  });
});

describe("a field that needs an earlier one", () => {
  const SET = gather([
    field("kind", { defaultText: "web" }),
    field("port", { text: "Which port for {kind}?", defaultText: "80" }),
    field("domain", { defaultText: "a.test", when: [{ key: "kind", values: ["web"] }] }),
  ]);

  it("comes without the prompt, which was said", () => {
    const said = shown({ ...SET, prompt: "Hello." }, "cursor").steps.map(({ markdown }) => markdown.includes("Hello."));
    assert.deepEqual(said, [true, false]);
  });

  it("gets no default in an unattended run whose other defaults pass it by", () => {
    const fates = (defaultText) => {
      const set = gather([field("kind", { defaultText }), ...SET.questions.slice(1)]);
      const screen = drawStep(
        preview({ ...set, when: [{ key: "far", values: ["x"] }] }, "codex", "unattended"),
        0,
        100,
      );
      return screen.map((line) => line.map(({ text }) => text).join("")).at(-1);
    };
    assert.match(fates("web"), /domain: default applied/);
    assert.match(fates("job"), /domain: not asked/);
  });

  it("is in a later step on every agent", () => {
    for (const id of PLATFORM_IDS) {
      assert.deepEqual(
        shown(SET, id).steps.map(({ questions }) => questions),
        [[0], [1, 2]],
        id,
      );
    }
  });

  it("is filled in, or left out, by that answer", () => {
    const second = walking([SET], "copilot-cli").press("type:hook", "Enter");
    assert.match(second.screen, /Which port for webhook\?/);
    assert.doesNotMatch(second.screen, /domain/);
    const done = second.press("Enter");
    assert.equal(done.payload, "[Elicitation complete]\nkind: webhook | port: 80");
    assert.equal(done.stages[0].session.returned.length, 2);
    assert.match(walking([SET], "codex", "unattended").payload, /kind: web \| port: 80 \| domain: a.test$/);
  });
});

describe("a when that is a sentence", () => {
  it("is judged once in the walk, before its questions", () => {
    const sets = ["x", "y"].map((key) => ({
      ...query(choice("Go?", ["A", "B"], { key, defaults: [0] })),
      when: "It rains",
    }));
    const walk = walking(sets, "codex", "unattended");
    assert.equal(walk.sentence, "It rains");
    assert.equal(walk.judge(true).payload, "[Elicitation complete]\nx: A | y: A");
    assert.equal(walk.judge(false).payload, "[Elicitation complete]\n");
  });
});
