import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { guideText } from "../../server/src/guide/guide";
import { GUIDE_LINK } from "../../server/src/guide/pointer";
import { stamp } from "../../server/src/guide/stamp";
import { found, run } from "../support/cli";
import { folderWith } from "../support/folder";
import { FRONT_MATTER, GOOD } from "../support/samples";

const GUIDE = "s/references/asking-questions.md";
const OLDER = stamp("---\nname: asking-questions\n---\n\nAn older guide.\n");

describe("init", () => {
  function skill(files = {}) {
    const folder = folderWith({ "s/SKILL.md": FRONT_MATTER + GOOD, ...files });
    const init = (...flags) => run(folder, ["init", "s", ...flags]);
    return { folder, init, read: (name) => readFileSync(join(folder, name), "utf8") };
  }

  it("adds the guide and one link, which clears missing-guide, and changes nothing the second time", () => {
    const { folder, init, read } = skill();
    assert.deepEqual(found(folder), ["s/SKILL.md missing-guide"]);
    assert.equal(init().status, 0);
    assert.deepEqual(found(folder), []);
    const linked = read("s/SKILL.md");
    assert.equal(linked.replace(/^.*\(references\/asking-questions\.md\).*\n\n/m, ""), FRONT_MATTER + GOOD);
    assert.match(init().stdout, /^Already current/);
    assert.deepEqual([read("s/SKILL.md"), read(GUIDE)], [linked, guideText()]);
  });

  it("keeps SKILL.md's line ends", () => {
    const { init, read } = skill({ "s/SKILL.md": (FRONT_MATTER + GOOD).replaceAll("\n", "\r\n") });
    init();
    assert.match(read("s/SKILL.md"), /asking-questions/);
    assert.doesNotMatch(read("s/SKILL.md"), /(?<!\r)\n/);
  });

  it("updates an older guide, also after Git has changed its line ends", () => {
    const { init, read } = skill({ [GUIDE]: OLDER.replaceAll("\n", "\r\n") });
    assert.match(init().stdout, /Updated/);
    assert.equal(read(GUIDE), guideText().replaceAll("\n", "\r\n"));
  });

  it("knows a guide by the digest that every release has written", () => {
    assert.match(OLDER, /skill-questions-digest: "b359ad13105c1614"/);
  });

  it("overwrites an edited guide only with --force", () => {
    const edited = `${guideText()}\nAlways ask in French.\n`;
    const { init, read } = skill({ [GUIDE]: edited });
    const { status, stderr } = init();
    assert.equal(status, 2);
    assert.match(stderr, /has been edited.*--force/);
    assert.equal(read(GUIDE), edited);
    assert.equal(init("--force").status, 0);
    assert.equal(read(GUIDE), guideText());
  });

  it("installs the guide as a skill of its own, and never over another skill", () => {
    const { folder, init, read } = skill();
    assert.equal(run(folder, ["init", "asking-questions", "--as-skill"]).status, 0);
    assert.equal(read("asking-questions/SKILL.md"), guideText());
    assert.equal(init("--as-skill", "--force").status, 2);
    assert.equal(read("s/SKILL.md"), FRONT_MATTER + GOOD);
  });

  it("makes no skill in a folder that has another name", () => {
    const folder = folderWith();
    const { status, stderr } = run(folder, ["init", "skills", "--as-skill"]);
    assert.equal(status, 2);
    assert.match(stderr, /call it asking-questions/);
    assert.deepEqual(readdirSync(folder), []);
  });

  it("leaves a generated SKILL.md alone, and gives the line for its source", () => {
    const generated = `${FRONT_MATTER}<!-- AUTO-GENERATED from SKILL.md.tmpl -->\n\n${GOOD}`;
    const { init, read } = skill({ "s/SKILL.md": generated });
    const { status, stderr } = init();
    assert.equal(status, 2);
    assert.match(stderr, /marked as generated.*\(references\/asking-questions\.md\)/);
    assert.deepEqual([read("s/SKILL.md"), read(GUIDE)], [generated, guideText()]);
  });

  it("puts the link below front matter that does not stand first", () => {
    for (const lead of ["\n", "\uFEFF\n \n", "<!-- MIT licence -->\n"]) {
      const { init, read } = skill({ "s/SKILL.md": lead + FRONT_MATTER + GOOD });
      init();
      assert.equal(read("s/SKILL.md"), `${lead}${FRONT_MATTER}${GUIDE_LINK}\n\n${GOOD}`);
    }
  });

  it("is called for where the link leads to nothing, or to no guide", () => {
    const linked = { "s/SKILL.md": `${FRONT_MATTER}${GUIDE_LINK}\n\n${GOOD}` };
    const gone = skill(linked);
    assert.match(run(gone.folder, ["check", "--infos"]).stdout, /is not there.*missing-guide/);
    gone.init();
    assert.deepEqual([found(gone.folder), gone.read("s/SKILL.md")], [[], linked["s/SKILL.md"]]);
    const other = skill({ ...linked, [GUIDE]: "# Interview tips\n" });
    assert.match(run(other.folder, ["check", "--infos"]).stdout, /says nothing of blocks.*missing-guide/);
  });

  it("is not called for where the guide is shared, or is beyond reach", () => {
    for (const words of [
      "See [the guide](../shared/asking-questions.md).",
      "Read `shared/asking-questions.md`.",
      "Read `${CLAUDE_PLUGIN_ROOT}/asking-questions.md`.",
      "See [the guide](https://example.com/asking-questions.md).",
      "Use the asking-questions skill.",
    ]) {
      const files = { "s/SKILL.md": `${FRONT_MATTER}${words}\n\n${GOOD}`, "shared/asking-questions.md": guideText() };
      assert.deepEqual(found(skill(files).folder), [], words);
    }
  });

  it("links no file that is no guide", () => {
    const { init, read } = skill({ [GUIDE]: "# Interview tips\n" });
    assert.equal(init().status, 2);
    assert.equal(read("s/SKILL.md"), FRONT_MATTER + GOOD);
  });

  it("says when the folder is no skill", () => {
    const { status, stderr } = run(folderWith(), ["init", "."]);
    assert.equal(status, 2);
    assert.match(stderr, /it has no SKILL\.md/);
  });
});
