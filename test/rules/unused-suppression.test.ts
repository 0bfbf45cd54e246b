import assert from "node:assert/strict";
import { found } from "../support/cli";
import { folderWith } from "../support/folder";
import { assertFix, assertReports, problemsOf } from "../support/rules";
import { BAD_DEFAULT, GOOD } from "../support/samples";

const RULE = "unused-suppression";
const next = (names) => `<!-- skill-questions-disable-next ${names}-->`;
const above = (comment, text) => text.replace("<!-- query", `${comment}\n<!-- query`);

describe(RULE, () => {
  it("marks a comment that silences nothing, with names or without", () => {
    assertReports(RULE, above(`«${next("invalid-default ")}»`, GOOD) + above(next(""), BAD_DEFAULT));
    assertReports(RULE, `«<!-- skill-questions-disable-file -->»\n\n${GOOD}`);
    assertReports(RULE, `${GOOD}\n«${next("")}»\n`);
  });

  it("marks only the name that silences nothing", () => {
    assertReports(RULE, above(next("«header-length», invalid-default -- on purpose "), BAD_DEFAULT));
  });

  it("does not judge a rule that is off or unknown, and can itself be silenced by name", () => {
    assertReports(RULE, above(next("invalid-default "), BAD_DEFAULT), { levels: { "invalid-default": "off" } });
    assertReports(RULE, above(next("invalid-defualt "), GOOD));
    assertReports(RULE, `<!-- skill-questions-disable-file ${RULE} -->\n\n${above(next("header-length "), GOOD)}`);
    assertReports(RULE, above(next(`header-length ${RULE} `), GOOD));
  });

  it("judges unportable-tool only where the targets are named", () => {
    assertReports(RULE, above(next("unportable-tool "), GOOD));
    assertReports(RULE, above(`«${next("unportable-tool ")}»`, GOOD), { hasNamedTargets: true });
  });

  it("does not judge a run that leaves out one of the config's targets", () => {
    const long = GOOD.replace("question:", "header: The database to use\nquestion:");
    const folder = folderWith({
      ".skill-questions.json": '{ "platforms": ["claude-code", "copilot-cli"] }',
      "needed.md": above(next("header-length "), long),
      "unused.md": above(next("header-length "), GOOD),
    });
    assert.deepEqual(found(folder, "--platform=copilot-cli"), []);
    assert.deepEqual(found(folder, "--platform=copilot-cli", "--platform=claude-code"), [`unused.md ${RULE}`]);
  });

  it("removes the comment with its line, or the name with its comma", () => {
    assertFix(RULE, above(next("header-length "), GOOD), GOOD);
    assertFix(RULE, `\uFEFF<!-- skill-questions-disable-file -->\n\n${GOOD}`, `\uFEFF${GOOD}`);
    for (const names of ["header-length, invalid-default ", "invalid-default, header-length "]) {
      assertFix(RULE, above(next(names), BAD_DEFAULT), above(next("invalid-default "), BAD_DEFAULT));
    }
  });

  it("is an info", () => {
    assert.equal(problemsOf(above(next(""), GOOD))[0].severity, "info");
  });
});
