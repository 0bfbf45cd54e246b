// Installs the packages when a fresh clone, or a changed lock file, lacks them. It needs none itself.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") + 2000 < changedAt("package-lock.json")) {
  // A global install from Git, as pre-commit makes, builds here with none of them, and hands down its own flags.
  execSync("npm ci --global=false --location=project --include=dev --ignore-scripts --no-audit --no-fund", {
    stdio: "inherit",
  });
}
