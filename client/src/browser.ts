// The extension in a browser, as on github.dev: the server is a web worker.
import * as vscode from "vscode";
import { BrowserMessageReader, BrowserMessageWriter } from "vscode-languageclient/browser";
import { activateWith } from "./extension";

export { deactivate } from "./extension";

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, async () => {
    // Read through the editor, since a worker cannot load the address of an extension that is installed remotely.
    const script = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, "dist/web/server.js"));
    const address = URL.createObjectURL(new Blob([script.slice()], { type: "text/javascript" }));
    const worker = new Worker(address, { name: "Skill Questions" });
    return {
      reader: new BrowserMessageReader(worker),
      writer: new BrowserMessageWriter(worker),
      end() {
        worker.terminate();
        URL.revokeObjectURL(address);
      },
    };
  });
}
