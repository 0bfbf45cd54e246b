import assert from "node:assert/strict";
import { complete } from "../../server/src/features/completion";
import { hover } from "../../server/src/features/hover";
import { outline } from "../../server/src/features/outline";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { readQuestions } from "../../server/src/read/read-questions";
import { completed } from "../support/guard";
import { withCursor } from "../support/marks";

const ABOVE = `<!-- gather
prompt: Say.
fields:
  - { name: service, question: Which service?, example: api }
-->
<!-- query
name: hosting
type: choice
question: Where?
options:
  - { label: Container, description: a }
  - { label: "VM, large", description: b }
-->
`;
const query = (body) => `${ABOVE}<!-- query\ntype: choice\n${body}\n-->\n<!-- query\nname: later\ntype: choice\n-->\n`;
const fields = (body) =>
  `${ABOVE}<!-- gather\nprompt: Say.\nfields:\n  - name: a\n  - name: b\n${body}\n  - name: c\n-->\n`;

function items(marked, trigger?) {
  const { text, offset } = withCursor(marked);
  return complete(readQuestions(text), offset, trigger);
}
const labels = (marked, trigger?) => items(marked, trigger).map(({ label }) => label);

describe("completion of earlier answers", () => {
  it("offers the earlier keys, the nearest first", () => {
    for (const body of ["when: ‸", "when:\n‸", "when:\n  ‸", "question: Is {‸"]) {
      assert.deepEqual(labels(query(body)), ["hosting", "service"]);
    }
    assert.deepEqual(labels(fields("    when: ‸")), ["a", "hosting", "service"]);
  });

  it("goes on in a block that begins with its condition", () => {
    const begun = (body) => `${ABOVE}<!-- query\nwhen:\n  service: api\n${body}\n-->\n`;
    assert.ok(labels(begun("  hosting: ‸")).includes("Container"));
    assert.ok(labels(begun("  hosting: Container\ntype: ‸")).includes("choice"));
    assert.ok(labels(begun("  hosting: Container\ntype: choice\nque‸")).includes("question"));
  });

  it("leaves out what is there", () => {
    assert.deepEqual(labels(query("when:\n  hosting: [Container, ‸]")), ["VM, large"]);
    assert.deepEqual(labels(query("when:\n  hosting:\n    - Container\n    - ‸")), ["VM, large"]);
    assert.ok(!labels(query("when:\n  hosting: Container\n  ‸")).includes("hosting"));
  });

  it("offers keys and labels in a `when` that is written in braces", () => {
    for (const body of ["when: {‸}", "when: { ‸ }", "when: { ‸", "when: {\n  ‸\n}"]) {
      assert.deepEqual(labels(query(body)), ["hosting", "service"]);
    }
    assert.deepEqual(labels(query('when: { hosting: "VM, large", ‸ }')), ["service"]);
    assert.deepEqual(labels(query("when: {\n  ‸\n  hosting: Container\n}")), ["service"]);
    assert.deepEqual(labels(query("when: { service: a, hosting: ‸ }")), ["Container", "VM, large", "[…]"]);
    assert.deepEqual(labels(query("when: { hosting: [Container, ‸], service: a }")), ["VM, large"]);
    assert.deepEqual(labels(fields("  - { name: d, when: { ‸ } }")), ["b", "a", "hosting", "service"]);
    assert.deepEqual(labels(query("when: { hosting: Container } ‸")), []);
    assert.deepEqual(labels(query("when: { hosting: Container ‸}"), " "), []);
    assert.ok(labels(query("when: { hosting: Container }\nque‸")).includes("question"));
  });

  it("leaves Enter alone after a colon, a sentence or a finished label", () => {
    assert.deepEqual(labels(query("when:‸"), ":"), []);
    assert.deepEqual(labels(query("when: The repo ‸"), " "), []);
    assert.deepEqual(labels(query("when:\n  hosting: Container‸"), "r"), []);
  });

  for (const [place, before, label, after] of [
    [query, "when: ‸", "hosting", "when:\n  hosting: "],
    [query, "when:\nho‸", "hosting", "when:\n  hosting: "],
    [query, "when:\n  hosting: ‸", "Container", "when:\n  hosting: Container"],
    [query, "when:\n  hosting: [Container,‸]", "VM, large", 'when:\n  hosting: [Container, "VM, large"]'],
    [query, "when:\n  hosting: Container\n  ‸", "question", "when:\n  hosting: Container\nquestion: "],
    [query, "when: { ho‸ }", "hosting", "when: { hosting:  }"],
    [query, "when: { service: a,‸ }", "hosting", "when: { service: a, hosting:  }"],
    [query, "when: { ho‸st: Container }", "hosting", "when: { hosting: Container }"],
    [query, "when: { hosting: V‸, service: a }", "VM, large", 'when: { hosting: "VM, large", service: a }'],
    [query, "when: {\n  service: a,\n  hosting: ‸\n}", "Container", "when: {\n  service: a,\n  hosting: Container\n}"],
    [fields, "  - { name: d, when: {hosting:‸} }", "Container", "  - { name: d, when: {hosting: Container} }"],
    [query, 'question: "Is {‸} up?"', "service", 'question: "Is {service} up?"'],
    [query, "question: {se‸} is up?", "service", 'question: "{service} is up?"'],
    [fields, "    when:\n      hosting: C‸", "Container", "    when:\n      hosting: Container"],
    [fields, "    when:\n      a: x\n      ‸", "question", "    when:\n      a: x\n    question: "],
  ]) {
    it(`writes ${label} at ${JSON.stringify(before)}`, () => {
      for (const lineEnd of ["\n", "\r\n"]) {
        const marked = place(before).replaceAll("\n", lineEnd);
        const item = items(marked).find((each) => each.label === label);
        assert.ok(item, labels(marked).join());
        assert.equal(completed(withCursor(marked).text, item), place(after).replaceAll("\n", lineEnd));
      }
    });
  }
});

