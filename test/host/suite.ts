// Runs inside the extension host.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Mocha from "mocha";
import * as vscode from "vscode";

export async function run() {
  const mocha = new Mocha({ timeout: 120_000, color: false });
  mocha.suite.emit("pre-require", globalThis, "", mocha);
  require("./in-editor");
  const { failures, stats } = await new Promise((resolve) => {
    const runner = mocha.run(() => resolve(runner));
  });
  if (failures > 0 || stats.passes === 0) throw new Error(`${failures} failed, and ${stats.passes} passed.`);
  writeFileSync(join(vscode.workspace.workspaceFolders[0].uri.fsPath, "finished"), "");
}
