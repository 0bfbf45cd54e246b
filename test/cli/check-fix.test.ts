import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readFileSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { CLI, found, run } from "../support/cli";
import { folderWith } from "../support/folder";
import { BAD_DEFAULT, GOOD, LABEL_AS_DEFAULT } from "../support/samples";

const SAVED_AS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  "lone CR": (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};
const accented = (text) => text.replace("For a laptop", "For Zoë’s \uFFFD laptop");

describe("check --fix", () => {
  for (const [name, save] of Object.entries(SAVED_AS)) {
    it(`reads ${name} like a clean file, and writes it back that way`, () => {
      const folder = folderWith({ "a.md": save(accented(LABEL_AS_DEFAULT)) });
      const clean = folderWith({ "a.md": accented(LABEL_AS_DEFAULT) });
      const faults = (cwd) => JSON.parse(run(cwd, ["check", "--format", "json"]).stdout);
      assert.deepEqual(
        faults(folder).filter(({ rule }) => rule !== "not-utf8"),
        faults(clean),
      );
      assert.equal(run(folder, ["check", "--fix"]).status, 0);
      assert.deepEqual(readFileSync(join(folder, "a.md")), save(accented(GOOD)));
    });
  }

  it("checks a file in another encoding as the agents read it, and says why it does not write it", () => {
    const saved = Buffer.from(LABEL_AS_DEFAULT.replace("For a laptop", "For Zoë"), "latin1");
    const folder = folderWith({ "a.md": saved });
    assert.deepEqual(found(folder), ["a.md not-utf8", "a.md invalid-default"]);
    assert.match(run(folder, ["render", "a.md"]).stdout, /For Zo\uFFFD/);
    assert.match(run(folder, ["check", "--fix"]).stderr, /a\.md: .*unchanged: it is not UTF-8/);
    assert.deepEqual(readFileSync(join(folder, "a.md")), saved);
  });

  it("keeps a file's mode and a link to it, and changes nothing the second time", () => {
    const folder = folderWith({ "real.md": LABEL_AS_DEFAULT });
    const real = join(folder, "real.md");
    chmodSync(real, 0o751);
    symlinkSync("real.md", join(folder, "link.md"));
    assert.match(run(folder, ["check", "--fix", "link.md"]).stdout, /^Fixed 1 file\./);
    const { mode, ino } = statSync(real);
    assert.equal(mode & 0o777, 0o751);
    assert.ok(lstatSync(join(folder, "link.md")).isSymbolicLink());
    assert.doesNotMatch(run(folder, ["check", "--fix"]).stdout, /Fixed/);
    assert.equal(statSync(real).ino, ino);
  });

  it("leaves what needs judgement, and reports it", () => {
    const folder = folderWith({ "a.md": BAD_DEFAULT });
    assert.equal(run(folder, ["check", "--fix"]).status, 1);
    assert.equal(readFileSync(join(folder, "a.md"), "utf8"), BAD_DEFAULT);
  });

  for (const mark of [
    "<!-- AUTO-GENERATED from a.tmpl -->",
    "<!-- @generated -->",
    "This file is generated. Edit a.tmpl.",
  ]) {
    it(`leaves a file that says ${mark}`, () => {
      const text = `${mark}\n\n${LABEL_AS_DEFAULT}`;
      const folder = folderWith({ "a.md": text });
      assert.match(run(folder, ["check", "--fix"]).stderr, /a\.md: Not fixed: it is marked as generated/);
      assert.equal(readFileSync(join(folder, "a.md"), "utf8"), text);
    });
  }

  it("fixes a file that only speaks of generated files", () => {
    const folder = folderWith({ "a.md": `Never edit the generated client.\n\n${LABEL_AS_DEFAULT}` });
    assert.equal(run(folder, ["check", "--fix"]).status, 0);
  });

  it("leaves the file whole when there is no room to write", () => {
    const text = `${LABEL_AS_DEFAULT}\n${"More prose.\n".repeat(1000)}`;
    const folder = folderWith({ "a.md": text });
    const args = ["-c", 'trap "" XFSZ; ulimit -f 2; "$@"', "sh", process.execPath, CLI, "check", "--fix"];
    const { status, stderr } = spawnSync("sh", args, { cwd: folder, encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr, /a\.md: Cannot write the fixes, so it is unchanged/);
    assert.equal(readFileSync(join(folder, "a.md"), "utf8"), text);
    assert.deepEqual(readdirSync(folder), ["a.md"]);
  });
});
