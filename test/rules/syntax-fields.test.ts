import assert from "node:assert/strict";
import { GATHER, QUERY, gather, inFile, query } from "../read/samples";
import { withSpans } from "../support/marks";
import { assertFix, assertReports, faultsOf, problemsOf } from "../support/rules";
import { itMends } from "./syntax-support";

const offering = (options) => query(/\n {2}-[^]*(?=\ndefault)/, options);
const written = (...pairs) =>
  offering(pairs.map(([label, text]) => `\n  - label: ${label}\n    description: ${text}`).join(""));
const atMarker = (block) => block.replace(/query|gather/, "«$&»");

describe("unknown-field", () => {
  it("leaves a removal's edits until they are read, so that fix-all does not pay for them", () => {
    const [problem] = problemsOf(`Ask.\n\n${query("default", "colour: red\ndefault")}`);
    assert.ok(Object.getOwnPropertyDescriptor(problem.fixes().at(-1), "edits").get);
  });

  itMends("unknown-field", gather("required: false", "«optional»: true"), GATHER, { safe: false });
  itMends("unknown-field", query("default", "«defualt»"), QUERY, { words: /Write "default"/, safe: false });
  itMends("unknown-field", query("question", "«Question»"), QUERY, { safe: true });
  itMends("unknown-field", query("label: I", "«lable»: I"), QUERY);
  itMends("unknown-field", query("options", "«choices»"), QUERY);
  itMends("unknown-field", query("type", '«"Type"»'), query("type", '"type"'));
  itMends("unknown-field", query("default", "«colour»: red\ndefault"), QUERY, { words: /type, header, question/ });
  itMends("unknown-field", query("default", "«multiSelect»: true\ndefault"), QUERY, { words: /multi-choice/ });
  itMends("unknown-field", query("default", "«allow_other»: false\ndefault"), QUERY, { words: /type an answer/ });

  it("offers the name of a field that is missing", () => {
    assertFix("unknown-field", inFile(query("description: R", "why: R")), inFile(QUERY));
  });
});

describe("missing-field", () => {
  itMends("missing-field", atMarker(query("type: choice\n", "")), QUERY, { words: /no "type"/ });
  itMends(
    "missing-field",
    atMarker(gather(/prompt.*\n/, "")),
    gather("Describe the release.", '"Answer the following:"'),
  );
  itMends("missing-field", query(/label: Canary\n.*/, "«label: Canary»"), query("Send some traffic first", "Canary"));
  itMends(
    "missing-field",
    query("label: Canary\n    description: Send some traffic first", "«description: Few»"),
    query(/Canary\n.*/, "Option 1\n    description: Few"),
  );
  itMends("missing-field", gather(/name: version\n.*\n.*/, "«name: version»"), gather("1.10", "…"), {
    words: /"question" or "example"/,
  });
  itMends(
    "missing-field",
    query(/label: Canary\n.*/, "{«label: A»}"),
    query(/label: Canary\n.*/, "{label: A, description: A}"),
  );

  it("tells the type from a list of defaults", () => {
    const block = query("default: 1", "default: [1, 2]");
    assertFix("missing-field", block.replace("type: choice\n", ""), block.replace("choice", "multi-choice"));
  });
});

describe("invalid-value", () => {
  itMends("invalid-value", query("choice", "«multichoice»"), query("choice", "multi-choice"));
  itMends("invalid-value", query("choice", '«"radio"»'), query("choice", '"choice"'));
  itMends("invalid-value", query("choice", "«text»"), QUERY, { words: /choice or multi-choice/ });
  itMends("invalid-value", query("choice", "«[choice]»"), QUERY);
  itMends("invalid-value", gather("false", "«no»"), GATHER);
  itMends("invalid-value", gather("Which version?", '«" "»'), gather("Which version?", '"Which version?"'), {
    words: /empty/,
  });
  itMends("invalid-value", query("question", "«header»:\nquestion"), QUERY, { words: /empty/ });
  itMends("invalid-value", query("Canary", "«[beta]»"), query("Canary", '"[beta]"'), { words: /as a list/ });
  itMends("invalid-value", query(" How should it roll out?", "\n  «- How?»\n  - When?"), undefined);
  itMends("invalid-value", query("default", "  «-»\ndefault"), undefined, { words: /empty/ });
  itMends("invalid-value", offering("\n  - «A»\n  - B — Bee"), written(["A", "A"], ["B", "Bee"]), { words: /2 here/ });
  itMends("invalid-value", offering("\n  - «A: Ay»\n  - B: Bee"), written(["A", "Ay"], ["B", "Bee"]));
  itMends("invalid-value", offering("\n  «A: Ay»\n  B: Bee"), written(["A", "Ay"], ["B", "Bee"]));
  for (const options of [" [«A», B]", " «A, B»", "\n  «1. A»\n  2. B"]) {
    itMends("invalid-value", offering(options), written(["A", "A"], ["B", "B"]));
  }

  it("wants at least one field", () => {
    for (const fields of ["«fields»:", "fields: «[]»"]) {
      assertReports("invalid-value", inFile(gather(/fields:[^]*(?=\nfallback)/, fields)));
    }
  });

  it("takes YAML's other spellings of a boolean", () => {
    assert.deepEqual(faultsOf(inFile(gather("false", "False"))), []);
  });
});

describe("duplicate-field and duplicate-name", () => {
  itMends("duplicate-field", query("default: 1", "default: 1\n«default»: 2"), undefined);
  itMends("duplicate-field", query("default", "    «description»: Again\ndefault"), undefined);
  itMends("duplicate-name", gather("notes", "«version»"), undefined);
});

describe("the field rules on a widget array", () => {
  const ITEM = '{ key: "size", question: "Which size?", type: "single_select", options: ["S", "M"] }';
  const widget = (from, to) => `QUESTIONS = [\n  ${ITEM.replaceAll("size", "fit")},\n  ${ITEM.replace(from, to)}\n]\n`;

  for (const [rule, from, to] of [
    ["unknown-field", "question", "«qestion»"],
    ["unknown-field", " }", ', «hint»: "x" }'],
    ["missing-field", /key.*single_select", /, '«key: "size"», question: "Which size?", '],
    ["invalid-value", '"single_select"', '«"select"»'],
    ["invalid-value", '"Which size?"', '«""»'],
    ["invalid-value", '["S", "M"]', '«"S, M"»'],
  ]) {
    it(`${rule} mends ${to}`, () => {
      const { text } = withSpans(widget(from, to));
      assert.deepEqual(faultsOf(text), [rule]);
      assertReports(rule, widget(from, to));
      assertFix(rule, text, widget("", ""));
    });
  }

  it("reports a repeated key, and an option that is no string", () => {
    assertReports("duplicate-name", widget('"size"', '«"fit"»'));
    assertReports("invalid-value", widget('"S"', '«{ label: "S" }»'));
  });

  it("does not judge what is computed", () => {
    for (const [from, to] of [
      ['key: "size"', "...base"],
      ['["S", "M"]', "sizes"],
      ['"single_select"', "kind"],
    ]) {
      assert.deepEqual(faultsOf(widget(from, to)), []);
    }
  });
});
