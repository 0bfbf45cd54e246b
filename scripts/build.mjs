// Bundles the four programs into dist/. Names given as arguments build only those.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { noticesFor } from "./notices.mjs";

const node = {
  platform: "node",
  target: "node18",
  format: "cjs",
  mainFields: ["module", "main"],
  // Only commonmark's block parser runs, and its entity tables would slow every start.
  alias: { entities: "./server/src/read/markdown/no-entities.ts" },
};

const PROGRAMS = {
  extension: { ...node, entryPoints: { extension: "client/src/extension.ts" }, external: ["vscode"] },
  webview: { entryPoints: { webview: "client/src/webview/main.tsx" }, target: "chrome114", format: "iife" },
  server: { ...node, entryPoints: { server: "server/src/lsp/main.ts" } },
  cli: { ...node, entryPoints: { cli: "server/src/cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PROGRAMS));
if (unknown) throw new Error(`No program "${unknown}". There are: ${Object.keys(PROGRAMS).join(", ")}.`);

const results = await Promise.all(
  (asked.length > 0 ? asked : Object.keys(PROGRAMS)).map((name) =>
    build({ bundle: true, minify: true, outdir: "dist", logLevel: "warning", metafile: true, ...PROGRAMS[name] }),
  ),
);
if (asked.length === 0) writeFileSync("dist/NOTICES.txt", noticesFor(results.map(({ metafile }) => metafile)));
