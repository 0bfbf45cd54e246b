// Bundles the programs into dist/. With --watch it does so at each change, unminified and with source maps.
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { build, context } from "esbuild";
import { LATE_LIBRARIES, lateLoading } from "./late-loading.mjs";
import { noticesFor } from "./notices.mjs";

/** @typedef {import("esbuild").BuildOptions} BuildOptions */

/** @type {BuildOptions} */
const node = { platform: "node", target: "node18", format: "cjs", mainFields: ["module", "main"] };
/** @type {BuildOptions} */
const browser = { target: "chrome114", format: "iife", mainFields: ["browser", "module", "main"] };
const core = { ...node, plugins: [lateLoading] };

/** @type {BuildOptions[]} */
const PROGRAMS = [
  { ...node, entryPoints: { extension: "client/src/node.ts" }, external: ["vscode"] },
  { ...browser, entryPoints: { "web/extension": "client/src/browser.ts" }, external: ["vscode"], format: "cjs" },
  { ...browser, entryPoints: { "web/server": "server/src/lsp/worker.ts" } },
  { ...browser, entryPoints: { webview: "client/src/webview/main.tsx" } },
  { ...core, entryPoints: { server: "server/src/lsp/main.ts" } },
  { ...core, entryPoints: { cli: "server/src/cli/main.ts" }, banner: { js: "#!/usr/bin/env node" } },
  { ...node, entryPoints: LATE_LIBRARIES.map((name) => ({ in: name, out: `lib/${name}` })) },
];

if (parseArgs({ options: { watch: { type: "boolean" } } }).values.watch) {
  for (const program of PROGRAMS) {
    const watcher = await context({ ...program, bundle: true, outdir: "dist", sourcemap: true, logLevel: "info" });
    await watcher.watch();
  }
} else {
  rmSync("dist", { recursive: true, force: true });
  const results = await Promise.all(
    PROGRAMS.map((program) => build({ ...program, bundle: true, outdir: "dist", minify: true, metafile: true })),
  );
  asAscii("dist/server.js");
  asAscii("dist/cli.js");
  chmodSync("dist/cli.js", 0o755);
  writeFileSync("dist/NOTICES.txt", noticesFor(results.map(({ metafile }) => metafile)));
}

/**
 * esbuild leaves regular expressions as written, and one wide character doubles a script's size in V8.
 * @param {string} path
 */
function asAscii(path) {
  const escape = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/[\u0080-\uffff]/g, escape));
}