describe("hover on earlier answers", () => {
  function shown(marked) {
    const { text, offset } = withCursor(marked);
    return hover(readQuestions(text), offset, PLATFORM_IDS)?.markdown;
  }

  it("counts the line of an answer in the file, not in its TOML string", () => {
    const prompt = query("question: Is {service} up?");
    const document = readQuestions(`description = "Ship"\nprompt = """\n${prompt}"""\n`, "commands/ship.toml");
    assert.match(hover(document, document.text.indexOf("{service}") + 1, PLATFORM_IDS).markdown, /\(line 6\)/);
  });

  it("says a condition in words, and where its key is asked", () => {
    const markdown = shown(query("question: Why?\nwhen:\n  hos‸ting: [Container, VM]\n  service: api"));
    assert.match(markdown, /^Asked only if `hosting` is `Container` or `VM`, and `service` is `api`\./);
    assert.match(markdown, /the answer to `Where\?` \(line 9\)/);
    assert.match(shown(query("question: Why?\nwh‸en: It rains")), /the agent judges this to be true: `It rains`/);
    assert.equal(shown(query("question: Why?\nwhen: { h‸o }")), undefined);
  });

  it("says what braces stand for", () => {
    assert.match(shown(query("question: Is {ser‸vice} up?")), /the answer to `Which service\?`/);
    assert.match(shown(query("question: Is {lat‸er} up?")), /shown as typed/);
  });

  it("does not take a field's default for an option's number", () => {
    assert.match(shown(fields("    def‸ault: 80")), /^\*\*default\*\* \(optional\)/);
  });
});

it("the outline shows a query's name and condition", () => {
  const [, , item] = outline(readQuestions(query("name: size\nquestion: Size?\nwhen: { hosting: Container }")));
  assert.equal(item.detail, 'query · size · if hosting is "Container"');
});
