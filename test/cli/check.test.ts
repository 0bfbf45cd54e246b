import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { CLI, found, run } from "../support/cli";
import { folderWith } from "../support/folder";
import { BAD_DEFAULT, GOOD, NO_DEFAULT, SECOND_AS_DEFAULT } from "../support/samples";

const bad = (...names) => Object.fromEntries(names.map((name) => [name, BAD_DEFAULT]));
const filesFound = (...args) => found(...args).map((fault) => fault.replace(/ invalid-default$/, ""));

describe("check finds files", () => {
  it("in dot folders, by every Markdown extension, and not in node_modules", () => {
    const folder = folderWith(bad(".claude/a.md", "b.markdown", "c.mdx", "d.mdc", "e.txt", "x/node_modules/f.md"));
    assert.deepEqual(filesFound(folder), [".claude/a.md", "b.markdown", "c.mdx", "d.mdc"]);
  });

  it("as .gitignore says, from any folder of the repository, unless they are named", () => {
    const folder = folderWith({
      ".git/HEAD": "",
      ".gitignore": "build/\n*.draft.md\n",
      "docs/.gitignore": "!kept.draft.md\n",
      ...bad("build/a.md", "docs/a.draft.md", "docs/kept.draft.md"),
    });
    assert.deepEqual(filesFound(folder), ["docs/kept.draft.md"]);
    assert.deepEqual(filesFound(join(folder, "docs")), ["kept.draft.md"]);
    assert.deepEqual(filesFound(folder, "build/a.md"), ["build/a.md"]);
  });

  it("by glob, each once", () => {
    const folder = folderWith(bad("a/SKILL.md", "a/notes.md", ".b/SKILL.md"));
    assert.deepEqual(
      found(folder, "**/SKILL.md", "./a/SKILL.md").filter((fault) => fault.endsWith("invalid-default")),
      [".b/SKILL.md invalid-default", "a/SKILL.md invalid-default"],
    );
  });

  it("with odd names", () => {
    const names = ["-dash.md", "50% #1?.md", "[draft].md", "naïve 日本語.md"];
    const folder = folderWith(bad(...names));
    assert.deepEqual(filesFound(folder), names);
    assert.deepEqual(filesFound(folder, "--", ...names), names);
  });

  it("on standard input, under the config of the name that it is given", () => {
    const folder = folderWith({ "quiet/.skill-questions.json": '{ "rules": { "invalid-default": "off" } }' });
    assert.match(run(folder, ["check", "-"], BAD_DEFAULT).stdout, /^<stdin>:11:10: error/);
    assert.equal(run(folder, ["check", "-", "--stdin-filename", "quiet/a.md"], BAD_DEFAULT).status, 0);
  });

  it("once, when several arguments reach them through links", () => {
    const folder = folderWith(bad("skills/a.md"));
    symlinkSync("skills", join(folder, "linked"));
    symlinkSync("skills/a.md", join(folder, "b.md"));
    const { stdout } = run(folder, ["check", "linked", "skills", "b.md"]);
    assert.match(stdout, /^skills\/a\.md:/);
    assert.match(stdout, /in 1 file: 1 error/);
  });

  it("past link loops and unreadable files, which it names", () => {
    const folder = folderWith(bad("z.md"));
    symlinkSync(".", join(folder, "loop"));
    symlinkSync("self.md", join(folder, "self.md"));
    symlinkSync("gone.md", join(folder, "broken.md"));
    const { stdout, stderr, status } = run(folder, ["check"]);
    assert.match(stdout, /^z\.md:11:10/);
    for (const cause of [/loop: Not followed/, /self\.md: .*loop/, /broken\.md: .*broken link/]) {
      assert.match(stderr, cause);
    }
    assert.equal(status, 2);
  });
});

describe("check says so", () => {
  it("when its report does not fit in the file that it is sent to", () => {
    const cwd = folderWith({ "a.md": BAD_DEFAULT.repeat(40) });
    const line = 'ulimit -f 1; "$0" "$1" check > report.txt';
    const { stderr, status } = spawnSync("sh", ["-c", line, process.execPath, CLI], { cwd, encoding: "utf8" });
    assert.match(stderr, /Cannot write the output/);
    assert.equal(status, 2);
  });
});

describe("not-utf8", () => {
  const SKILL = "---\nname: tea\ndescription: Brews tea.\n---\n";
  const latin = (text) => Buffer.from(`${text}\nCafé\n`, "latin1");
  const reported = (files) => found(folderWith(files)).filter((fault) => fault.endsWith("not-utf8"));

  it("is for a skill's file or one with a question, and no other", () => {
    const files = { "tea/SKILL.md": latin(SKILL), "tea/notes.md": latin(""), "a.md": latin(GOOD), "b.md": latin("") };
    assert.deepEqual(reported(files), ["a.md not-utf8", "tea/SKILL.md not-utf8", "tea/notes.md not-utf8"]);
    assert.match(run(folderWith(files), ["check", "tea"]).stdout, /^tea\/SKILL\.md:6:4: .*Codex skips the skill/);
  });

  it("is for UTF-16, with a mark or without, and not for a U+FFFD or one NUL in UTF-8", () => {
    const wide = (text) => Buffer.from(text, "utf16le");
    assert.deepEqual(reported({ "SKILL.md": wide(SKILL) }), ["SKILL.md not-utf8"]);
    assert.deepEqual(reported({ "a.md": wide(GOOD), "b.md": wide(`\uFEFF${GOOD}`) }), [
      "a.md not-utf8",
      "b.md not-utf8",
    ]);
    assert.deepEqual(reported({ "SKILL.md": `${SKILL}\uFFFD and \0` }), []);
  });

  it("is about standard input itself, not the file whose name it takes", () => {
    const check = (saved, input) =>
      run(folderWith({ "a.md": saved }), ["check", "--stdin-filename", "a.md"], input).stdout;
    assert.match(check(GOOD, latin(GOOD)), /not-utf8/);
    assert.doesNotMatch(check(latin(GOOD), GOOD), /not-utf8/);
  });
});

describe("check's exit status", () => {
  const folder = folderWith({
    "good.md": GOOD,
    "bad.md": BAD_DEFAULT,
    "warn.md": NO_DEFAULT,
    "info.md": SECOND_AS_DEFAULT,
  });
  for (const [line, status, says] of [
    ["check good.md info.md warn.md", 0],
    ["check bad.md", 1],
    ["check warn.md --max-warnings 1", 0],
    ["check warn.md --max-warnings 0", 1, /allows 0/],
    ["check absent.md", 2, /absent\.md: .*no such file/],
    ["check absent/*.md", 2, /no file matches/],
    ["check --format xml", 2, /not one of: text, json/],
    ["check --formt json", 2, /Did you mean --format/],
    ["check --platform clod", 2, /not one of: claude-code/],
    ["check --max-warnings", 2, /needs a value/],
    ["check --config absent.json", 2, /absent\.json.*no such file/],
    ["check - --fix", 2, /standard input/],
    ["chek", 2, /Did you mean check/],
  ]) {
    it(`is ${status} for "${line}"`, () => {
      const result = run(folder, line.split(" "));
      assert.equal(result.status, status);
      assert.match(result.stderr, says ?? /^$/);
    });
  }

  it("is 0 for --help and --version", () => {
    assert.equal(run(folder, ["--version"]).stdout, `${version}\n`);
    for (const verb of ["check", "render", "ask", "init", "lsp"]) {
      const { status, stdout } = run(folder, [verb, "--help"]);
      assert.equal(status, 0);
      assert.match(stdout, new RegExp(`Usage: skill-questions ${verb}`));
    }
  });
});
