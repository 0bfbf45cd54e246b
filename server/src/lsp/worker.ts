// The server as a web worker. It has no disk, so it sees every file through the editor.
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from "vscode-languageserver/browser";
import { serve } from "./server";

const scope = self as unknown as Worker;
serve((options) => createConnection(new BrowserMessageReader(scope), new BrowserMessageWriter(scope), options), {
  // A browser would hold back a chain of timers by 4 ms each.
  nextTurn: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    }),
  reference: "docs/rules.md",
});
