import assert from "node:assert/strict";
import { readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { limitExceeded } from "../../server/src/rules/limit-exceeded";
import { found, run } from "../support/cli";
import { folderWith, writeFiles } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { BAD_DEFAULT, GOOD, NO_DEFAULT, SECOND_AS_DEFAULT, codesOf } from "../support/samples";
import { until } from "../support/until";

const BASELINE = ["--baseline", "known.json"];
const OTHER_BAD_DEFAULT = BAD_DEFAULT.replace("Which database?", "Which store?");

const VERSION_1 = `{
  "version": 1,
  "files": {
    "a.md": [
      {
        "rule": "invalid-default",
        "severity": "error",
        "question": "Which database?",
        "text": "7",
        "count": 1
      }
    ]
  }
}
`;

function updated(files) {
  const folder = folderWith(files);
  assert.equal(run(folder, ["check", ...BASELINE, "--update-baseline"]).status, 0);
  return folder;
}
const written = (folder) => readFileSync(join(folder, "known.json"), "utf8");
const filesIn = (folder) => Object.keys(JSON.parse(written(folder)).files);

describe("a baseline", () => {
  it("is written as version 1, without infos", () => {
    assert.equal(written(updated({ "a.md": BAD_DEFAULT, "b.md": SECOND_AS_DEFAULT })), VERSION_1);
  });

  it("of version 1 passes its faults, and counts them", () => {
    const { status, stdout } = run(folderWith({ "a.md": BAD_DEFAULT, "known.json": VERSION_1 }), [
      "check",
      ...BASELINE,
    ]);
    assert.equal(
      stdout,
      "Checked 1 question in 1 file: 0 errors, 0 warnings, 0 infos. The baseline passes 1 known fault.\n",
    );
    assert.equal(status, 0);
  });

  it("survives moved lines, a new container, other line ends and a byte-order mark", () => {
    const moved = `\uFEFF# New\n\n${GOOD}\n${BAD_DEFAULT.replace(/^/gm, "> ")}`.replaceAll("\n", "\r\n");
    const folder = folderWith({ "a.md": moved, "known.json": `\uFEFF${VERSION_1.replaceAll("\n", "\r\n")}` });
    assert.deepEqual(found(folder, ...BASELINE), []);
  });

  for (const [name, text, line] of [
    ["a new fault above a known one", `${OTHER_BAD_DEFAULT}\n${BAD_DEFAULT}`, 11],
    ["a new fault in place of a known one", OTHER_BAD_DEFAULT, 11],
    ["a second copy of a known one", `${BAD_DEFAULT}\n${BAD_DEFAULT}`, 24],
  ]) {
    it(`fails ${name}`, () => {
      const { status, stdout } = run(folderWith({ "a.md": text, "known.json": VERSION_1 }), ["check", ...BASELINE]);
      assert.deepEqual(stdout.match(/^a\.md:\d+/gm), [`a.md:${line}`]);
      assert.equal(status, 1);
    });
  }

  it("finds a new fault behind more known ones than a file shows", () => {
    const many = `${BAD_DEFAULT}\n`.repeat(1100);
    const folder = updated({ "a.md": many });
    writeFiles(folder, { "a.md": many + OTHER_BAD_DEFAULT });
    assert.deepEqual(found(folder, ...BASELINE), ["a.md invalid-default"]);
  });

  it("says when a known fault has been mended", () => {
    const { stdout } = run(folderWith({ "a.md": "Plain.", "known.json": VERSION_1 }), ["check", ...BASELINE]);
    assert.match(stdout, /1 fault in the baseline is gone: run --update-baseline\.\n$/);
  });

  it("says so too when a file with known faults has been renamed", () => {
    const folder = updated({ "a.md": BAD_DEFAULT });
    renameSync(join(folder, "a.md"), join(folder, "b.md"));
    assert.match(run(folder, ["check", ...BASELINE]).stdout, /1 error,.* 1 fault in the baseline is gone/);
  });

  it("does not pass a limit, behind which no new fault is seen", () => {
    const folder = updated({ "a.md": limitExceeded.example.text });
    assert.deepEqual(found(folder, ...BASELINE), ["a.md limit-exceeded"]);
  });

  it("holds for a file, or for itself, when reached through a link", () => {
    const folder = updated({ "skills/a.md": BAD_DEFAULT });
    const link = join(folderWith(), "link");
    symlinkSync(folder, link, "junction");
    symlinkSync(join(folder, "skills"), join(folder, ".claude"), "junction");
    assert.deepEqual(found(folder, "--baseline", join(link, "known.json")), []);
    assert.deepEqual(found(folder, ".claude/a.md", ...BASELINE), []);
  });

  it("keeps the name of a link that leads out of its folder", () => {
    const folder = folderWith();
    symlinkSync(folderWith({ "a.md": BAD_DEFAULT }), join(folder, "shared"), "junction");
    run(folder, ["check", ...BASELINE, "--update-baseline"]);
    assert.deepEqual([filesIn(folder), found(folder, ...BASELINE)], [["shared/a.md"], []]);
  });

  it("says why an update leaves out the faults under a nested config", () => {
    const folder = folderWith({
      ".skill-questions.json": '{ "baseline": "known.json" }',
      "a.md": BAD_DEFAULT,
      "s/.skill-questions.json": "{}",
      "s/b.md": BAD_DEFAULT,
      "s/good.md": GOOD,
    });
    const { status, stderr } = run(folder, ["check", "--update-baseline"]);
    assert.equal(
      stderr,
      "skill-questions: s/b.md: Its faults are in no baseline: the config for its folder names none.\n",
    );
    assert.deepEqual([status, filesIn(folder)], [1, ["a.md"]]);
  });

  it("holds from any folder", () => {
    const folder = updated({ "a/one.md": BAD_DEFAULT, "b/two.md": NO_DEFAULT });
    assert.deepEqual(found(join(folder, "a"), "..", "--baseline", "../known.json"), []);
  });

  it("keeps the entries of files that an update does not check, unless they are gone", () => {
    const folder = updated({ "d.md": BAD_DEFAULT, "c.md": BAD_DEFAULT, "b.md": BAD_DEFAULT });
    rmSync(join(folder, "d.md"));
    writeFiles(folder, { "a.md": NO_DEFAULT, "b.md": GOOD });
    run(folder, ["check", "b.md", "a.md", ...BASELINE, "--update-baseline"]);
    assert.deepEqual(filesIn(folder), ["a.md", "c.md"]);
  });

  for (const [name, files, args, message] of [
    ["is missing", {}, BASELINE, /known\.json.*no such file/],
    ["has a merge conflict", { "known.json": `<<<<<<<\n${VERSION_1}` }, BASELINE, /merge conflict/],
    ["is of a later version", { "known.json": '{ "version": 2 }' }, BASELINE, /version 2/],
    ["is another file", { "known.json": "{}" }, [...BASELINE, "--update-baseline"], /not a baseline/],
    ["is not named", {}, ["--update-baseline"], /needs --baseline/],
  ]) {
    it(`stops the run if it ${name}`, () => {
      const folder = folderWith({ "a.md": GOOD, ...files });
      const { status, stderr } = run(folder, ["check", ...args]);
      assert.match(stderr, message);
      assert.equal(status, 2);
      if ("known.json" in files) assert.equal(written(folder), files["known.json"]);
    });
  }

  it("that the config names is written with no flag, and the editor follows it", async () => {
    const folder = folderWith({ "s/.skill-questions.json": '{ "baseline": "../known.json" }', "s/a.md": BAD_DEFAULT });
    run(folder, ["check", "--update-baseline"]);
    assert.deepEqual([filesIn(folder), found(folder)], [["s/a.md"], []]);

    const server = await startServer({ folders: [folder] });
    try {
      const uri = uriOf(folder, "s/a.md");
      assert.deepEqual(codesOf(await server.open(uri, `${NO_DEFAULT}\n${BAD_DEFAULT}`)), ["missing-default"]);
      writeFiles(folder, { "known.json": "Broken" });
      await server.changedOnDisk(uriOf(folder, "known.json"));
      await until(
        () => assert.deepEqual(codesOf(server.shown.get(uri)), ["missing-default", "invalid-default"]),
        10_000,
      );
      assert.match(server.heard.find(({ method }) => method === "window/showMessage").params.message, /known\.json/);
    } finally {
      await server.stop();
    }
  });
});
