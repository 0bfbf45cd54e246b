import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { guideText } from "../../server/src/guide/guide";
import { GUIDE_LINK } from "../../server/src/guide/pointer";
import { writeBuilt } from "../../server/src/node/built-folder";
import { PLATFORMS } from "../../server/src/platforms";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { isGenerated } from "../../server/src/workspace/generated";
import { callsIn } from "../support/calls";
import { found, run } from "../support/cli";
import { folderWith, writeFiles } from "../support/folder";

const EXAMPLES = join(__dirname, "../../examples");
const MANIFEST = ".skill-questions-build.json";

const query = (more = "", labels = ["Postgres", "SQLite"], question = "Which store?") =>
  `Ask.\n\n<!-- query\n${more}type: choice\nquestion: ${question}\noptions:\n` +
  labels.map((label) => `  - label: ${label}\n    description: About it\n`).join("") +
  "default: 1\n-->\n";
const skill = (body = query(), name = "demo") => `---\nname: ${name}\ndescription: A demo.\n---\n\n# Demo\n\n${body}`;

const build = (cwd, path: string | string[] = "demo", id = "claude-code", out = "out") =>
  run(cwd, ["build", ...[path].flat(), "--platform", id, "--out", out]);
const read = (cwd, path) => fs.readFileSync(join(cwd, path), "utf8");

/** Everything in a folder, by path: a file's text, a link's target, or nothing for a folder. */
function treeOf(folder, prefix = ""): Record<string, string> {
  const entries = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const [path, name] = [join(folder, entry.name), prefix + entry.name];
    if (entry.isDirectory()) return [[name, ""], ...Object.entries(treeOf(path, `${name}/`))];
    return [[name, entry.isSymbolicLink() ? `-> ${fs.readlinkSync(path)}` : fs.readFileSync(path, "latin1")]];
  });
  return Object.fromEntries(entries);
}

function built(body, id = "claude-code") {
  const cwd = folderWith({ "demo/SKILL.md": skill(body) });
  const { status, stderr } = build(cwd, "demo", id);
  assert.equal(status, 0, stderr);
  return { text: read(cwd, "out/demo/SKILL.md"), stderr };
}

function assertRefused(cwd, status, message, ...args) {
  const before = treeOf(cwd);
  const result = build(cwd, ...args);
  assert.match(result.stderr, message);
  assert.equal(result.status, status);
  assert.deepEqual(treeOf(cwd), before);
}

