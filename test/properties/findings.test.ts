// Inputs on which the fuzzer found a fault, shrunk.
import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";
import { fixAll } from "../../server/src/rules/fix-all";
import { OPTIONS, assertFixAllSettles, assertSound } from "./invariants";
import { assertAgreesWithLibrary } from "./library";

describe("what the fuzzer found", () => {
  for (const [name, text] of Object.entries({
    "an indent and a bullet mended at one place": "<!-- query\n label:\n1.description:",
    "a wrapped line that is a field's name": "<!-- gather\nprompt: -\n fields",
    "a quote that closes on a later line, before more text": "<!-- query\nlabel: '\n ',",
    "a missing key beside a wrong indent": "<!-- gather\no\n estion:\n- name:s\nquestion:,",
    "a missing key below a stray line": "<!-- uery\n  estion: ?\no\n   s:\n- label:",
    "a comment between the opener and a brace": "<!-- gather x\n{prompt: a, fields: [{name: b, question: c}]}",
    "a wrong indent below an open bracket": "<!-- gath s: [\n ,\n options:\nestion: a\ntions:\n-",
    "a lone quote below an early arrow": '<!-- uery\restion: -->\n-label: "\n\n le\n-->',
    "a strange key on the opener's line": "<!-- quer s::\nquestion:?\ntions:\n-",
    "a wrong indent below a stray dash": "<!-- gath\n-\n prompt:\nelds:\n- n\n question: W",
    "a field's name in an unknown key's text": "<!-- query\nelds:\n |\n type:",
    "a wrong indent in an unclosed block": '<!--ther\nprompt: "\n "\n o :\n-name:,\n estion: {',
    "a block's keys in an item of an unknown list": "<!-- query\nquestions:\n- name: a\n  question: b\n  options:\n-->",
    "an item of two lines with no key": "<!-- gather\nfields:\n- w\n -\n question: a",
    "an item with no key that goes on below a gap": '><!--gath"ompt": :\r-"name":\r- -->\n\r a\n "question": &-->',
    "a tab in an unclosed block": '<!--gath\n\tl:\r*question:\r"fields":\r- !\r "question": -',
    "a tab under an empty text in an unclosed block": "<!--quer\nestion: ' '\n\toéions:\r-",
    "a tab above a stray line": '<!--gath\n\tl:\r*question:\r"fields":\r- !\r "question": |>-->',
    "a wrong indent below an early close": "<!--ther\nn:\n -->:\n-name:a\nquestion::\nllback: \n  ri:\n a!:\n-->",
    "an item on the line of a quoted text": '<!--query\restion: "]" -label:',
    "a tab between the dashes of a list in a list": "<!--ther\nompt:\nelds:\n-\t  -\n\t    example:\n    - -->",
    "an option that starts like a description":
      'AskUserQuestion\nheader: a\n- "a"\n- "b"\n- "c"\n- "description: d"\n- "e"',
    "an odd space before a quote's mark": "> <!--gath prompt:.\n\ufeff >fields\r-name:n\rquestion:W-->",
    "a list with no key below a literal text": "<!--ther\n   n:\ne: |\n   &\n  - name:|'\n    questi: !\nllback:",
    "fields under two unknown keys": "<!--uery\ntions:\n e:\n   question:\n   options-->",
    "thousands of colons in brackets": `<!-- query\n{${"label: ".repeat(8000)}}\n-->`,
  })) {
    it(`reads and fixes ${name}`, () => {
      assertSound(text);
      assertFixAllSettles(text);
    });
  }

  it("keeps no fixes that would cost a question", () => {
    const text = "> <!--uery estion: ?\n\ufeff >options:\r-label:-->";
    assertFixAllSettles(text);
  });

  it("looks at each of a call's thousand rejected keys a few times, and not once for every other", () => {
    const option = `{ label: "a", ${'extra: "b", '.repeat(1000)}}`;
    const document = readQuestions(`AskUserQuestion({ questions: [{ question: "Which?", options: [${option}] }] })`);
    const mapping = document.sets[0].questions[0].options[0].node;
    let looks = 0;
    mapping.entries = new Proxy(mapping.entries, { get: (entries, name) => (looks++, entries[name]) });
    assert.ok(checkDocument(document, OPTIONS).some(({ rule }) => rule === "rejected-field"));
    assert.ok(looks > 1000 && looks < 50_000, `${looks} looks`);
  });

  it("leaves a block in the shape of a call where it stands", () => {
    const text = "<!-- query\nquestions:\n  - question: a\n    header: b\n    type: choice\n    options: []\n-->";
    assert.equal(fixAll(text, OPTIONS), text);
    assertFixAllSettles(text);
  });

  it("makes no text of keys that stand under a question", () => {
    const text = "<!-- query\ntype: choice\nquestion:\n  text: Which?\n  header: Size\noptions: []\n-->";
    assert.equal(fixAll(text, OPTIONS), text);
  });

  const rest = "\ntype: choice\noptions:\n  - label: a\n    description: b";
  for (const [name, body] of Object.entries({
    "spaces on the last line of a literal text": `question: |\n a\n   ${rest}`,
    "a tab that starts a literal text": `question: |\n \ta${rest}`,
    "a tab that is all of a literal text": `question: |\n \t${rest}`,
    "a tab before a text on the next line": `question:\n  \ta${rest}`,
    "an escaped space that ends a line": `question: "a\\ \n  b"${rest}`,
    "a no-break space after a plain one": `question: \u00a0"a"${rest}`,
    "a no-break space after a tag": `question: !!str\u00a0a${rest}`,
    "a tab between a dash and a key": "question: a\noptions:\n-\tlabel: a",
    "a no-break space after a text's first dash": `question: -\u00a0a${rest}`,
    "a document's start as a key": `question: a${rest}\n--- :`,
    "a blank line in quotes in braces": '{type: choice, options: [], question: "a\n\n  b"}',
    "a bracket in quotes on a later line": '{question: "a\n  }",\n  type: choice, options: []}',
    "a quote inside a bare text in braces": '{question: a -", header: "{",\n  type: choice, options: []}',
    "an anchor before a bracket in quotes": '{question: &a "]", type: choice, options: []\n}',
    "three dots that are indented": `question: a${rest}\n  ...`,
    "a deep text under the first item":
      "type: choice\nquestion: a\noptions:\n- label: |\n        a\n  description: |\n      - b",
  })) {
    it(`agrees with the yaml package on ${name}`, () => assert.ok(assertAgreesWithLibrary("query", body)));
  }
});
