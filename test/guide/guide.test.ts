import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { payloadOf } from "../../server/src/answers/report";
import { engine } from "../../server/src/guide/engine";
import { guideText } from "../../server/src/guide/guide";
import { newSkillText, skillNameFault } from "../../server/src/guide/new-skill";
import { linkGuide } from "../../server/src/guide/pointer";
import { PLATFORMS } from "../../server/src/platforms";
import { readQuestions } from "../../server/src/read/read-questions";
import { found, run } from "../support/cli";
import { folderWith } from "../support/folder";

const frontMatterOf = (text) => parse(text.split("---\n")[1]);

describe("the agent guide", () => {
  const guide = guideText();

  it("has an engine of at most 120 lines", () => {
    assert.ok(engine().split("\n").length <= 120, `${engine().split("\n").length} lines`);
  });

  it("gives the call for every tool that the preview knows", () => {
    const tools = Object.values(PLATFORMS).flatMap(({ tool }) => tool ?? []);
    assert.ok(tools.length >= 5);
    for (const { name, recipe } of tools) {
      for (const text of [name, recipe.query, recipe.gather]) assert.ok(guide.includes(text), text);
    }
  });

  it("keeps Codex's turn open, since its picker goes when the turn ends", () => {
    const entry = /^- \*\*Codex\*\*.*(\n {2}.*)+/m.exec(guide)[0];
    assert.match(entry, /Call `sleep` until/);
    assert.doesNotMatch(guide, /end your turn after/);
  });

  it("names every mark that a payload can hold", () => {
    const answers = [{ key: "K", value: "a|b\nc", source: "defaulted", isInstruction: true }] as const;
    const payloads = [
      payloadOf({ status: "complete", answers, waiting: null }),
      payloadOf({ status: "awaiting_input", answers, waiting: { key: "Q", question: "Q?" } }),
    ];
    const marks = new Set(payloads.join().match(/\[.*?\]|&#\d+;/g));
    assert.equal(marks.size, 6);
    for (const mark of marks) assert.ok(engine().includes(mark), mark);
  });

  it("holds nothing that an agent strips, replaces or runs", () => {
    assert.doesNotMatch(guide, /\$[\w{]|!`| @\w/);
    assert.doesNotMatch(guide.replace(/^(`{3,})[^]*?^\1$/gm, ""), /<!--/);
  });

  it("has a self-test of five questions, and no other question", () => {
    assert.deepEqual(
      readQuestions(guide).sets.map(({ form, questions }) => [form, questions.length]),
      [["widget", 5]],
    );
  });

  it("passes check wherever it is put", () => {
    const folder = folderWith({ "asking-questions/SKILL.md": guide, "AGENTS.md": guide, "GEMINI.md": guide });
    assert.deepEqual(found(folder), []);
    assert.equal(frontMatterOf(guide).name, "asking-questions");
  });

  it("applies a default only where nobody answers", () => {
    assert.match(guide, /Unticking every option,\s+or picking "None of the above", \*\*is an answer\*\*/);
  });

  it("is known and updated in the form that release 0.1.0 stored", () => {
    const stored = readFileSync("test/guide/released/asking-questions-1.md", "utf8");
    const path = "s/references/asking-questions.md";
    const folder = folderWith({ "s/SKILL.md": linkGuide(newSkillText("s")), [path]: stored });
    assert.notEqual(stored, guide);
    assert.deepEqual(found(folder), []);
    assert.match(run(folder, ["init", "s"]).stdout, /Updated/);
    assert.equal(readFileSync(join(folder, path), "utf8"), guide);
  });

  it("is current in examples/", () => {
    for (const name of ["ship-service", "set-up-service"]) {
      assert.equal(readFileSync(`examples/${name}/references/asking-questions.md`, "utf8"), guide);
    }
    assert.deepEqual(found("examples"), []);
  });
});

describe("a new skill", () => {
  it("has a block, and passes check", () => {
    const text = linkGuide(newSkillText("release-notes"));
    assert.equal(readQuestions(text).sets[0].form, "query");
    const folder = folderWith({ "release-notes/SKILL.md": text });
    run(folder, ["init", "release-notes"]);
    assert.deepEqual(found(folder), []);
  });

  it("keeps a name that YAML would take for a number or a truth", () => {
    for (const name of ["2048", "true", "1e3"]) assert.equal(frontMatterOf(newSkillText(name)).name, name);
  });

  it("refuses a name that the skill format does", () => {
    for (const name of ["", "Release", "a b", "../a", "a--b", "a".repeat(65)]) assert.ok(skillNameFault(name), name);
  });
});
