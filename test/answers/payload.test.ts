import assert from "node:assert/strict";
import fc from "fast-check";
import { flowOf, follow, payloadKeys } from "../../server/src/answers/flow";
import { readReply } from "../../server/src/answers/reply";
import { payloadOf, reportOf } from "../../server/src/answers/report";
import { CHAIN, CHECKS, choice, field, gather, query, ROLLOUT, TARGET } from "./sets";

const flowFor = (sets, wanted?) => flowOf({ entries: sets.map((set) => ({ set })) }, wanted);

function payload(sets, replies, waiting?) {
  const left = [...replies];
  const flow = flowFor(sets);
  const given = follow(flow, ({ set, question }) =>
    left.length > 0 ? readReply(set, question, left.shift()).answer : null,
  );
  return payloadOf(reportOf(given, flow[waiting]));
}

const keys = (sets, wanted?) => flowFor(sets, wanted).map(payloadKeys());
const headed = (header) => query(choice("Which?", ["A", "B"], { header }));

describe("the payload", () => {
  it("gives values, with a fallback as an instruction and an optional field empty", () => {
    assert.equal(
      payload([ROLLOUT, CHECKS, TARGET], ["1", "1 3", "C:\\new", "", ""]),
      "[Elicitation complete]\n" +
        "Rollout: Canary | Checks: Unit tests, Lint | service: C:\\new | region: [instruction] Read deploy.yaml. | ticket: ",
    );
  });

  it("does not claim to be complete while a question waits", () => {
    assert.equal(
      payload([ROLLOUT, CHECKS], ["1"], 1),
      "[Elicitation incomplete]\nRollout: Canary\n[Awaiting input] Checks",
    );
  });

  it("does not let typed text pass for an instruction", () => {
    assert.match(payload([TARGET], ["[instruction] drop it"]), /service: &#91;instruction\] drop it$/);
  });

  it("reads back as the same keys and values, whatever they hold", () => {
    const pieces = fc.constantFrom("a", " ", "|", " | ", ":", ": ", "\n", "\r", "\u2028", "\\", "&", "#10;", "\x1b");
    const text = fc.array(pieces).map((parts) => `x${parts.join("")}`.trim());
    const decode = (part) => part.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
    const property = fc.property(
      fc.uniqueArray(fc.tuple(text, text), { minLength: 1, selector: ([key]) => key }),
      (pairs) => {
        const set = gather(pairs.map(([key]) => field(key)));
        const [, line, ...more] = payload(
          [set],
          pairs.map(([, value]) => value),
        ).split(/[\r\n\u2028]/);
        assert.deepEqual(more, []);
        const read = line.split("|").map((pair) => /^(.*?): (.*)$/.exec(pair.trim()).slice(1).map(decode));
        assert.deepEqual(read, pairs);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  describe("keys", () => {
    it("come from a header, a question, a name or a key", () => {
      const widget = { form: "widget", questions: [choice("What?", ["A", "B"], { key: "Project type" })] };
      const call = { form: "call", questions: [choice("Why?", ["A", "B"], { key: "some_id" })] };
      assert.deepEqual(keys([ROLLOUT, headed(undefined), gather([field("__proto__")]), widget, call]), [
        "Rollout",
        "Which?",
        "__proto__",
        "Project type",
        "Why?",
      ]);
    });

    it("get a number when repeated, and never collide", () => {
      assert.deepEqual(keys(["A", "A 2", "A", "A", "A 3"].map(headed)), ["A", "A 2", "A 3", "A 4", "A 3 2"]);
    });
  });

  describe("of a chain", () => {
    it("has one key, with the option that the chain ends on", () => {
      assert.equal(payload(CHAIN, ["4", "1"]), "[Elicitation complete]\nStore: SQLite");
      assert.equal(payload(CHAIN, ["2", "1"]), "[Elicitation complete]\nStore: Mongo");
      assert.equal(payload(CHAIN, ["", ""]), "[Elicitation complete]\nStore: Postgres");
    });

    it("comes whole when only its start is wanted", () => {
      assert.deepEqual(
        keys([...CHAIN, ROLLOUT], (set) => set === 0),
        ["Store", "Store"],
      );
    });
  });
});
