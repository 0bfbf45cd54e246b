import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { assertFix, assertReports, faultsOf, fixed, fixesOf, optionsOf, problemsOf } from "../support/rules";

const block = (form, body) => `Ask.\n\n<!-- ${form}\n${body}\n-->\n\n`;
const options = (labels) => labels.map((label) => `\n  - label: ${label}\n    description: Some words`).join("");
const query = (head, labels = ["Yes", "No"], last = "\ndefault: 1") =>
  block("query", `${head}\ntype: choice\nquestion: Which one?\noptions:${options(labels)}${last}`);
const field = (name, more = "") => `\n  - name: ${name}\n    question: Which ${name}?\n    example: a${more}`;
const gather = (fields, last = "\nfallback: Guess.") => block("gather", `prompt: Say.\nfields:${fields}${last}`);
const HOSTING = query("name: hosting", ["Container", "Serverless"]);
const after = (when, above = HOSTING) => above + query(`when:${when}`);
const titles = (rule, text) => fixesOf(rule, text).map(({ title }) => title);

describe("the added fields", () => {
  it("need no options beside options-from, but room for one that is found", () => {
    assert.deepEqual(faultsOf(block("query", "type: choice\nquestion: Which?\noptions-from: The branches")), []);
    assert.deepEqual(faultsOf(query("options-from: The branches", ["None"])), []);
    assert.deepEqual(faultsOf(query("options-from: The branches", ["A", "B", "C", "D"])), ["option-count"]);
  });

  it("report a default with no fixed option to pick", () => {
    assertReports(
      "invalid-default",
      block("query", "type: choice\nquestion: Which?\noptions-from: Tags\n«default: 1»"),
    );
  });

  it("offer must-answer for a missing default, and refuse it beside one", () => {
    const decided = query("name: a", undefined, "\nmust-answer: true");
    assertFix("missing-default", query("name: a", undefined, ""), decided, { title: /must-answer/ });
    assert.deepEqual(faultsOf(decided), []);
    assertFix("invalid-value", query("name: a", undefined, "\ndefault: 1\nmust-answer: true"), decided);
    assertReports("invalid-value", gather(field("a", "\n    «default»: b"), "\n«fallback»: Guess.\nmust-answer: true"));
  });

  it("need no fallback where each required field has a default", () => {
    const defaulted = "\n  - name: port\n    question: Which port?\n    default: 80";
    assert.deepEqual(faultsOf(gather(defaulted + field("b", "\n    required: false"), "")), []);
    assert.deepEqual(faultsOf(gather(defaulted + field("b"), "")), ["missing-default"]);
  });

  it("let only exclusive branches share a name", () => {
    const sizes = (...labels) =>
      gather(labels.map((label) => field("size", `\n    when: { hosting: ${label} }`)).join(""));
    assert.deepEqual(faultsOf(HOSTING + sizes("Container", "Serverless")), []);
    assert.ok(faultsOf(HOSTING + sizes("Container", "[Serverless, Container]")).includes("duplicate-name"));
  });

  it("quote a text that begins with a key", () => {
    for (const text of ["{hosting} is it?", "{hosting}"]) {
      const asking = (question) => HOSTING + query("name: b").replace("Which one?", question);
      assert.equal(faultsOf(asking(text)).length, 1);
      assertFix(faultsOf(asking(text))[0], asking(text), asking(`"${text}"`));
    }
  });

  it("indent a test that stands beside its `when`", () => {
    assertFix("yaml-syntax", after("\nhosting: Container"), after("\n  hosting: Container"));
    assertFix("yaml-syntax", after("\nhosting:\n  - Container"), after("\n  hosting:\n  - Container"));
  });

  it("mend a test that is written on one line, or with a dash", () => {
    assertFix("yaml-syntax", after(" hosting: Container"), after("\n  hosting: Container"));
    assert.ok(fixesOf("yaml-syntax", after(" hosting: Container")).every(({ safe }) => !safe));
    assertFix("invalid-value", after("\n- hosting: Container"), after("\n  hosting: Container"));
  });

  it("survive a split into a chain, whose later labels can be tested", () => {
    const text = after("\n  size: E", HOSTING + query("name: size\nwhen:\n  hosting: Container", [..."ABCDE"]));
    const split = fixed("option-count", text);
    assert.deepEqual(faultsOf(split), []);
    assert.equal(split.split("when:\n  hosting: Container").length, 3);
  });

  it("give siblings a name each, unless a `when` would lose its label", () => {
    const checks = query("name: checks", [..."ABCDE"]).replace("choice", "multi-choice");
    assert.match(fixed("option-count", checks), /name: checks\n[^]*name: checks_2\n/);
    assert.deepEqual(titles("option-count", after("\n  checks: E", checks)), []);
  });

  it("keep a tested label from being marked as recommended", () => {
    const text = after("\n  hosting: Serverless", HOSTING.replace("default: 1", "default: 2"));
    assert.deepEqual(titles("default-not-first", text), ['Move "Serverless" to the top']);
  });
});

