// The extension in a browser, as on github.dev: the server is a web worker.
import * as vscode from "vscode";
import { BrowserMessageReader, BrowserMessageWriter } from "vscode-languageclient/browser";
import { activateWith } from "./extension";

export { deactivate } from "./extension";

export function activate(context: vscode.ExtensionContext): void {
  activateWith(context, () => {
    const worker = new Worker(vscode.Uri.joinPath(context.extensionUri, "dist/web/server.js").toString(true), {
      name: "Skill Questions",
    });
    return {
      reader: new BrowserMessageReader(worker),
      writer: new BrowserMessageWriter(worker),
      end: () => worker.terminate(),
    };
  });
}
