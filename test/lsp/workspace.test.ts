import assert from "node:assert/strict";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CancellationTokenSource } from "vscode-languageserver/node";
import { guideText } from "../../server/src/guide/guide";
import { folderWith, writeFiles } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { BAD_DEFAULT, FRONT_MATTER, GOOD, NO_DEFAULT, codesOf } from "../support/samples";
import { until } from "../support/until";

const CONFIG = ".skill-questions.json";

describe("the workspace over stdio", () => {
  let server, folder;
  const start = async (files, settings) => {
    server = await startServer({ folders: [(folder = folderWith(files))], settings });
  };
  const shows = (name, codes) =>
    until(() => assert.deepEqual(codesOf(server.shown.get(uriOf(folder, name)) ?? []), codes), 10_000);
  const saved = (files) => {
    writeFiles(folder, files);
    return server.changedOnDisk(...Object.keys(files).map((name) => uriOf(folder, name)));
  };
  const checkAll = (...rest) => server.connection.sendRequest("skillQuestions/checkWorkspace", {}, ...rest);
  afterEach(() => server.stop());

  it("checks every file on request, in dot folders too", async () => {
    await start({
      ".claude/a.md": BAD_DEFAULT,
      "b.md": NO_DEFAULT,
      "c.md": "Plain.",
      "node_modules/d.md": BAD_DEFAULT,
    });
    assert.deepEqual(await checkAll(), { files: 3, questions: 2, errors: 1, warnings: 1, skipped: [] });
    await shows(".claude/a.md", ["invalid-default"]);
    await shows("b.md", ["missing-default"]);
  });

  it("stops a check that is cancelled", async () => {
    await start(Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`${index}.md`, BAD_DEFAULT])));
    const source = new CancellationTokenSource();
    const summary = checkAll(source.token);
    source.cancel();
    assert.ok((await summary).files < 2000);
  });

  it("keeps closed files current, and a deleted or renamed file takes its diagnostics with it", async () => {
    await start({ "a/one.md": BAD_DEFAULT, "two.md": GOOD }, { checkWorkspace: true });
    await shows("a/one.md", ["invalid-default"]);
    await saved({ "two.md": NO_DEFAULT });
    await shows("two.md", ["missing-default"]);

    renameSync(join(folder, "a"), join(folder, "b"));
    rmSync(join(folder, "two.md"));
    await server.changedOnDisk(...["a", "b", "two.md"].map((name) => uriOf(folder, name)));
    await shows("a/one.md", []);
    await shows("b/one.md", ["invalid-default"]);
    await shows("two.md", []);
  });

  it("clears an open file that is deleted", async () => {
    await start({ "a.md": BAD_DEFAULT });
    await server.open(uriOf(folder, "a.md"), BAD_DEFAULT);
    rmSync(join(folder, "a.md"));
    await server.changedOnDisk(uriOf(folder, "a.md"));
    await shows("a.md", []);
  });

  it("lets unsaved text win over the disk, until the file closes", async () => {
    await start({ "a.md": BAD_DEFAULT }, { checkWorkspace: true });
    await shows("a.md", ["invalid-default"]);
    await server.open(uriOf(folder, "a.md"), GOOD);
    await checkAll();
    await shows("a.md", []);
    await server.close(uriOf(folder, "a.md"));
    await shows("a.md", ["invalid-default"]);
  });

  it("takes the editor's settings until a config file is saved, and then only the file's", async () => {
    await start({}, { rules: { "missing-default": "error" } });
    const uri = uriOf(folder, "a.md");
    assert.equal((await server.open(uri, NO_DEFAULT))[0].severity, 1);
    await saved({ [CONFIG]: "{}" });
    await until(() => assert.equal(server.shown.get(uri)[0].severity, 2));
    await saved({ [CONFIG]: '{ "rules": { "missing-default": "off" } }' });
    await shows("a.md", []);
  });

  it("gives each root of a workspace its own settings", async () => {
    const [quiet, loud] = [folderWith(), folderWith()];
    const settings = ({ scopeUri }) => (scopeUri === uriOf(quiet) ? { rules: { "missing-default": "off" } } : {});
    server = await startServer({ folders: [quiet, loud], settings });
    assert.deepEqual(await server.open(uriOf(quiet, "a.md"), NO_DEFAULT), []);
    assert.deepEqual(codesOf(await server.open(uriOf(loud, "a.md"), NO_DEFAULT)), ["missing-default"]);
  });

  it("marks a fault in the config file, goes on checking, and takes the mark back", async () => {
    await start({ [CONFIG]: '{\n  "rules": { "mising-default": "off" }\n}' });
    assert.deepEqual(codesOf(await server.open(uriOf(folder, "a.md"), BAD_DEFAULT)), ["invalid-default"]);
    const [fault] = server.shown.get(uriOf(folder, CONFIG));
    assert.deepEqual(fault.range.start, { line: 1, character: 13 });
    assert.match(fault.message, /Did you mean "missing-default"/);
    await saved({ [CONFIG]: "{}" });
    await shows(CONFIG, []);
  });

  it("rechecks a skill's other files as its SKILL.md is typed in", async () => {
    await start({ "s/SKILL.md": FRONT_MATTER });
    assert.deepEqual(codesOf(await server.open(uriOf(folder, "s/steps/a.md"), GOOD)), ["missing-guide"]);
    await server.open(uriOf(folder, "s/SKILL.md"), FRONT_MATTER);
    await server.change(uriOf(folder, "s/SKILL.md"), { text: `${FRONT_MATTER}Read asking-questions first.\n` });
    await shows("s/steps/a.md", []);
  });

  it("lists the files that have questions, but not each skill's copy of the guide", async () => {
    await start({ "a.md": GOOD, "b.md": "Plain.", "references/asking-questions.md": guideText() });
    const files = await server.connection.sendRequest("skillQuestions/index");
    assert.deepEqual(
      files.map(({ uri }) => uri),
      [uriOf(folder, "a.md")],
    );
  });
});
