import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { condaPackage } from "../../scripts/programs";
import { folderWith, writeFiles } from "../support/folder";
import { BAD_DEFAULT, GOOD } from "../support/samples";

describe("the pre-commit hook, installed by pre-commit from the last commit", () => {
  it("stops a commit with a fault, and passes it once it is mended", function () {
    this.timeout(900_000);
    const rev = execFileSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).trim();
    const config = { repos: [{ repo: resolve("."), rev, hooks: [{ id: "skill-questions" }] }] };
    const cwd = folderWith({ ".pre-commit-config.yaml": JSON.stringify(config), "notes.txt": BAD_DEFAULT });
    const env = { ...process.env, PRE_COMMIT_HOME: folderWith() };
    const program = join(condaPackage("pre-commit", "4.7.0"), "bin/pre-commit");
    execFileSync("git", ["init", "--quiet"], { cwd });
    const staged = (text) => {
      writeFiles(cwd, { "steps.md": text });
      execFileSync("git", ["add", "."], { cwd });
      return spawnSync(program, ["run"], { cwd, env, encoding: "utf8" });
    };

    const faulty = staged(BAD_DEFAULT);
    assert.match(faulty.stdout, /steps\.md:11:10: error/);
    assert.equal(faulty.status, 1);
    const mended = staged(GOOD);
    assert.match(mended.stdout, /Passed/);
    assert.equal(mended.status, 0);
  });
});
