// Installs the packages when a fresh clone, or a changed lock file, lacks them. It needs none itself.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") + 2000 < changedAt("package-lock.json")) {
  execSync("npm ci --no-audit --no-fund", { stdio: "inherit" });
}
