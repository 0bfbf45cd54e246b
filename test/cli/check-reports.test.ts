import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { CLI, run } from "../support/cli";
import { folderWith } from "../support/folder";
import { BAD_DEFAULT, GOOD, LABEL_AS_DEFAULT, SECOND_AS_DEFAULT } from "../support/samples";

/** A duplicate label, so that the message quotes it. */
const HOSTILE = GOOD.replace(/Postgres|SQLite/g, '"\\e[31m%0A[a](b){0}\\u009b"').replace("Which", "Which \x1b[2J");
const CONTROL = /[^\n -~\u00a0-\uffff]/;

describe("check's reports", () => {
  const folder = folderWith({ "a.md": BAD_DEFAULT, "b.md": SECOND_AS_DEFAULT });
  const hostile = folderWith({ "x,y:\x1b 1%.md": HOSTILE });
  const report = (where, ...args) => run(where, ["check", ...args]).stdout;

  it("text marks the span in its line, and only counts infos", () => {
    const [place, source, marks, , count] = report(folder).split("\n");
    assert.match(place, /^a\.md:11:10: error: .* \[invalid-default\]$/);
    assert.deepEqual([source, marks], ["  11 | default: 7", "     |          ^"]);
    assert.equal(count, "Checked 2 questions in 2 files: 1 error, 0 warnings, 1 info (listed with --infos).");
    assert.match(report(folder, "--infos"), /b\.md:11:10: info/);
  });

  it("text has colour on a terminal only", () => {
    const env = { PATH: process.env.PATH, TERM: "xterm" };
    const script = `import pty, sys; pty.spawn(sys.argv[1:])`;
    const shown = spawnSync("python3", ["-c", script, process.execPath, CLI, "check"], { cwd: folder, env }).stdout;
    assert.ok(shown.includes("\x1b[31merror"));
    assert.doesNotMatch(report(folder), CONTROL);
  });

  it("JSON has the documented keys, and infos too", () => {
    const [{ message, ...first }, second] = JSON.parse(report(folder, "--format", "json", "./"));
    const place = { line: 11, column: 10, endLine: 11, endColumn: 11 };
    assert.deepEqual(first, { file: "a.md", ...place, severity: "error", rule: "invalid-default" });
    assert.match(message, /7/);
    assert.equal(second.severity, "info");
  });

  it("SARIF is valid by the 2.1.0 schema", () => {
    // The schema is draft 4, and differs from what Ajv takes only in how it names itself.
    const { id, $schema, ...schema } = sarifSchema;
    assert.match($schema, /draft-04/);
    const valid = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile({ $id: id, ...schema });
    for (const where of [folder, hostile, folderWith(), folderWith({ "a.md": LABEL_AS_DEFAULT })]) {
      assert.ok(valid(JSON.parse(report(where, "--format", "sarif"))), JSON.stringify(valid.errors));
    }
    const [{ results, tool }] = JSON.parse(report(folder, "--format", "sarif")).runs;
    assert.deepEqual(
      results.map(({ level }) => level),
      ["error", "note"],
    );
    assert.equal(tool.driver.rules[results[0].ruleIndex].id, "invalid-default");
  });

  it("GitHub annotations escape what would end a property or a command", () => {
    assert.match(report(folder, "--format", "github"), /^::error file=a\.md,line=11,endLine=11,col=10,endColumn=11,/);
    assert.match(report(hostile, "--format", "github"), /^::error file=x%2Cy%3A. 1%25\.md,[^\n]*%250A/mu);
  });

  it("SARIF and annotations give paths from the repository's root, in any folder", () => {
    const root = folderWith({ ".git/HEAD": "", "a/one.md": BAD_DEFAULT, "b/two.md": GOOD });
    for (const [where, path] of [
      [join(root, "a"), "."],
      [join(root, "b"), "../a"],
      [folder, join(root, "a")],
    ]) {
      const [{ locations }] = JSON.parse(report(where, path, "--format", "sarif")).runs[0].results;
      assert.equal(locations[0].physicalLocation.artifactLocation.uri, "a/one.md");
      assert.match(report(where, path, "--format", "github"), /^::error file=a\/one\.md,/);
    }
  });

  it("SARIF has fingerprints that survive moved lines, and only the safe fixes", () => {
    const text = [LABEL_AS_DEFAULT, BAD_DEFAULT, BAD_DEFAULT].join("\n");
    const [first, moved] = [text, `# Above\n\n${text}`].map(
      (each) => JSON.parse(report(folderWith({ "a.md": each }), "--format", "sarif")).runs[0],
    );
    const prints = ({ results }) => results.map((each) => Object.values(each.partialFingerprints).join());
    assert.deepEqual([prints(moved), new Set(prints(first)).size], [prints(first), 3]);
    const deletedRegion = { startLine: 11, startColumn: 10, endLine: 11, endColumn: 18 };
    assert.deepEqual(
      first.results.map(({ fixes }) => fixes?.[0].artifactChanges[0].replacements),
      [[{ deletedRegion, insertedContent: { text: "1" } }], undefined, undefined],
    );
    assert.ok(first.tool.driver.rules.every(({ fullDescription }) => fullDescription.text));
  });

  it("the job summary lists every fault, with authors' text as text", () => {
    const label = '"<b>@all | `x`"';
    const cwd = folderWith({
      "a.md": `${BAD_DEFAULT}\n`.repeat(12),
      "b.md": GOOD.replace(/Postgres|SQLite/g, label),
      summary: "Earlier\n",
    });
    spawnSync(process.execPath, [CLI, "check", "--format", "github"], { cwd, env: { GITHUB_STEP_SUMMARY: "summary" } });
    const summary = readFileSync(join(cwd, "summary"), "utf8");
    assert.match(summary, /^Earlier\n### Skill Questions\n\nChecked 13 questions/);
    assert.equal(summary.match(/^\| error \|/gm).length, 13);
    assert.match(summary, /\| `` [^|]*<b>@all \\\| `x`[^|]* `` \| duplicate-label \|/);
  });

  for (const format of ["text", "json", "sarif", "github"]) {
    it(`${format} lets none of an author's control characters through`, () => {
      const output = report(hostile, "--format", format);
      assert.match(output, /duplicate-label/);
      assert.doesNotMatch(output, CONTROL);
    });
  }

  it("ends cleanly when its reader closes the pipe", () => {
    const many = folderWith(Object.fromEntries(Array.from({ length: 600 }, (_, at) => [`${at}.md`, BAD_DEFAULT])));
    const script = '{ "$@"; echo "status $?" >&2; } | head -c 1';
    const { stderr } = spawnSync("sh", ["-c", script, "sh", process.execPath, CLI, "check"], { cwd: many });
    assert.equal(String(stderr), "status 1\n");
  });

  it("says so when its output cannot be written", () => {
    const script = 'trap "" XFSZ; ulimit -f 0; "$@" > report';
    const { stderr, status } = spawnSync("sh", ["-c", script, "sh", process.execPath, CLI, "check"], { cwd: folder });
    assert.match(String(stderr), /^skill-questions: Cannot write the output: .*\.\n$/);
    assert.equal(status, 2);
  });
});
