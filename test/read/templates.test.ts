import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { assertFix, faultsOf, problemsOf } from "../support/rules";
import { QUERY, gather, inFile, query } from "./samples";

const TEMPLATE = { path: "SKILL.md.j2" };
const either = (line) => `{% if a %}\n${line}\n{% else %}\n${line}\n{% endif %}`;
const OPTION = "  - label: Canary\n    description: Send some traffic first";
const FIELD = "  - name: version\n    question: Which version?\n    example: 1.10";

describe("a block in a template", () => {
  for (const [name, block] of Object.entries({
    "a tag as a text": query("Canary", "{{ first.name }}"),
    "quotes and a colon in a tag": query("Canary", `"{{ t("user's pick: #1") }}"`),
    "a tag as a word": query("choice", "{{ kind }}"),
    "a tag as the default": query(": 1", ": {{ usual }}"),
    "a long tag as the header": query("question", `header: {{ ${"long.".repeat(12)}name }}\nquestion`),
    "a tag as the options": query(/options:[^]*(?=\ndefault)/, "options: {{ all | tojson }}"),
    "a loop of options": query(
      / {2}- label[^]*(?=\ndefault)/,
      "{% for o in all %}\n  - label: {{ o }}\n    description: {{ o }}\n{% endfor %}",
    ),
    "a partial among the options": query(OPTION, "  {{> options}}"),
    "an option in each branch": query(OPTION, either(OPTION)),
    "a default in each branch": query("default: 1", either("default: 1")),
    "a field in each branch": gather(FIELD, either(FIELD)),
    "branches within a value": query("Canary", '{% if a %}"A: a"{% else %}B{% endif %}'),
    "a branch around a line": query("default: 1", "{% if a %}default: 1{% endif %}"),
    "a tag as the fallback": gather("Read the changelog.", "{{ fallback }}"),
  })) {
    it(`has no problem for ${name}`, () => {
      assert.equal(readQuestions(inFile(block), TEMPLATE.path).sets.length, 1);
      assert.deepEqual(problemsOf(inFile(block), TEMPLATE), []);
    });
  }

  it("shows a text with its tags as typed, whatever was read before", () => {
    for (const name of ["a", "b"]) {
      const [set] = readQuestions(gather("Describe the release.", `"For {{ ${name} }}"`), TEMPLATE.path).sets;
      assert.equal(set.prompt, `For {{ ${name} }}`);
    }
  });

  it("still has its own slips, which are mended around the tags", () => {
    const looped = (block) => inFile(block.replace(OPTION, `{% if a %}\n${OPTION}\n{% endif %}`));
    assertFix(
      "yaml-syntax",
      looped(query("In place", 'Go: {{ t("x") }}')),
      looped(query("In place", '"Go: {{ t("x") }}"')),
      TEMPLATE,
    );
    assertFix("yaml-syntax", looped(query("    description: R", "   description: R")), looped(QUERY), TEMPLATE);
  });

  it("is judged as YAML in a file that is no template", () => {
    assert.deepEqual(faultsOf(inFile(query("Canary", "{{ a }} first"))), ["yaml-syntax"]);
  });
});