describe("build", function () {
  this.timeout(60_000);

  for (const id of PLATFORM_IDS) {
    it(`makes examples that are clean for ${id}, with no block or guide`, () => {
      const cwd = folderWith();
      const { status, stderr } = build(cwd, EXAMPLES, id);
      assert.deepEqual([status, stderr], [0, ""]);
      assert.deepEqual(found(cwd, "out", "--platform", id), []);
      const { [MANIFEST]: manifest, ...tree } = treeOf(join(cwd, "out"));
      assert.doesNotMatch(JSON.stringify(tree) + manifest, /<!-- (query|gather)|asking-questions|Found option|\/tmp/);
      const text = read(cwd, "out/set-up-service/SKILL.md");
      assert.ok(text.startsWith("---\nname: set-up-service\n") && isGenerated(text));
      const { tool } = PLATFORMS[id];
      if (!tool) return assert.match(text, /\*\*Where should \{service\} run\?\*\*\n\n1\. \*\*Container\*\* — On/);
      assert.deepEqual(callsIn(text, tool.name).map(tool.rejection), Array(8).fill(undefined));
    });
  }

  describe("the prose", () => {
    it("says the wizard's conditions, names, defaults and waiting rule", () => {
      const cwd = folderWith();
      build(cwd, join(EXAMPLES, "set-up-service"), "codex");
      const text = read(cwd, "out/set-up-service/SKILL.md");
      for (const words of [
        'only if the answer `hosting` is "Container" or "Virtual machine".',
        "only if this is true: The repo has a Dockerfile.",
        "Keep the answer as `hosting`.",
        "Replace `{service}` with the answer of that name.",
        'take "8080" for `port`',
        "for `service` do this: Take the name from package.json.",
        "Find its options: The contexts that kubectl config get-contexts lists.",
        'take the default, "New cluster"',
        "A person must decide.",
        "Call `sleep` until",
      ])
        assert.ok(text.includes(words), words);
    });

    it("asks a QUESTIONS array too, and says each label once", () => {
      const item = '{ key: "Drink", question: "Which drink?", type: "single_select", options: ["Tea", "Coffee"] }';
      const { text } = built(`Ask.\n\n\`\`\`js\nQUESTIONS = [${item}]\n\`\`\`\n`, "codex");
      assert.deepEqual(callsIn(text, "request_user_input_async"), [
        { questions: [{ title: "Which drink?", options: ["Tea", "Coffee"] }] },
      ]);
    });

    it("links the parts of a chain", () => {
      const { text } = built(`${query("name: store\n", ["A", "More…"])}\n${query("", ["B", "C"], "Which else?")}`);
      assert.match(text, /"More…" is no answer[^]*only if the user picked "More…"[^]*Keep the answer as `store`/);
    });

    it("asks a field with a condition apart from the others", () => {
      const field = (name, more = "") => `  - name: ${name}\n    question: Which ${name}?\n    example: x\n${more}`;
      const fields = field("host") + field("port", "    when: It is remote\n");
      const { text } = built(`Ask.\n\n<!-- gather\nprompt: Say where.\nfields:\n${fields}-->\n`, "gemini-cli");
      assert.match(text, /Which host[^]*without `host`, stop[^]*only if this is true: It is remote[^]*Which port/);
    });

    it("is text where the tool would cut the question", () => {
      const { text, stderr } = built(query("", undefined, `${"Which ".repeat(60)}store?`), "copilot-chat");
      assert.deepEqual([text.includes("```text"), text.includes("```js"), stderr], [true, false, ""]);
    });

    for (const [id, price, command] of [
      ["claude-code", "\\$", "! `ls`"],
      ["copilot-cli", "\\$", "!`ls`"],
      ["opencode", "$ ", "! `ls`"],
      ["gemini-cli", "$", "!`ls`"],
    ]) {
      it(`escapes what ${id} would substitute, once`, () => {
        const { text, stderr } = built(
          `${query("", ["$20 plan", "\\$5 plan"], "Run !`ls`?")}\nIf **$20 plan**, bill $1.\n`,
          id,
        );
        assert.ok(text.endsWith(`If **${price}20 plan**, bill $1.\n`), text);
        for (const words of [`"${price}20 plan"`, `"${price}5 plan"`, `default, "${price}20 plan"`, `Run ${command}?`])
          assert.ok(text.includes(words), `${words} is not in ${text}`);
        assert.equal(stderr, "");
      });
    }

    it("leaves a substitution that a comment says is meant", () => {
      const body = `<!-- skill-questions-disable-next substituted-text -->\n\n${query("", undefined, "Deploy $1?")}`;
      assert.match(built(body).text, /"Deploy \$1\?"/);
    });

    it("says what stays written for another agent", () => {
      const call = 'AskUserQuestion({ questions: [{ question: `Keep ${name}?`, header: "Keep", options }] })';
      const { stderr } = built(`\`\`\`js\n${call}\n\`\`\`\n\n# Next\n\nUse AskUserQuestion to find out.\n`, "codex");
      assert.match(stderr, /demo\/SKILL\.md:9: This is not written for Codex/);
      assert.match(stderr, /This orders AskUserQuestion, which Codex lacks/);
    });

    it("keeps CRLF and a block's place in a list, and drops a mark that the agent refuses", () => {
      const body = `1. ${query()
        .trimEnd()
        .replace(/\n(?=.)/g, "\n   ")}\n2. Go on.\n`;
      const cwd = folderWith({ "demo/SKILL.md": `\uFEFF${skill(body).replaceAll("\n", "\r\n")}` });
      build(cwd, "demo", "codex");
      assert.equal(read(cwd, "out/demo/SKILL.md"), built(body, "codex").text.replaceAll("\n", "\r\n"));
      assert.match(read(cwd, "out/demo/SKILL.md"), /^ {3}request_user_input_async\(/m);
    });
  });

  describe("the layout", () => {
    it("keeps other files, modes and links, and builds the blocks in them", () => {
      const cwd = folderWith({
        "demo/SKILL.md": skill(
          `${GUIDE_LINK}\n\nSee [the guide](references/asking-questions.md) and [more](../more.md).\n`,
        ),
        "demo/references/asking-questions.md": guideText(),
        "demo/steps/one.md": query(),
        "demo/notes.md": "Costs $5.",
        "demo/run.sh": new Uint8Array([0xff, 0, 13]),
        "more.md": "",
        "shared.md": query(),
      });
      fs.chmodSync(join(cwd, "demo/run.sh"), 0o751);
      fs.symlinkSync("run.sh", join(cwd, "demo/start"));
      fs.symlinkSync("../more.md", join(cwd, "demo/more.md"));
      fs.symlinkSync("../shared.md", join(cwd, "demo/shared.md"));
      const { stderr } = build(cwd);
      const { "SKILL.md": main, "steps/one.md": step, "shared.md": shared, ...rest } = treeOf(join(cwd, "out/demo"));
      assert.deepEqual(rest, {
        "more.md": "-> ../more.md",
        "notes.md": "Costs $5.",
        "run.sh": "\xff\0\r",
        start: "-> run.sh",
        steps: "",
      });
      assert.equal(fs.statSync(join(cwd, "out/demo/run.sh")).mode & 0o777, 0o751);
      assert.ok(main.endsWith("# Demo\n\nSee the guide and [more](../more.md).\n"), main);
      for (const text of [step, shared]) assert.match(text, /Generated[^]*AskUserQuestion\(/);
      assert.match(stderr, /It links \.\.\/more\.md, which is not in the output[^]*copied as a link to \.\.\/more\.md/);
    });

    it("finds plugins and folders of skills, and never its own output", () => {
      const cwd = folderWith({
        "README.md": query(),
        "skills/a/SKILL.md": skill(query(), "a"),
        "skills/shared.txt": "",
        "skills/asking-questions/SKILL.md": guideText(),
        "plugins/p/.claude-plugin/plugin.json": "{}",
        "plugins/p/commands/go.md": query(),
      });
      for (const out of ["dist/one", "dist/two", "dist/two"]) assert.equal(build(cwd, ".", "codex", out).status, 0);
      assert.match(build(cwd, ".", "codex", "dist/one").stderr, /^README\.md: It has blocks, and is left out[^\n]*\n$/);
      assert.match(read(cwd, "dist/one/p/commands/go.md"), /^Ask\.\n\n<!-- Generated/);
      const tree = treeOf(join(cwd, "dist/one"));
      assert.deepEqual(treeOf(join(cwd, "dist/two")), tree);
      assert.deepEqual(
        Object.keys(tree).filter((path) => /\.\w+$/.test(path)),
        [MANIFEST, "a/SKILL.md", "p/.claude-plugin/plugin.json", "p/commands/go.md", "shared.txt"],
      );
    });

    it("names, once each, what it copies though Git ignores it or it may hold secrets", () => {
      const files = {
        ".gitignore": "cache\n*.key\n",
        "cache/a.key": "",
        "lib/b.key": "",
        ".env": "",
        ".env.example": "",
      };
      const cwd = folderWith({ "demo/SKILL.md": skill() });
      writeFiles(join(cwd, "demo"), files);
      assert.deepEqual(build(cwd).stderr.match(/^.*?(?=, and it is copied)/gm), [
        "demo/.env: It may hold secrets",
        "demo/cache: Git ignores it",
        "demo/lib/b.key: Git ignores it",
      ]);
    });

    it("may write inside the skill", () => {
      const cwd = folderWith({ "demo/SKILL.md": skill() });
      const buildInside = () => build(cwd, "demo", "codex", "demo/dist/codex").status;
      assert.deepEqual([buildInside(), buildInside()], [0, 0]);
      assert.deepEqual(Object.keys(treeOf(join(cwd, "demo/dist/codex"))), [MANIFEST, "demo", "demo/SKILL.md"]);
    });
  });

  describe("a second build", () => {
    const first = () => {
      const cwd = folderWith({ "demo/SKILL.md": skill(), "demo/old/a.txt": "a", "b/SKILL.md": skill(query(), "b") });
      assert.equal(build(cwd, ["demo", "b"]).status, 0);
      return cwd;
    };

    it("removes what is stale, and leaves other skills and the user's files", () => {
      const cwd = first();
      fs.rmSync(join(cwd, "demo/old"), { recursive: true });
      writeFiles(cwd, { "out/demo/mine.txt": "" });
      assert.match(build(cwd).stdout, /^Removed out\/demo\/old\/a\.txt/);
      const paths = [MANIFEST, "b", "b/SKILL.md", "demo", "demo/SKILL.md", "demo/mine.txt"];
      assert.deepEqual(Object.keys(treeOf(join(cwd, "out"))), paths);
    });

    it("neither replaces nor removes a file that was edited", () => {
      const cwd = first();
      writeFiles(cwd, { "out/demo/old/a.txt": "mine" });
      assertRefused(cwd, 2, /a\.txt is in the way: it has been changed/);
      fs.rmSync(join(cwd, "demo/old"), { recursive: true });
      assertRefused(cwd, 2, /a\.txt is in the way: it has been changed/);
    });

    it("does not follow a link that has taken a folder's place", () => {
      const cwd = first();
      fs.renameSync(join(cwd, "out/demo"), join(cwd, "elsewhere"));
      fs.symlinkSync("../elsewhere", join(cwd, "out/demo"));
      assertRefused(cwd, 2, /out\/demo is in the way/);
    });

    it("reads version 1 of the manifest, and refuses a newer or a damaged one", () => {
      const digest = "sha256:ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb";
      const manifest = (version, path) => JSON.stringify({ version, files: { [path]: { owner: "demo", digest } } });
      const cwd = folderWith({ "demo/SKILL.md": skill(), "a.txt": "a", "out/a.txt": "a" });
      writeFiles(cwd, { [`out/${MANIFEST}`]: manifest(2, "a.txt") });
      assertRefused(cwd, 2, /newer skill-questions/);
      writeFiles(cwd, { [`out/${MANIFEST}`]: manifest(1, "../a.txt") });
      assertRefused(cwd, 2, /is damaged/);
      writeFiles(cwd, { [`out/${MANIFEST}`]: manifest(1, "a.txt") });
      assert.match(build(cwd).stdout, /^Removed out\/a\.txt/);
    });

    it("puts everything back when a write fails", () => {
      const out = folderWith();
      const file = (text) => ({ kind: "file", owner: ".", bytes: Buffer.from(text), mode: 0o644 }) as const;
      const write = (files) => writeBuilt(out, new Map(Object.entries(files)), new Set(["."]));
      write({ a: file("old"), stale: file("old") });
      const before = treeOf(out);
      assert.throws(() => write({ a: file("new"), "no/folder": file("new") }), /no such file or folder/);
      assert.deepEqual(treeOf(out), before);
    });
  });

  describe("it writes nothing", () => {
    for (const [name, files, status, message, ...args] of [
      ["for a source with errors", { "demo/b.md": query().replace(": 1", ": 7") }, 1, /b\.md:.*invalid-default/],
      ["over another's file", { "out/demo/SKILL.md": "mine" }, 2, /it was not made by build/],
      ["around its source", {}, 2, /inside the output folder/, "demo", "codex", "."],
      ["to a file", { out: "" }, 2, /out is no folder/],
      ["for two skills of one name", { "b/SKILL.md": skill() }, 2, /both named "demo"/, "."],
      ["for two folders of one name", { "x/demo/SKILL.md": skill("", "b") }, 2, /both be written/, ["demo", "x/demo"]],
      ["for a folder with no skill", { "docs/a.md": "" }, 2, /holds no SKILL\.md/, "docs"],
    ] as const) {
      it(name, () => assertRefused(folderWith({ "demo/SKILL.md": skill(), ...files }), status, message, ...args));
    }
  });
});
