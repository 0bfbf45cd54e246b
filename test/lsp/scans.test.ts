import assert from "node:assert/strict";
import { join } from "node:path";
import { folderWith, writeFiles } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { BAD_DEFAULT, GOOD, NO_DEFAULT, codesOf } from "../support/samples";
import { until } from "../support/until";

const CONFIG = ".skill-questions.json";

describe("a change of config", () => {
  let server, folder;
  afterEach(() => server.stop());
  const shows = (name, codes) =>
    until(() => assert.deepEqual(codesOf(server.shown.get(uriOf(folder, name)) ?? []), codes), 10_000);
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
    const watched = () =>
      server.heard
        .flatMap(({ params }) => params?.registrations?.[0].registerOptions.watchers ?? [])
        .map(({ globPattern }) => `${globPattern.baseUri}/${globPattern.pattern}`);
    await until(() => assert.ok(watched().includes(uriOf(folder, CONFIG))), 10_000);
    await configure({ rules: { "missing-default": "off" } });
    await shows("skills/a.md", []);
  });
});
