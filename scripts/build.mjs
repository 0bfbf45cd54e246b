// Bundles the programs into dist/. With --watch it does so at each change, unminified, unsplit and with source maps.
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { build, context } from "esbuild";
import { LATE_LIBRARIES, buildInParts } from "./late-loading.mjs";
import { noticesFor } from "./notices.mjs";

/** @typedef {import("esbuild").BuildOptions} BuildOptions */

/** @type {BuildOptions} */
const node = { platform: "node", target: "node18", format: "cjs", mainFields: ["module", "main"] };
/** @type {BuildOptions} */
const browser = { target: "chrome114", format: "iife", mainFields: ["browser", "module", "main"] };

/** @type {BuildOptions[]} */
const WHOLE = [
  { ...node, entryPoints: { extension: "client/src/node.ts" }, external: ["vscode"] },
  { ...browser, entryPoints: { "web/extension": "client/src/browser.ts" }, external: ["vscode"], format: "cjs" },
  { ...browser, entryPoints: { "web/server": "server/src/lsp/worker.ts" } },
  { ...browser, entryPoints: { webview: "client/src/webview/main.tsx" } },
  // Without Node's condition `yaml` gives its ES modules, which bundle into one scope and load in half the time.
  { ...node, platform: "neutral", entryPoints: LATE_LIBRARIES.map((name) => ({ in: name, out: `lib/${name}` })) },
];

const COMMANDS = ["check", "render", "ask", "init", "convert", "build", "hook"];

/**
 * Each program's main file, and then the parts that it loads when it first needs them.
 * @type {Record<string, string>[]}
 */
const SPLIT = [
  {
    server: "./server/src/lsp/main",
    // Not late, but V8 starts this library sooner in a script of its own.
    "server-library": "./server/src/lsp/library",
    "server-requests": "./server/src/lsp/requests",
    "server-forms": "./server/src/read/forms",
  },
  {
    cli: "./server/src/cli/main",
    ...Object.fromEntries(COMMANDS.map((name) => [`cli-${name}`, `./server/src/cli/${name}`])),
  },
];

const common = { bundle: true, outdir: "dist" };

if (parseArgs({ options: { watch: { type: "boolean" } } }).values.watch) {
  const mains = SPLIT.map((parts) => ({ ...node, entryPoints: Object.fromEntries(Object.entries(parts).slice(0, 1)) }));
  for (const program of [...WHOLE, ...mains]) {
    const watcher = await context({ ...program, ...common, sourcemap: true, logLevel: "info" });
    await watcher.watch();
  }
} else {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  const results = await Promise.all([
    ...WHOLE.map((program) => build({ ...program, ...common, minify: true, metafile: true })),
    ...SPLIT.map((entryPoints) => buildInParts({ ...node, ...common, entryPoints })),
  ]);
  chmodSync("dist/cli.js", 0o755);
  writeFileSync("dist/NOTICES.txt", noticesFor(results.map(({ metafile }) => metafile)));
}
