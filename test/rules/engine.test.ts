import assert from "node:assert/strict";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { fixAll } from "../../server/src/rules/fix-all";
import { MAX_PROBLEMS } from "../../server/src/rules/limit-exceeded";
import { silenceFixes } from "../../server/src/rules/suppression";
import { assertFix, assertReports, faultsOf, optionsOf, problemsOf } from "../support/rules";
import { call, choices, code, query } from "./samples";

const WRONG = query({ last: "default: SQLite" });
const ONE_OPTION = call(choices('"A"'));
const LIST = `Use AskUserQuestion:\n- header: "Store"\n- question: "Which?"\n- options:\n${[..."ABCDE"].map((label) => `  - "${label}"\n`).join("")}`;
const next = (names) => `<!-- skill-questions-disable-next ${names} -->\n`;
const file = (names) => `<!-- skill-questions-disable-file ${names} -->\n`;

describe("a rule's level", () => {
  const severities = (text, levels) => problemsOf(text, { levels }).map(({ severity }) => severity);

  it("is the user's, where they set one", () => {
    assert.deepEqual(severities(WRONG, {}), ["error"]);
    assert.deepEqual(severities(WRONG, { "invalid-default": "info" }), ["info"]);
    assert.deepEqual(severities(WRONG, { "invalid-default": "off" }), []);
    assert.deepEqual(severities(query({ last: "" }), { "missing-default": "error" }), ["error"]);
  });

  it("is a warning at worst for a list", () => assert.deepEqual(severities(LIST, {}), ["warning"]));
});

describe("a file with very many problems", () => {
  it("shows the gravest, and says how many are left out", () => {
    const problems = problemsOf(query({ last: "default: 2" }).repeat(MAX_PROBLEMS + 4) + WRONG);
    assert.equal(problems.length, MAX_PROBLEMS + 1);
    assert.equal(problems.at(-1).rule, "invalid-default");
    assert.match(problems.find(({ rule }) => rule === "limit-exceeded").message, /^5 more problems/);
  });

  it("stops looking up unknown names at the cap", () => {
    assert.equal(problemsOf(file("x").repeat(2 * MAX_PROBLEMS)).length, MAX_PROBLEMS + 1);
  });

  it("is fixed in full by fix-all", () => {
    assert.ok(
      fixAll(WRONG.repeat(MAX_PROBLEMS + 5), optionsOf()) === query({ last: "default: 2" }).repeat(MAX_PROBLEMS + 5),
    );
  });
});

describe("a suppression comment", () => {
  it("silences the next question only", () => {
    assertReports("invalid-default", next("invalid-default") + WRONG + query({ last: "default: «9»" }));
  });

  it("silences the file from anywhere in it", () =>
    assert.deepEqual(faultsOf(WRONG + WRONG + file("invalid-default")), []));

  it("silences every rule when it names none, and no other when it names one", () => {
    assert.deepEqual(faultsOf(next("") + WRONG), []);
    assert.deepEqual(faultsOf(next("-- it is a draft") + WRONG), []);
    assert.deepEqual(faultsOf(next("option-count") + WRONG), ["invalid-default"]);
  });

  it("takes commas, several lines and a reason", () => {
    for (const names of [
      "option-count,invalid-default",
      "option-count\n  invalid-default",
      "invalid-default -- on purpose",
    ]) {
      assert.deepEqual(faultsOf(next(names) + WRONG), [], names);
    }
  });

  it("covers every call in the fence below it", () => {
    const source = ONE_OPTION.split("\n")[3];
    assert.deepEqual(faultsOf(next("option-count") + code(`${source}\n${source}`) + ONE_OPTION), ["option-count"]);
  });

  it("is only an example in code", () => {
    assert.deepEqual(faultsOf(`${code(file(""))}\`${file("").trim()}\`\n\n${WRONG}`), ["invalid-default"]);
  });

  it("keeps fix-all away, as a rule that is off does", () => {
    assert.equal(fixAll(next("invalid-default") + WRONG, optionsOf()), next("invalid-default") + WRONG);
    assert.equal(fixAll(WRONG, optionsOf({ levels: { "invalid-default": "off" } })), WRONG);
  });

  it("is told of a name that is no rule, even in a file without questions", () => {
    assertReports("unknown-rule", file("option-count «header-lenght»"));
    assertFix("unknown-rule", file("header-lenght"), file("header-length"));
  });
});

describe("silencing from the light bulb", () => {
  function silenced(text, title) {
    const [problem] = problemsOf(text).filter(({ severity }) => severity !== "info");
    const fix = silenceFixes(readQuestions(text), problem).find((each) => title.test(each.title));
    return applyEdits(text, fix.edits);
  }
  const BLOCK = WRONG.replace("Ask first.\n\n", "").trimEnd();

  const places = {
    "a block": WRONG,
    "a block on the first line, after a byte-order mark": `\uFEFF${BLOCK}\nAsk.`,
    "a block after front matter": `---\nname: demo\n---\n${WRONG}`,
    "a block in a quote": WRONG.replace(/^/gm, "> "),
    "a block on a bullet's line": `Ask.\n\n- ${BLOCK.replaceAll("\n", "\n  ")}`,
    "a fenced call": ONE_OPTION,
    "a fenced call in a list": `1. ${ONE_OPTION.replace(/\n(?=.)/g, "\n   ")}`,
    "a call in a sentence": `Now call ${ONE_OPTION.split("\n")[3]} and wait.`,
    "a call in a code span": `Now call \`${ONE_OPTION.split("\n")[3]}\` and wait.`,
    "a call on a bullet's line": `- ${ONE_OPTION.split("\n")[3]}`,
    "a keyed list": LIST,
    "a menu": `Use AskUserQuestion:\n\nWhich?\n\nOptions:\n${[..."ABCDE"].map((letter) => `- ${letter}) Pick ${letter}\n`).join("")}`,
  };
  for (const [place, source] of Object.entries(places)) {
    it(`works for ${place}, which stays the same question`, () => {
      const asked = (text) =>
        readQuestions(text).sets.map(({ questions: [{ text: said, options }] }) => [said, options.length]);
      for (const text of [source, source.replaceAll("\n", "\r\n")]) {
        for (const title of [/here$/, /file$/]) {
          const after = silenced(text, title);
          assert.deepEqual(faultsOf(after), [], after);
          assert.deepEqual(asked(after), asked(text));
          assert.equal(/(?<!\r)\n/.test(after) && after.includes("\r"), false);
          assert.equal(
            after[0] === "\uFEFF" || after.startsWith("---"),
            text[0] === "\uFEFF" || text.startsWith("---"),
          );
        }
      }
    });
  }

  it("adds the name to a comment that is there", () => {
    assert.equal(
      silenced(next("option-count -- why") + WRONG, /here$/),
      next("option-count invalid-default -- why") + WRONG,
    );
  });
});
