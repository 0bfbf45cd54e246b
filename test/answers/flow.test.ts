import assert from "node:assert/strict";
import { flowOf, follow, resolve } from "../../server/src/answers/flow";
import { filledPrompt, filledQuestion, mentionsIn, rounds } from "../../server/src/answers/mentions";
import { unreachable } from "../../server/src/answers/reach";
import { readReply } from "../../server/src/answers/reply";
import { payloadOf, reportOf } from "../../server/src/answers/report";
import { CHAIN, choice, field, gather, query } from "./sets";

const tests = (when) => when && Object.entries(when).map(([key, values]) => ({ key, values: [values].flat() }));
const named = (key, when?, more?) => ({
  ...query(choice(`${key}?`, ["A", "B", "C"], { key, ...more })),
  when: tests(when),
});
const flowFor = (...sets) => flowOf({ entries: sets.map((set) => ({ set })) });

/** Gives the replies in turn to the questions that are asked. */
function answering(flow, ...replies) {
  return follow(flow, ({ set, question }) => readReply(set, question, replies.shift() ?? "A")["answer"]);
}

const pairs = (flow, ...replies) => payloadOf(reportOf(answering(flow, ...replies))).split("\n")[1];
const never = (...sets) => [...unreachable(flowFor(...sets))].map(({ key }) => key);

