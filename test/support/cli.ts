import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const CLI = join(__dirname, "../../dist/cli.js");

/** Runs the built command line in a folder. */
export function run(cwd, args, input = "") {
  return spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: "utf8", maxBuffer: 1e9 });
}

/** What `check` finds, as "file rule". */
export function found(cwd, ...args) {
  return JSON.parse(run(cwd, ["check", "--format", "json", ...args]).stdout).map(({ file, rule }) => `${file} ${rule}`);
}
