// The server as a browser runs it, with no disk, over standard input and output.
import { setImmediate as nextTurn } from "node:timers/promises";
import { createConnection } from "vscode-languageserver/node";
import { serve } from "../../server/src/lsp/server";

serve((options) => createConnection(process.stdin, process.stdout, options), { nextTurn, reference: "docs/rules.md" });
