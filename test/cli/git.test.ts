import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { disk } from "../../server/src/node/disk";
import { discover } from "../../server/src/workspace/discover";
import { Workspace } from "../../server/src/workspace/workspace";
import { query } from "../rules/samples";
import { CLI, found, run } from "../support/cli";
import { folderWith, writeFiles } from "../support/folder";

const FAULTY = query({ last: "default: 7" });
const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b.c", ...args], { cwd, stdio: "pipe" });
const faulty = (...paths) => Object.fromEntries(paths.map((path) => [path, FAULTY]));
const checked = (cwd, ...args) => found(cwd, ...args).map((line) => line.split(" ")[0]);

function repository(files) {
  const folder = folderWith(files);
  git(folder, "init");
  return folder;
}

describe("check, in a repository", () => {
  it("reads a tracked file under an ignored folder, and an untracked one that is not ignored", () => {
    const files = faulty(".claude/skills/a.md", ".claude/skills/b.md", "new/c.md", "new/d.draft.md");
    const folder = repository({ ".gitignore": ".claude/\n*.draft.md\n", ...files });
    git(folder, "add", "--force", ".claude/skills/a.md");
    assert.deepEqual(checked(folder), [".claude/skills/a.md", "new/c.md"]);
    assert.deepEqual(checked(join(folder, "new")), ["c.md"]);
  });

  it("reads a folder that is ignored, or lies in one, when it is named", () => {
    const folder = repository({ ".gitignore": "out/\n", ...faulty("out/a.md", "out/b/c/d.md") });
    assert.deepEqual(checked(folder), []);
    assert.deepEqual(checked(folder, "out"), ["out/a.md", "out/b/c/d.md"]);
    assert.deepEqual(checked(folder, "out/b/c"), ["out/b/c/d.md"]);
    assert.equal(run(folder, ["check", "out/b/c"]).stderr, "");
  });

  it("follows a nested `!` rule and a nested repository's own rules, with Git and without", () => {
    const folder = repository({
      ".gitignore": "build/\n*.draft.md\n",
      "docs/.gitignore": "!build/\n",
      "inner/.gitignore": "b.md\n",
      ...faulty("build/a.md", "docs/build/a.md", "docs/build/b.draft.md", "inner/a.draft.md", "inner/b.md"),
    });
    git(join(folder, "inner"), "init");
    const expected = ["docs/build/a.md", "inner/a.draft.md"];
    assert.deepEqual(checked(folder), expected);
    assert.deepEqual(
      [...discover(new Workspace(disk), folder)].map(({ path }) => path.slice(folder.length + 1)),
      expected,
    );
  });

  it("reads a submodule by its own rules, though its path is ignored", () => {
    const folder = repository({ ".gitignore": "vendor/\n", "vendor/kit/.gitignore": "b.md\n" });
    const kit = join(folder, "vendor/kit");
    writeFiles(kit, faulty("a.md", "b.md"));
    git(kit, "init");
    git(kit, "commit", "--allow-empty", "--message", "Begin");
    git(folder, "submodule", "add", "--force", "./vendor/kit", "vendor/kit");
    assert.deepEqual(checked(folder), ["vendor/kit/a.md"]);
  });

  const checkWith = (cwd, env) => spawnSync(process.execPath, [CLI, "check"], { cwd, env, encoding: "utf8" });

  it("leaves out the user's own excludes", () => {
    const home = folderWith({ "git/ignore": "notes.md\n" });
    const { stdout } = checkWith(repository(faulty("a.md", "notes.md")), {
      PATH: process.env.PATH,
      XDG_CONFIG_HOME: home,
    });
    assert.deepEqual(stdout.match(/\w+\.md/g), ["a.md"]);
  });

  it("says so where Git cannot be asked, and goes by .gitignore", () => {
    const { stdout, stderr } = checkWith(repository({ ".gitignore": "b.md", ...faulty("a.md", "b.md") }), {
      PATH: folderWith(),
    });
    assert.deepEqual(stdout.match(/\w+\.md/g), ["a.md"]);
    assert.match(stderr, /Git could not be asked.*it is not installed/);
  });

  it("runs no program that the repository's settings name", () => {
    const folder = repository(faulty("a.md"));
    git(folder, "add", "a.md");
    git(folder, "config", "core.fsmonitor", "echo > ran #");
    assert.deepEqual(checked(folder), ["a.md"]);
    assert.ok(!existsSync(join(folder, "ran")));
    git(folder, "status");
    assert.ok(existsSync(join(folder, "ran")));
  });
});

describe("the config of a folder that is ignored", () => {
  const files = (inner) => ({
    ".skill-questions.json": '{ "ignore": ["vendor"] }',
    "vendor/kit/.skill-questions.json": inner,
    ...faulty("a.md", "vendor/kit/b.md"),
  });

  it("is not read, whether it is broken or not", () => {
    for (const inner of ["{ broken", "{}"]) {
      const folder = folderWith(files(inner));
      assert.deepEqual(checked(folder), ["a.md"]);
      assert.equal(run(folder, ["check", "vendor/kit/b.md"]).status, 0);
      assert.equal(run(folderWith(), ["check", folder]).status, 1);
    }
  });

  it("holds for someone who works in that folder", () => {
    assert.deepEqual(checked(join(folderWith(files("{}")), "vendor/kit")), ["b.md"]);
  });
});
