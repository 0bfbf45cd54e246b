import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { referencePages } from "../../scripts/reference";
import { applyEdits } from "../../server/src/questions/span";
import { RULES } from "../../server/src/rules";
import { problemsOf } from "../support/rules";

describe("the reference", () => {
  for (const page of ["docs/rules.md", "docs/language.md"]) {
    it(`${page} is current`, () => {
      const committed = readFileSync(path.join(__dirname, "../..", page), "utf8").replaceAll("\r\n", "\n");
      assert.equal(committed, referencePages()[page], "run `npm run generate`");
    });

    it(`${page} raises nothing itself`, () => assert.deepEqual(problemsOf(referencePages()[page]), []));
  }

  it("has one heading for each rule, and a heading for each link to one", () => {
    const pages = referencePages();
    const headings = pages["docs/rules.md"].match(/(?<=^## )[a-z\d-]+$/gm);
    assert.deepEqual(
      [...new Set(headings)],
      RULES.map(({ name }) => name),
    );
    for (const [anchor] of Object.values(pages)
      .join()
      .matchAll(/(?<=\]\((?:rules\.md)?#)[^)]+/g)) {
      assert.ok(headings.includes(anchor), anchor);
    }
  });
});

describe("the example in the reference", () => {
  for (const { name, severity, example, fix } of RULES) {
    const problems = (text = example.text) => problemsOf(text, example.file);
    const own = () => problems().find(({ rule }) => rule === name);

    it(`raises ${name} at its severity, and no other error or warning`, () => {
      assert.equal(own()?.severity, severity);
      const others = problems().filter((problem) => problem.rule !== name && problem.severity !== "info");
      assert.deepEqual(
        others.map(({ rule }) => rule),
        [],
      );
    });

    it(fix ? `is cleared of ${name} by the first fix` : `has no fix for ${name}`, () => {
      const [first] = own().fixes?.() ?? [];
      assert.equal(first !== undefined, fix !== undefined);
      if (!first || first.action) return;
      assert.deepEqual(
        problems(applyEdits(example.text, first.edits)).filter(({ rule }) => rule === name),
        [],
      );
    });
  }
});
