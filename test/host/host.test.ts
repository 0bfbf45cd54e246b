import assert from "node:assert/strict";
import { chmodSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { runTests } from "@vscode/test-electron";
import { buildSync } from "esbuild";
import { installCodeServer } from "../../scripts/code-server";
import { desktopExecutable } from "../../scripts/programs";
import { folderWith, writeFiles } from "../support/folder";
import { FILES } from "./files";

describe("the extension in VS Code's extension host", () => {
  it("passes suite.ts", async function () {
    this.timeout(15 * 60_000);
    const workspace = folderWith(FILES);
    // The suite is inside the extension's folder, so that `vscode` there is the extension's own.
    const suite = resolve("test-results/host/suite.js");
    const external = ["vscode", "mocha"];
    buildSync({ entryPoints: [join(__dirname, "suite.ts")], bundle: true, platform: "node", external, outfile: suite });

    await runTests({
      vscodeExecutablePath: desktopExecutable() ?? codeServerAsExecutable(),
      extensionDevelopmentPath: resolve("."),
      extensionTestsPath: suite,
      launchArgs: [workspace, "--disable-extensions", `--user-data-dir=${folderWith()}`],
    });
    // An extension host that dies in the middle also gives status 0.
    assert.ok(existsSync(join(workspace, "finished")), "the suite did not reach its end");
  });
});

function codeServerAsExecutable() {
  installCodeServer();
  const folder = folderWith();
  const command = [process.execPath, "--require", require.resolve("tsx/cjs"), join(__dirname, "code-server-main.ts")];
  writeFiles(folder, { code: `#!/bin/sh\nexec ${command.map((word) => `'${word}'`).join(" ")} "$@"\n` });
  chmodSync(join(folder, "code"), 0o755);
  return join(folder, "code");
}