describe("unknown-answer", () => {
  for (const when of [" hosting == Container", " hosting is Container", "\n  hosting: [Container, Serverless]"]) {
    it(`takes ${JSON.stringify(when)}`, () => assert.deepEqual(faultsOf(after(when)), []));
  }

  it("takes any text for a typed answer or found options", () => {
    assert.deepEqual(faultsOf(after("\n  region: eu", gather(field("region")))), []);
    assert.deepEqual(faultsOf(after("\n  branch: main", query("name: branch\noptions-from: Git"))), []);
  });

  for (const wrong of ["hostng: Container", "platform: Container", "hosting: container", "hosting: 1"]) {
    it(`corrects ${wrong}, and says nothing else`, () => {
      assert.deepEqual(faultsOf(after(`\n  ${wrong}`)), ["unknown-answer"]);
      assertFix("unknown-answer", after(`\n  ${wrong}`), after("\n  hosting: Container"));
    });
  }

  for (const lost of ["hosting Container", "hosting:Container", "hosting = Container"]) {
    it(`gives ${lost} its colon, alone or beside another test`, () => {
      assert.deepEqual(faultsOf(after(`\n  ${lost}`)), ["unknown-answer"]);
      assertFix("unknown-answer", after(`\n  ${lost}`), after("\n  hosting: Container"));
      assertFix("unknown-answer", after(` ${lost}`), after(" { hosting: Container }"));
      const above = HOSTING + query("name: b");
      for (const tests of [`\n  ${lost}\n  b: Yes`, `\n  b: Yes\n  ${lost}`]) {
        assert.deepEqual(faultsOf(after(tests, above)), ["yaml-syntax"]);
        assertFix("yaml-syntax", after(tests, above), after(tests.replace(lost, "hosting: Container"), above));
      }
    });
  }

  it("finds a lost colon before a list, a typed answer and in a field, and leaves sentences alone", () => {
    assertFix(
      "unknown-answer",
      after("\n  hosting [Container, Serverless]"),
      after("\n  hosting: [Container, Serverless]"),
    );
    assertReports("unknown-answer", gather(field("env") + field("b", "\n    when:\n      «env:prod»")));
    assertReports("unknown-answer", after("\n  «env:prod»"));
    for (const sentence of ["tests pass", "It is past 12:30", "https://example.com", '"hosting Container"']) {
      assert.deepEqual(faultsOf(after(` ${sentence}`, HOSTING + gather(field("tests")))), []);
    }
  });

  it("never offers the opposite of what a test says", () => {
    const above = query("name: hosting", ["Container", "Serverless", "Metal"]);
    assert.deepEqual(titles("unknown-answer", after("\n  hosting: not Metal", above)), ["List the other labels"]);
    assertFix(
      "unknown-answer",
      after("\n  hosting: not Metal", above),
      after("\n  hosting: [Container, Serverless]", above),
    );
    assert.equal(titles("unknown-answer", after("\n  sure: false", query("name: sure")))[0], 'Change to "No"');
  });

  it("offers first a label that nothing tests, as one that was reworded is", () => {
    assert.equal(
      titles("unknown-answer", after("\n  hosting: Lambda", after("\n  hosting: Container")))[0],
      'Change to "Serverless"',
    );
  });

  it("says that a chain has one answer", () => {
    const chain = query("name: city", ["Oslo", "More…"]) + query("name: city_2", ["Lima", "Graz"]);
    const messageOf = (when) => problemsOf(after(when, chain)).find(({ rule }) => rule === "unknown-answer").message;
    assert.match(messageOf("\n  city_2: Lima"), /later part of a chain.*"city"/);
    assert.match(messageOf("\n  city: More…"), /never has the answer "More…"/);
  });

  it("makes a list of several labels in one text", () => {
    assertFix(
      "unknown-answer",
      after("\n  hosting: Container or Serverless"),
      after("\n  hosting: [Container, Serverless]"),
    );
  });

  it("marks the label in a list, in a field, wherever the block has moved", () => {
    const text = HOSTING + gather(field("a") + field("b", "\n    when:\n      a: x\n      hosting: [Container, «VM»]"));
    assertReports("unknown-answer", text);
    assertReports("unknown-answer", `Intro.\n\n${text}`);
  });

  it("names the cause: a later key, or a field that is indented too far", () => {
    assert.match(problemsOf(after("\n  hosting: Container", "") + HOSTING)[0].message, /not answered yet/);
    assert.match(problemsOf(after("\n  hosting: Container\n  header: A"))[0].message, /indented under/);
  });

  it("follows an edit to the question above, and places no unchanged block", () => {
    const text = after("\n  hosting: Container");
    assert.deepEqual(faultsOf(text), []);
    const document = readQuestions(`Intro.\n\n${text}`);
    for (const set of document.sets) {
      for (const part of ["node", "questions"]) Object.defineProperty(set, part, { get: () => assert.fail(part) });
    }
    assert.deepEqual(checkDocument(document, optionsOf()), []);
    assert.deepEqual(faultsOf(text.replace("label: Container", "label: Pod")), ["unknown-answer"]);
  });
});

