import assert from "node:assert/strict";
import { stringify } from "yaml";
import { run } from "../support/cli";
import { folderWith } from "../support/folder";

function query(question, fields, label = "Yes") {
  const options = [label, "No"].map((each) => ({ label: each, description: "One way" }));
  return `<!-- query\n${stringify({ ...fields, type: "choice", question, options, default: 1 })}-->\n\n`;
}

const render = (text, ...flags) =>
  run(folderWith({ "a.md": text }), ["render", "a.md", "--format", "mermaid", ...flags]);

describe("render --format mermaid", () => {
  it("prints the graph, with what the agent judges and what is never asked", () => {
    const text =
      query("Go?", { name: "go" }) + query("Lost?", { when: { go: "Maybe" } }) + query("Wet?", { when: "It rains" });
    assert.deepEqual(render(text).stdout.split("\n  "), [
      "flowchart TD",
      "start([Start])",
      'q1["Go?"]',
      'q2["Never asked#58; Lost?"]',
      'q3["Wet?"]',
      "finish([End])",
      "start --> q1",
      'q1 -.-x|"Maybe"| q2',
      'q1 -.->|"agent judges#58; It rains"| q3',
      'q1 -->|"otherwise"| finish',
      "q3 --> finish",
      "classDef never stroke-dasharray: 4 4",
      "class q2 never\n",
    ]);
  });

  it("escapes an author's text in nodes and on edges", () => {
    const text =
      query('1. "a" [b]\n#; %% `c` <i> direction LR 日本', { name: "go" }, "x|y") +
      query("Then?", { when: { go: "x|y" } });
    const { stdout } = render(text);
    assert.ok(
      stdout.includes('q1["1#46; #34;a#34; #91;b#93; #35;#59; #37;#37; #96;c#96; #60;i#62; direction#32;LR 日本"]'),
      stdout,
    );
    assert.ok(stdout.includes('q1 -->|"x#124;y"| q2'), stdout);
  });

  it("refuses a flag that it would ignore", () => {
    const { status, stderr } = render(query("Go?", {}), "--line", "1");
    assert.equal(status, 2);
    assert.match(stderr, /takes no --line/);
  });
});
