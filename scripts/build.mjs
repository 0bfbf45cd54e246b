// Bundles the four programs into dist/. Names given as arguments build only those.
import { createHash } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import { noticesFor } from "./notices.mjs";
import { LATE_LIBRARIES, lateLoading } from "./late-loading.mjs";

const node = { platform: "node", target: "node18", format: "cjs", mainFields: ["module", "main"] };
const core = {
  ...node,
  plugins: [lateLoading],
  // Only commonmark's block parser runs, and its entity tables would slow every start.
  alias: { entities: "./server/src/read/markdown/no-entities.ts" },
};
const libraries = { ...node, entryPoints: LATE_LIBRARIES.map((name) => ({ in: name, out: `lib/${name}` })) };

/** dist/NAME.js only launches dist/lib/NAME.js: see server/src/launch/load.ts. */
const launched = (name, main, banner = {}) => [
  { ...node, entryPoints: { [name]: `server/src/launch/${name}.ts` }, banner },
  { ...core, entryPoints: { [`lib/${name}`]: main } },
  libraries,
];

const PROGRAMS = {
  extension: [{ ...node, entryPoints: { extension: "client/src/extension.ts" }, external: ["vscode"] }],
  webview: [{ entryPoints: { webview: "client/src/webview/main.tsx" }, target: "chrome114", format: "iife" }],
  server: launched("server", "server/src/lsp/main.ts"),
  cli: launched("cli", "server/src/cli/main.ts", { js: "#!/usr/bin/env node" }),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PROGRAMS));
if (unknown) throw new Error(`No program "${unknown}". There are: ${Object.keys(PROGRAMS).join(", ")}.`);

const builds = new Set((asked.length > 0 ? asked : Object.keys(PROGRAMS)).flatMap((name) => PROGRAMS[name]));
const common = { bundle: true, minify: true, outdir: "dist", logLevel: "warning", metafile: true, write: false };
const results = await Promise.all([...builds].map((options) => build({ ...common, ...options })));
for (const { outputFiles } of results) outputFiles.forEach(write);
if (asked.length === 0) writeFileSync("dist/NOTICES.txt", noticesFor(results.map(({ metafile }) => metafile)));

/** In one step, so that a program that starts during a build finds a whole file. */
function write({ path, text }) {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, path.endsWith(".js") ? withDigest(asAscii(text)) : text, {
    mode: text.startsWith("#!") ? 0o755 : 0o644,
  });
  renameSync(draft, path);
}

function withDigest(script) {
  return `${script}//${createHash("sha256").update(script).digest("hex")}`;
}

/** esbuild leaves regular expressions as written, and one wide character doubles a script's size in V8. */
function asAscii(script) {
  return script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
