import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import { flowOf } from "../../server/src/answers/flow";
import { graphOf } from "../../server/src/answers/graph";
import { scriptOf } from "../../server/src/answers/script";
import { readQuestions } from "../../server/src/read/read-questions";

function query(name, when = undefined, labels = ["Yes", "No"], type = "choice") {
  const options = labels.map((label) => ({ label, description: "One way" }));
  return `<!-- query\n${stringify({ name, when, type, question: `${name}?`, options, default: 1 })}-->\n\n`;
}

const graphIn = (...blocks) => graphOf(flowOf(scriptOf(readQuestions(blocks.join("")))));
const nameOf = ({ stop, kind }) => stop?.question.header ?? stop?.question.key ?? (kind === "junction" ? "•" : kind);
const drawn = (...blocks) =>
  graphIn(...blocks).edges.map(
    ({ from, to, kind, label }) =>
      `${nameOf(from)} > ${nameOf(to)}${label && ` [${label}]`}${kind === "plain" ? "" : ` ${kind}`}`,
  );

describe("the graph of a file", () => {
  it("branches and joins as the wizard does", () => {
    assert.deepEqual(drawn(readFileSync("examples/set-up-service/SKILL.md", "utf8")), [
      "start > service",
      "service > port",
      "port > Hosting",
      "Hosting > Cluster [Container]",
      "Hosting > Size [Virtual machine]",
      "Cluster > Rollout",
      "Size > Rollout",
      "Hosting > • [Serverless or any other answer]",
      "Rollout > •",
      "• > Build [agent judges: The repo has a Dockerfile] judged",
      "• > Confirm [otherwise]",
      "Build > Confirm",
      "Confirm > end",
    ]);
  });

  it("names the key of an answer that was given further up, and tests it once for a run of questions", () => {
    assert.deepEqual(
      drawn(query("a"), query("b"), query("c", { a: "Yes", b: "No" }), query("d", { a: "Yes", b: "No" })),
      ["start > a", "a > b", "b > c [a: Yes, and b: No]", "c > d", "b > end [otherwise]", "d > end"],
    );
  });

  it("follows a chain", () => {
    assert.deepEqual(drawn(query("a", undefined, ["Oslo", "More…"]), query("b"), query("c")), [
      "start > a",
      "a > b [More…]",
      "a > c [Oslo or any other answer]",
      "b > c",
      "c > end",
    ]);
  });

  it("lets a multi-choice lead to both of its branches", () => {
    const checks = query("a", undefined, ["Unit", "Lint"], "multi-choice");
    assert.deepEqual(drawn(checks, query("b", { a: "Unit" }), query("c", { a: "Lint" })).slice(1, 5), [
      "a > b [Unit]",
      "a > • [otherwise]",
      "b > •",
      "• > c [a: Lint]",
    ]);
  });

  it("leads nowhere from a question that is never asked", () => {
    assert.deepEqual(drawn(query("a"), query("b", { a: "Maybe" }), query("c", { z: "Yes" }), query("d")), [
      "start > a",
      "a > b [Maybe] never",
      "b > c [z: Yes] never",
      "a > d",
      "d > end",
    ]);
  });

  it("marks no question for a label that could not be read", () => {
    const next = query("b", { a: "Maybe" });
    const broken = query("a").replace("default: 1", "default: 1\n}{");
    const templated = query("a").replace("label: No", "label: {{ other }}");
    for (const [text, path] of [[broken], [templated, "SKILL.md.j2"]]) {
      const { nodes } = graphOf(flowOf(scriptOf(readQuestions(text + next, path))));
      assert.deepEqual(
        nodes.filter(({ stop }) => stop).map(({ isNeverAsked }) => isNeverAsked),
        [false, false],
      );
    }
  });

  it("has at most three edges a question, where each may follow any other", () => {
    const blocks = Array.from({ length: 30 }, (_, index) => query(`q${index}`, `Fact ${index} holds`));
    assert.equal(graphIn(...blocks).edges.length, 3 * 30);
  });
});
