import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { CLI } from "../support/cli";
import { folderWith } from "../support/folder";
import { SERVER } from "../support/lsp";

export const PEERS = { "yaml-language-server": "1.25.0", "markdownlint-cli2": "0.22.1" };

/** The script of each program that is measured. The peers are installed on first use, and the floors are bundled. */
export function programs() {
  const prefix = join(tmpdir(), `skill-questions-peers-${Object.values(PEERS).join("-")}`);
  const modules = join(prefix, "node_modules");
  if (!existsSync(join(modules, ".package-lock.json"))) {
    const packages = Object.entries(PEERS).map((pair) => pair.join("@"));
    execFileSync("npm", ["install", "--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund", ...packages]);
  }
  const outdir = folderWith();
  const entryPoints = ["floor-server.ts", "floor-reader.ts"].map((name) => join(__dirname, name));
  buildSync({ entryPoints, outdir, bundle: true, minify: true, platform: "node", mainFields: ["module", "main"] });
  return {
    servers: {
      floor: join(outdir, "floor-server.js"),
      ours: SERVER,
      peer: join(modules, "yaml-language-server/bin/yaml-language-server"),
    },
    checkers: {
      floor: join(outdir, "floor-reader.js"),
      ours: CLI,
      peer: join(modules, "markdownlint-cli2/markdownlint-cli2-bin.mjs"),
    },
  };
}
