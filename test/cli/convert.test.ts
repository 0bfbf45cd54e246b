import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { found, run } from "../support/cli";
import { folderWith } from "../support/folder";

const MENU = 'Use AskUserQuestion: "Which store?"\n\nA) Postgres (Recommended)\nB) SQLite\n';
const skill = (name, body = MENU) => `---\nname: ${name}\ndescription: A skill\n---\n\n${body}`;
const read = (folder, name) => readFileSync(join(folder, name), "utf8");

function contents(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, read(folder, name)]));
}

describe("convert", () => {
  const ODD = {
    "skills/a b/SKILL.md": skill("a").replaceAll("\n", "\r\n"),
    "skills/é/SKILL.md": skill("e").trimEnd(),
    "notes.md": `\uFEFF${MENU}`,
    "commands/go.toml": `prompt = """\n${MENU}"""\n`,
  };

  it("prints a diff that changes nothing, and that git apply turns into what --write does", () => {
    const [patched, written] = [folderWith(ODD), folderWith(ODD)];
    const { stdout, stderr, status } = run(patched, ["convert"]);
    assert.deepEqual([status, contents(patched)], [0, contents(written)]);
    assert.match(stderr, /Would convert 4 questions in 4 files, and leave 0\./);
    execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd: patched, input: stdout });
    assert.match(run(written, ["convert", "--write"]).stdout, /Converted 4 questions in 4 files/);
    assert.deepEqual(contents(patched), contents(written));
  });

  it("keeps line ends, a byte-order mark and the mode, and changes nothing the second time", () => {
    const folder = folderWith(ODD);
    chmodSync(join(folder, "notes.md"), 0o750);
    run(folder, ["convert", "--write"]);
    assert.doesNotMatch(read(folder, "skills/a b/SKILL.md"), /(?<!\r)\n|AskUserQuestion/);
    assert.match(read(folder, "notes.md"), /^\uFEFFA `query`[^\uFEFF]*must-answer: true/);
    assert.equal(statSync(join(folder, "notes.md")).mode & 0o777, 0o750);
    assert.equal(run(folder, ["convert"]).stdout, "");
  });

  it("converts in one run the questions on both sides of a template's tag", () => {
    const folder = folderWith({
      "a.template.md": `{{#if big}}\n\n${MENU}\n{{else}}\n\n${MENU.replace("store", "file")}\n{{/if}}\n`,
    });
    assert.match(run(folder, ["convert", "--write"]).stdout, /Converted 2 questions/);
    assert.match(read(folder, "a.template.md"), /#if big[^]*Which store[^]*else[^]*Which file[^]*\/if/);
  });

  it("makes a default only with --recommended-as-default", () => {
    const folder = folderWith({ "notes.md": MENU });
    assert.doesNotMatch(run(folder, ["convert"]).stdout, /^\+default:/m);
    assert.match(run(folder, ["convert", "--recommended-as-default"]).stdout, /^\+default: 1\n\+-->/m);
  });

  for (const [unit, files, guide] of [
    ["a lone skill", { "a/SKILL.md": skill("a"), "a/steps/one.md": MENU }, "a/references/asking-questions.md"],
    [
      "a folder of skills",
      { "skills/a/SKILL.md": skill("a"), "skills/b/SKILL.md": skill("b", "Go.\n"), "skills/b/steps/one.md": MENU },
      "skills/asking-questions/SKILL.md",
    ],
    [
      "a plugin",
      {
        "p/.claude-plugin/plugin.json": "{}",
        "p/skills/a/SKILL.md": skill("a"),
        "p/skills/b/SKILL.md": skill("b"),
        "p/commands/go.md": MENU,
      },
      "p/references/asking-questions.md",
    ],
  ])
    it(`adds one guide to ${unit}, and leaves nothing to report`, () => {
      const folder = folderWith(files);
      assert.ok(found(folder, "--platform", "codex").some((each) => each.endsWith("unportable-tool")));
      run(folder, ["convert", "--write"]);
      assert.deepEqual(
        Object.keys(contents(folder)).filter((name) => !(name in files)),
        [guide],
      );
      assert.deepEqual(found(folder, "--platform", "codex"), []);
      for (const [name, text] of Object.entries(contents(folder))) {
        const links = [...text.matchAll(/\[how to ask it\]\((.*?)\)/g)].map(([, link]) => join(name, "..", link));
        if (name !== guide) assert.deepEqual(links, /SKILL|commands/.test(name) ? [guide] : [], name);
      }
    });

  it("writes below front matter that is never closed, and below the line that describes a command", () => {
    const open = "---\r\nname: a\r\ndescription: A\r\n  skill\r\n";
    const folder = folderWith({ "a/SKILL.md": `${open}\r\n${MENU}`, "commands/go.md": `Set up a store.\n\n${MENU}` });
    run(folder, ["convert", "--write"]);
    assert.ok(read(folder, "a/SKILL.md").startsWith(`${open}\r\nBefore you act`));
    assert.match(read(folder, "commands/go.md"), /^Set up a store\.\n\nA `query`/);
  });

  it("says what a converted file still needs", () => {
    const call = 'ask_user({ questions: [{ question: "Which name?", type: "text" }] })\n';
    const folder = folderWith({ "a/SKILL.md": skill("a\ncontext: fork", call), "b.md": MENU });
    const { stderr } = run(folder, ["convert"]);
    assert.match(
      stderr,
      /^a\/SKILL\.md: 1 question to blocks; write 1 example in place of "…"; check warns of cannot-ask$/m,
    );
    assert.match(stderr, /^b\.md: 1 question to blocks$/m);
  });

  it("puts no guide above the folder that it is run in", () => {
    const folder = folderWith({ "skills/a/SKILL.md": skill("a"), "skills/b/SKILL.md": skill("b") });
    assert.match(run(join(folder, "skills/a"), ["convert"]).stdout, /^\+\+\+ b\/references\/asking-questions\.md/m);
  });

  it("gives each question that it left, at its line as the file then is, with status 0", () => {
    const left = '\n## Next\n\nUse AskUserQuestion: "Which file?"\n\nA) [first file]\nB) [second file]\n';
    const folder = folderWith({ "a.md": MENU + left, "b.md": Buffer.from(`Café\n\n${MENU}`, "latin1") });
    const { stdout, status } = run(folder, ["convert", "--write"]);
    const line = read(folder, "a.md").split("\n").indexOf("A) [first file]") + 1;
    assert.match(stdout, new RegExp(`^a\\.md:${line}: left "Which file\\?": it is a format`, "m"));
    assert.match(stdout, /^b\.md:5: left "Which store\?": the file is not UTF-8$/m);
    assert.equal(status, 0);
  });

  it("names a path that is not there, with status 2", () => {
    const { stderr, status } = run(folderWith(), ["convert", "gone.md"]);
    assert.match(stderr, /gone\.md: Cannot read it/);
    assert.equal(status, 2);
  });
});
