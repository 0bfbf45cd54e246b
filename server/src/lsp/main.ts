// The server as a Node process.
import { setImmediate as nextTurn } from "node:timers/promises";
import lsp = require("vscode-languageserver/node");
import { absolute } from "../node/disk";
import { diskWithGit } from "../node/git";
import { serve } from "./server";
import { uriOf } from "./uris";

const transportNamed = process.argv.some((argument) => /^--(node-ipc|socket|pipe)\b/.test(argument));
serve(
  (options) =>
    transportNamed ? lsp.createConnection(options) : lsp.createConnection(process.stdin, process.stdout, options),
  { disk: diskWithGit, nextTurn, reference: uriOf(absolute(`${__dirname}/../docs/rules.md`)) },
);

// The editor has gone, and there is nobody left to tell.
process.stdout.on("error", () => process.exit(0));
