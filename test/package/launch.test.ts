import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/folder";
import { startServer } from "../support/lsp";
import { BAD_DEFAULT, codesOf } from "../support/samples";

describe("V8's stored code", () => {
  let folder;
  const storeOf = (name) => join(folder, `dist/lib/${name}.${process.versions.v8}.cache`);
  const check = () => spawnSync(process.execPath, ["dist/cli.js", "check"], { cwd: folder, encoding: "utf8" }).stdout;

  beforeEach(() => {
    folder = folderWith({ "a.md": BAD_DEFAULT });
    cpSync("dist", join(folder, "dist"), { recursive: true, filter: (path) => !path.includes(".cache") });
  });

  it("is written by the first check, and used by the next", () => {
    const first = check();
    const { ino } = statSync(storeOf("cli"));
    assert.equal(check(), first);
    assert.equal(statSync(storeOf("cli")).ino, ino);
  });

  it("is written by the first server, and used by the next", async () => {
    const stores = [];
    for (const uri of ["untitled:first", "untitled:second"]) {
      const server = await startServer({ args: [join(folder, "dist/server.js"), "--stdio"] });
      assert.deepEqual(codesOf(await server.open(uri, BAD_DEFAULT)), ["invalid-default"]);
      await server.stop();
      stores.push(statSync(storeOf("server")).ino);
    }
    assert.equal(stores[0], stores[1]);
  });

  it("is not used for another build of the same length", () => {
    check();
    const bundle = join(folder, "dist/lib/cli.js");
    writeFileSync(bundle, readFileSync(bundle, "utf8").replaceAll("Checked ", "Counted ").replace(/.$/, "x"));
    assert.match(check(), /^Counted 1 question/m);
  });

  it("is done without, when it is cut short or cannot be written", () => {
    const first = check();
    writeFileSync(storeOf("cli"), readFileSync(storeOf("cli")).subarray(0, 5000));
    assert.equal(check(), first);
    mkdirSync(storeOf("server"));
    return startServer({ args: [join(folder, "dist/server.js"), "--stdio"] }).then(async (server) => {
      assert.deepEqual(codesOf(await server.open("untitled:a", BAD_DEFAULT)), ["invalid-default"]);
      await server.stop();
    });
  });
});
