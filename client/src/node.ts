// The extension where it has Node: the server is a process of its own.
import { fork } from "node:child_process";
import { once } from "node:events";
import type * as vscode from "vscode";
import { StreamMessageReader, StreamMessageWriter } from "vscode-languageclient/node";
import { activateWith } from "./extension";

export { deactivate } from "./extension";

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, (log) => {
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: "1", ELECTRON_NO_ASAR: "1" };
    const child = fork(context.asAbsolutePath("dist/server.js"), ["--stdio"], { env, execArgv: [], silent: true });
    const closed = once(child, "close").catch((error: unknown) => log(String(error)));
    const { stdin, stdout, stderr } = child;
    if (!stdin || !stdout) throw new Error("The system has no room for another process.");
    stderr?.setEncoding("utf8").on("data", log);
    return {
      reader: new StreamMessageReader(stdout),
      writer: new StreamMessageWriter(stdin),
      async end() {
        child.kill("SIGKILL");
        await closed;
      },
    };
  });
}