describe("never-asked", () => {
  const above = HOSTING + query("name: registry\nwhen:\n  hosting: Container");
  const TESTS = "\n  hosting: Serverless\n  registry: Yes";

  it("finds tests that lie on different branches, and removes one", () => {
    assertReports("never-asked", above + query(`«when»:${TESTS}`));
    assertFix("never-asked", after(TESTS, above), after("\n  registry: Yes", above));
    assertReports("never-asked", after(TESTS.replace("Serverless", "Container"), above));
  });

  it("makes a list of two tests of one key", () => {
    assertFix(
      "never-asked",
      after("\n  hosting: Container\n  hosting: Serverless"),
      after("\n  hosting: [Container, Serverless]"),
    );
  });

  it("finds tests that rule out each of the branches that share a key, in any order", () => {
    const branch = (hosting, sure) => query(`name: size\nwhen: { hosting: ${hosting}, sure: ${sure} }`);
    const branches = HOSTING + query("name: sure") + branch("Container", "Yes") + branch("Serverless", "No");
    assertReports("never-asked", branches + query("«when»: { size: Yes, hosting: Container, sure: No }"));
  });

  it("marks a gather once, or the one field", () => {
    assertReports("never-asked", above + gather(field("a") + field("b"), `\n«when»:${TESTS}`));
    const fields = field("a") + field("b", "\n    «when»: { hosting: Serverless }");
    assertReports("never-asked", above + gather(fields, "\nwhen: { hosting: Container }"));
  });

  it("is silent about what follows from a slip", () => {
    assert.deepEqual(faultsOf(after("\n  registry: Yes", above.replace("hosting: C", "hostng: C"))), [
      "unknown-answer",
    ]);
  });
});
