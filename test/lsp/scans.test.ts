import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { guideText } from "../../server/src/guide/guide";
import { GUIDE_PATH, GUIDE_LINK } from "../../server/src/guide/pointer";
import { folderWith, writeFiles } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { BAD_DEFAULT, FRONT_MATTER, GOOD, NO_DEFAULT, codesOf } from "../support/samples";
import { until } from "../support/until";

const CONFIG = ".skill-questions.json";

let server, folder;
const shows = (name, codes) =>
  until(() => assert.deepEqual(codesOf(server.shown.get(uriOf(folder, name)) ?? []), codes), 10_000);
const watched = () =>
  server.heard
    .flatMap(({ params }) => params?.registrations?.[0].registerOptions.watchers ?? [])
    .map(({ globPattern }) => `${globPattern.baseUri}/${globPattern.pattern}`);

describe("a change of config", () => {
  afterEach(() => server.stop());
  const configure = (config) => {
    writeFiles(folder, { [CONFIG]: JSON.stringify(config) });
    return server.changedOnDisk(uriOf(folder, CONFIG));
  };

  it("publishes only the files whose results it changes, however often it is reported", async () => {
    const others = Array.from({ length: 100 }, (_, index) => [`${index}.md`, index % 2 ? BAD_DEFAULT : GOOD]);
    folder = folderWith({ ...Object.fromEntries(others), "z.md": NO_DEFAULT });
    server = await startServer({ folders: [folder], settings: { checkWorkspace: true } });
    await shows("z.md", ["missing-default"]);
    assert.equal(server.publishes, 51);
    await configure({ rules: { "missing-default": "off" } });
    for (let times = 0; times < 3; times++) await server.changedOnDisk(uriOf(folder, CONFIG));
    await shows("z.md", []);
    await server.connection.sendRequest("skillQuestions/index");
    assert.equal(server.publishes, 52);
  });

  it("brings faults back when an ignore is taken back", async () => {
    folder = folderWith({ "drafts/a.md": BAD_DEFAULT });
    server = await startServer({ folders: [folder] });
    await server.connection.sendRequest("skillQuestions/checkWorkspace", {});
    await shows("drafts/a.md", ["invalid-default"]);
    await configure({ ignore: ["drafts"] });
    await shows("drafts/a.md", []);
    await configure({});
    await shows("drafts/a.md", ["invalid-default"]);
  });

  it("is watched for above the opened folder", async () => {
    folder = folderWith({ "skills/a.md": NO_DEFAULT });
    server = await startServer({ folders: [join(folder, "skills")] });
    await server.open(uriOf(folder, "skills/a.md"), NO_DEFAULT);
    await until(() => assert.ok(watched().includes(uriOf(folder, CONFIG))), 10_000);
    await configure({ rules: { "missing-default": "off" } });
    await shows("skills/a.md", []);
  });
});

describe("the closed files of a checked workspace", () => {
  afterEach(() => server.stop());
  const start = async (files) => {
    server = await startServer({ folders: [(folder = folderWith(files))], settings: { checkWorkspace: true } });
  };
  const index = () => server.connection.sendRequest("skillQuestions/index");
  const removeFolder = () =>
    server.connection.sendNotification("workspace/didChangeWorkspaceFolders", {
      event: { added: [], removed: [{ uri: uriOf(folder), name: "" }] },
    });

  it("follow the guide that they link, as it comes and goes", async () => {
    await start({ "s/SKILL.md": `${FRONT_MATTER}${GUIDE_LINK}\n\n${GOOD}` });
    await shows("s/SKILL.md", ["missing-guide"]);
    writeFiles(folder, { [`s/${GUIDE_PATH}`]: guideText() });
    await server.changedOnDisk(uriOf(folder, "s", GUIDE_PATH));
    await shows("s/SKILL.md", []);
    rmSync(join(folder, "s/references"), { recursive: true });
    await server.changedOnDisk(uriOf(folder, "s/references"));
    await shows("s/SKILL.md", ["missing-guide"]);
  });

  it("forget the unsaved text of a SKILL.md that is closed", async () => {
    await start({ "s/SKILL.md": FRONT_MATTER, "s/a.md": GOOD });
    await shows("s/a.md", ["missing-guide"]);
    await server.open(uriOf(folder, "s/SKILL.md"), `${FRONT_MATTER}Read asking-questions first.\n`);
    await server.changedOnDisk(uriOf(folder, "s/a.md"));
    await shows("s/a.md", []);
    await server.close(uriOf(folder, "s/SKILL.md"));
    await shows("s/a.md", ["missing-guide"]);
  });

  it("give way to the same file, opened under another spelling", async () => {
    await start({ "a@b.md": BAD_DEFAULT });
    await shows("a@b.md", ["invalid-default"]);
    const spelled = `${uriOf(folder)}/a@b.md`;
    await server.open(spelled, GOOD);
    await shows("a@b.md", []);
    await server.close(spelled);
    await shows("a@b.md", ["invalid-default"]);
  });

  it("follow a change that is reported beside a malformed address", async () => {
    await start({ "a.md": BAD_DEFAULT });
    await shows("a.md", ["invalid-default"]);
    writeFiles(folder, { "a.md": GOOD });
    await server.changedOnDisk("memfs:////a.md", uriOf(folder, "a.md"));
    await shows("a.md", []);
  });

  it("leave the list with the last folder", async () => {
    await start({ "a.md": GOOD });
    assert.equal((await index()).length, 1);
    server.heard.length = 0;
    await removeFolder();
    await until(() => assert.ok(server.heard.some(({ method }) => method === "skillQuestions/indexChanged")), 10_000);
    assert.deepEqual(await index(), []);
  });

  it("are neither shown nor watched once their folder is removed during a scan", async () => {
    await start(Object.fromEntries(Array.from({ length: 500 }, (_, name) => [`${name}/a.md`, BAD_DEFAULT])));
    await server.published(uriOf(folder, "0/a.md"));
    await removeFolder();
    await until(async () => assert.deepEqual([await index(), [...server.shown.values()].flat()], [[], []]), 20_000);
    assert.deepEqual(
      watched().filter((glob) => glob.startsWith(`${uriOf(folder)}/`)),
      [],
    );
  });
});
