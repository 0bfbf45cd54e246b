import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { listFiles, PackageManager } from "@vscode/vsce";
import manifest from "../../package.json";
import { folderWith } from "../support/folder";
import { startServer } from "../support/lsp";
import { BAD_DEFAULT, codesOf } from "../support/samples";

describe("the .vsix", () => {
  it("is under 1.5 MB", () => {
    assert.ok(statSync("skill-questions.vsix").size < 1_500_000);
  });

  it("holds the whole server and every file that the manifest and the README name, and no source", async () => {
    const files = await listFiles({ packageManager: PackageManager.None });
    const named = `${JSON.stringify([manifest.main, manifest.browser, manifest.icon, manifest.contributes])} ${readFileSync("README.md")}`;
    const wanted = named.match(/(dist|docs|media|syntaxes)\/[\w./-]+\.(js|json|png|md)\b/g);
    const parts = readdirSync("dist").flatMap((name) => (/^server.*\.js$/.test(name) ? `dist/${name}` : []));
    assert.deepEqual(
      [...wanted, ...parts].filter((path) => !files.includes(path)),
      [],
    );
    assert.deepEqual(
      files.filter((path) => /\.(tsx?|map|mjs)$|^(test|node_modules)\/|^dist\/cli/.test(path)),
      [],
    );
  });

  it("describes each setting", () => {
    for (const [name, setting] of Object.entries(manifest.contributes.configuration.properties)) {
      assert.ok(setting.description ?? setting.markdownDescription, name);
    }
  });
});

describe("the npm package, installed outside the checkout", function () {
  this.timeout(120_000);
  let folder, command;

  before(() => {
    // Its config and its escape need the libraries that load late.
    const files = { ".skill-questions.json": '{ "ignore": ["b.md"] }', ".gitignore": "c.md" };
    folder = folderWith({ ...files, "package.json": "{}", "a.md": BAD_DEFAULT.replace("SQLite", '"SQLite \\u65e5"') });
    const npm = (cwd, ...args) => execFileSync("npm", [...args, "--ignore-scripts", "--loglevel=error"], { cwd });
    npm(".", "pack", "--pack-destination", folder);
    npm(folder, "install", "--offline", "--no-audit", `./skill-questions-${manifest.version}.tgz`);
    command = join(folder, "node_modules/.bin/skill-questions");
  });

  it("checks and renders", () => {
    const run = (...args) => spawnSync(command, args, { cwd: folder, encoding: "utf8" });
    assert.match(run("check").stdout, /^a\.md:11:10: error/);
    assert.match(run("render", "a.md").stdout, /SQLite 日/);
  });

  it("serves LSP, with links to a reference that it ships", async () => {
    const server = await startServer({ args: [command, "lsp", "--stdio"] });
    const diagnostics = await server.open("untitled:a", BAD_DEFAULT);
    await server.stop();
    assert.deepEqual(codesOf(diagnostics), ["invalid-default"]);
    assert.ok(existsSync(new URL(diagnostics[0].codeDescription.href)));
  });
});

describe("the lock file", () => {
  it("names no download address", () => {
    assert.doesNotMatch(readFileSync("package-lock.json", "utf8"), /"resolved"/);
  });
});
