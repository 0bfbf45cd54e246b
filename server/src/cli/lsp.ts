import { createRequire } from "node:module";
import { type Command, EXIT, UsageError } from "./command";

export const lsp: Command = {
  help: `Run the language server, for any editor that speaks LSP.

Usage: skill-questions lsp [--stdio]

  --stdio   Talk over standard input and output, which is also the default`,
  // Some editors add their own process id, which the server watches.
  flags: { stdio: { type: "boolean" }, clientProcessId: { type: "string" } },

  run({ positionals: [extra] }) {
    if (extra !== undefined) throw new UsageError(`lsp takes no "${extra}".`);
    // The server is its own bundle beside this one, so the other commands never pay for loading it.
    createRequire(__filename)("./server.js");
    return EXIT.fine;
  },
};