describe("the flow", () => {
  describe("a key", () => {
    it("is a query's name before its header", () => {
      assert.equal(pairs(flowFor(named("host", undefined, { header: "Hosting" }))), "host: A");
    });

    it("means the nearest answer above, and is not numbered on exclusive branches", () => {
      const flow = flowFor(named("x"), named("size", { x: "A" }), named("size", { x: "B" }), named("z", { size: "C" }));
      assert.equal(pairs(flow, "A", "C"), "x: A | size: C | z: A");
      assert.equal(pairs(flow, "B", "C"), "x: B | size: C | z: A");
      assert.equal(pairs(flow, "C"), "x: C");
    });

    it("is numbered where both are asked, and then means the later", () => {
      const flow = flowFor(named("x"), named("x", { x: "A" }), named("z", { x: "A" }));
      assert.equal(pairs(flow, "A", "B"), "x: A | x 2: B");
    });

    it("resolves as far up as a question that is always asked, and never downwards", () => {
      const flow = flowFor(named("x"), named("x"), named("x", { x: "A" }), named("z"), named("x"));
      assert.deepEqual(
        resolve(flow[3], "x").map(({ index }) => index),
        [2, 1],
      );
      assert.deepEqual(resolve(flow[0], "x"), []);
    });
  });

  describe("when", () => {
    const asks = (first, when, ...replies) =>
      [...answering(flowFor(...first, named("z", when)), ...replies).keys()].some(({ key }) => key === "z");

    it("needs every entry, and any value of a list", () => {
      const both = [named("x"), named("y")];
      assert.equal(asks(both, { x: ["A", "B"], y: "C" }, "B", "C"), true);
      assert.equal(asks(both, { x: ["A", "B"], y: "C" }, "C", "C"), false);
      assert.equal(asks(both, { x: ["A", "B"], y: "C" }, "B", "A"), false);
    });

    it("looks among a multi-choice's picks and its typed items", () => {
      const multi = [named("x", undefined, { kind: "multi-choice" })];
      assert.equal(asks(multi, { x: "C" }, "1, 3"), true);
      assert.equal(asks(multi, { x: "B" }, "1, 3"), false);
      assert.equal(asks(multi, { x: "fuzz" }, "1, soak, Fuzz"), true);
    });

    it("takes typed text in any case, and a field's default, but never a fallback", () => {
      assert.equal(asks([gather([field("x")])], { x: "eu" }, "EU"), true);
      assert.equal(asks([gather([field("x", { defaultText: "eu" })], { fallback: "us" })], { x: "eu" }, ""), true);
      assert.equal(asks([gather([field("x")], { fallback: "eu" })], { x: "eu" }, ""), false);
    });

    it('tests a chain\'s one answer, which is never "More…"', () => {
      assert.equal(asks(CHAIN, { Store: "SQLite" }, "4", "1"), true);
      assert.equal(asks(CHAIN, { Store: "Redis" }, "1"), true);
      assert.equal(asks(CHAIN, { Store: "More…" }, "4", "1"), false);
    });

    it("ignores a test of a question that was not picked", () => {
      const script = { entries: [named("x"), named("z", { x: "B" })].map((set) => ({ set })) };
      assert.equal(pairs(flowOf(script, (index) => index === 1)), "z: A");
    });
  });

  describe("{key}", () => {
    it("is found in single braces only", () => {
      assert.deepEqual(mentionsIn("{a} {{b}} ${c} { d } {} {e f}"), [
        { key: "a", start: 1, end: 2 },
        { key: "e f", start: 25, end: 28 },
      ]);
    });

    it("is filled once, in a question, a prompt and a description, and not in a label", () => {
      const options = [{ label: "{x}", description: "For {x}" }];
      const flow = flowFor(
        gather([field("x"), field("y")]),
        query(choice("{x} or {y} or {other}?", options)),
        gather([field("x")], { prompt: "About {x}." }),
      );
      const given = answering(flow, "{y} $&", "two", "1", "later");
      const { text, options: filled } = filledQuestion(flow[2], given);
      assert.equal(text, "{y} $& or two or {other}?");
      assert.deepEqual(filled, [{ label: "{x}", description: "For {y} $&" }]);
      assert.equal(filledPrompt(flow[3], given), "About {y} $&.");
    });

    it("puts a field after the one that it needs, as a when does", () => {
      const fields = [field("a"), field("b"), field("c", { text: "{a}?" }), field("d", { text: "{b}?" })];
      const flow = flowFor(gather([...fields, field("e", { when: tests({ c: "x" }) })]));
      assert.deepEqual(
        rounds(flow).map((round) => round.map(({ key }) => key).join("")),
        ["ab", "cd", "e"],
      );
    });
  });

  describe("a question is never asked", () => {
    it("where its conditions lie on different branches, however far down", () => {
      const branches = [named("x"), named("a", { x: "A" }), named("aa", { a: "A" }), named("b", { x: "B" })];
      assert.deepEqual(never(...branches, named("z", { aa: "A", b: "A" }), named("zz", { z: "A" })), ["z", "zz"]);
      assert.deepEqual(never(...branches, named("z", { aa: "A", x: ["A", "B"] })), []);
    });

    it("where neither question with a shared name can come before it", () => {
      const shared = [named("x"), named("s", { x: "A" }), named("s", { x: "B" })];
      assert.deepEqual(never(...shared, named("y", { s: "A", x: "B" }), named("z", { s: "A", x: "C" })), ["z"]);
    });

    it("where it tests a key or a label that is not there", () => {
      assert.deepEqual(never(named("x"), named("y", { x: "D" }), named("z", { w: "A" })), ["y", "z"]);
    });

    it("but not for two picks of a multi-choice, or an option that is found at run time", () => {
      const multi = named("x", undefined, { kind: "multi-choice" });
      assert.deepEqual(never(multi, named("a", { x: "A" }), named("z", { a: "A", x: "B" })), []);
      assert.deepEqual(never(named("x", undefined, { optionsFrom: "The disk" }), named("z", { x: "D" })), []);
    });

    it("which is found at the end of 1,000 forks, each below the last", () => {
      const forks = Array.from({ length: 1000 }, (_, at) => [
        named(`q${at + 1}`, { [`q${at}`]: "A" }),
        named(`side${at + 1}`, { [`q${at}`]: "B" }),
      ]);
      assert.deepEqual(never(named("q0"), ...forks.flat(), named("z", { q1000: "A", side900: "A" })), ["z"]);
    });
  });
});
