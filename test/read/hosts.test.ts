import assert from "node:assert/strict";
import { complete } from "../../server/src/features/completion";
import { refactorings } from "../../server/src/features/refactorings";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { applyEdits } from "../../server/src/questions/span";
import { fileEdits } from "../../server/src/read/gate";
import { hostOf } from "../../server/src/read/hosts";
import { readEdited, readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { fixAll } from "../../server/src/rules/fix-all";
import { silenceFixes } from "../../server/src/rules/suppression";
import { optionsOf } from "../support/rules";

const FIVE = ["Red", "Green", "Blue", "Black", "White"];

function call(labels, more = "") {
  const options = labels.map((label) => `  { label: "${label}", description: "Paint it"${more} },\n`).join("");
  return `\`\`\`js\nAskUserQuestion({ questions: [{ question: "Which?", header: "Colour", multiSelect: false, options: [\n${options}] }] })\n\`\`\`\n`;
}

function list(labels) {
  const options = labels.map((label) => `  - "${label}" — Paint it\n`).join("");
  return `Use AskUserQuestion:\n\n- header: "Colour"\n- question: "Which?"\n- options:\n${options}`;
}

const problemsIn = (document) => checkDocument(document, optionsOf({ path: document.host.path }));
const rulesIn = (text, path) => problemsIn(readQuestions(text, path)).map(({ rule }) => rule);

/** The file after each fix, silence and refactoring that its host lets through. */
function everyEdit(text, path) {
  const document = readQuestions(text, path);
  const spans = document.sets.flatMap((set) => [set.marker, ...set.questions[0].options.map(({ span }) => span)]);
  return [
    ...problemsIn(document).flatMap((problem) => [...(problem.fixes?.() ?? []), ...silenceFixes(document, problem)]),
    ...spans.flatMap((span) => refactorings(document, span, PLATFORM_IDS)),
  ].flatMap(({ title, edits }) => {
    const after = readEdited(document, edits);
    return after ? [{ title, text: after.host.source }] : [];
  });
}

describe("an MDX file", () => {
  const PAGES = {
    "a call": `---\ntitle: Paint\n---\nimport Tabs from "./tabs"\n\nAsk {props.who}:\n\n${call(FIVE)}`,
    "a call right under its lead-in": `import A from "./a"\n\nAsk:\n${call(FIVE)}`,
    "a call in a component": `<Tabs>\n  <Tab>\n${call(FIVE).replace(/^(?=.)/gm, "    ")}  </Tab>\n</Tabs>\n`,
    "a call in a list item": `1. Ask:\n\n${call(FIVE).replace(/^(?=.)/gm, "   ")}`,
    "a call whose text would not compile as prose": call(["A", "B"], ', markdown: "<b {"'),
    "a list": list(FIVE),
    "a list with an expression": list(FIVE).replace("Paint it", "{props.hint}"),
  };
  for (const [name, page] of Object.entries(PAGES)) {
    it(`with ${name} compiles after every edit, and can be silenced`, async () => {
      const { compile } = await import("@mdx-js/mdx");
      // MDX leaves front matter to a plug-in, which blanks it.
      const compiles = (text) => compile(text.replace(/^---\n[^]*?\n---/, ""));
      await compiles(page);
      const edited = everyEdit(page, "page.mdx");
      for (const { title, text } of edited) await assert.doesNotReject(compiles(text), `${title}:\n${text}`);
      const silenced = edited.filter(({ title }) => title.startsWith("Silence"));
      assert.ok(silenced.length >= 2);
      for (const { title, text } of silenced) assert.ok(!rulesIn(text, "page.mdx").includes(title.split(" ")[1]));
    });
  }

  it("is offered no block, though Markdown is", () => {
    const blocksFor = (path) => everyEdit(call(["A", "B"]), path).filter(({ text }) => text.includes("<!--"));
    assert.ok(blocksFor("page.md").length > 0);
    assert.deepEqual(blocksFor("page.mdx"), []);
    assert.deepEqual(complete(readQuestions("que", "page.mdx"), 3), []);
  });

  it("is silenced by its own comment and by HTML's, but not by one in code", () => {
    const under = (comment) => rulesIn(`${comment}\n${call(FIVE)}`, "page.mdx");
    assert.deepEqual(under("{/* skill-questions-disable-next option-count -- a palette */}"), []);
    assert.deepEqual(under("{/*skill-questions-disable-file*/}"), []);
    assert.deepEqual(under("<!-- skill-questions-disable-next option-count -->"), []);
    assert.deepEqual(under("`{/* skill-questions-disable-next */}`"), ["option-count"]);
    assert.deepEqual(under("{/* skill-questions-disable-next option-cont */}"), ["unknown-rule", "option-count"]);
  });

  it("completes its own comment, whichever was begun", () => {
    for (const typed of ["{/* skill", "<!-- skill"]) {
      const [{ snippet }] = complete(readQuestions(typed, "page.mdx"), typed.length);
      assert.equal(snippet, "{/* skill-questions-disable-next $1 */}");
    }
    const named = "{/* skill-questions-disable-next  */}";
    assert.ok(complete(readQuestions(named, "page.mdx"), named.length - 4).some(({ label }) => label === "line-break"));
  });
});

describe("a template", () => {
  const tagsOf = (text, path = "SKILL.md.j2") =>
    hostOf(text, path).tags.map(({ start, end, isValue }) => [text.slice(start, end), isValue]);

  it("is told by its name", () => {
    for (const path of ["a/SKILL.md.tmpl", "a.hbs", "a.md.liquid", "SKILL.template.md"]) {
      assert.equal(tagsOf("{{ a }}", path).length, 1, path);
    }
    for (const path of ["SKILL.md", "template.md", "a.tmpl/SKILL.md"]) assert.deepEqual(tagsOf("{{ a }}", path), []);
  });

  it("has tags that stand for text and tags that steer", () => {
    assert.deepEqual(tagsOf("{{ half {{ a }} {% if b %} {{#each c}} {{- end }} {# d #} {{{ e }}} {#anchor}"), [
      ["{{ a }}", true],
      ["{% if b %}", false],
      ["{{#each c}}", false],
      ["{{- end }}", false],
      ["{# d #}", false],
      ["{{{ e }}}", true],
    ]);
  });

  it("takes an edit beside or around a tag, and none that changes one or reaches past a condition", () => {
    const text = "a {{ b }} c {% if d %} e";
    const after = (...edits) => {
      const admitted = fileEdits(
        readQuestions(text, "a.j2"),
        edits.map(([start, end, text]) => ({ start, end, text })),
      );
      return admitted && applyEdits(text, admitted);
    };
    assert.equal(after([2, 2, '"'], [9, 9, '"']), 'a "{{ b }}" c {% if d %} e');
    assert.equal(after([0, 11, "{{ b }}"]), "{{ b }} {% if d %} e");
    assert.equal(after([5, 6, "B"]), undefined);
    assert.equal(after([0, 11, "a"]), undefined);
    assert.equal(after([0, 1, "{{ x }}"]), undefined);
    assert.equal(after([10, 11, "e"], [23, 24, "c"]), undefined);
  });

  const conditional = (text) =>
    text.replace(/^.*Black.*\n/m, "{% if dark %}\n$&{% else %}\n").replace(/^.*White.*\n/m, "$&{% endif %}\n");
  const TEMPLATES = {
    "a call with conditional options": conditional(call(FIVE)),
    "a call with a loop": call(["{{ colour }}"]).replace(
      /^ {2}\{ label.*\n/m,
      "{% for colour in all %}\n$&{% endfor %}\n",
    ),
    "a call with quotes in a tag": call(['{{ t("red") }}', '{{ t("green") }}']),
    "a call with a long tag for a header": call(["A", "B"]).replace("Colour", "{{ headers.colour | upper }}"),
    "a call with a tag for its options": call([]).replace("[\n]", "{{ colours | tojson }}"),
    "a list with conditional options": conditional(list(FIVE)),
    "a list with a loop": list(["{{ colour }}"]).replace(/^ {2}- .*\n/m, "{% for colour in all %}\n$&{% endfor %}\n"),
    "a list with a long tag for a header": list(["A", "B"]).replace("Colour", "{{ headers.colour | upper }}"),
  };
  for (const [name, text] of Object.entries(TEMPLATES)) {
    it(`with ${name} has no fault, and keeps its tags through every edit`, () => {
      const path = "steps.md.j2";
      assert.deepEqual(
        problemsIn(readQuestions(text, path)).filter(({ severity }) => severity !== "info"),
        [],
      );
      assert.equal(fixAll(text, optionsOf({ path })), text);
      for (const edited of everyEdit(text, path)) assert.deepEqual(tagsOf(edited.text), tagsOf(text), edited.title);
    });
  }
});
