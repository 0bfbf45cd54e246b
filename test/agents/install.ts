import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Driver } from "./driver";

export const SCRATCH = join(tmpdir(), "skill-questions-agents");

/** Puts one release of a program, or the latest, in the scratch folder. */
export function install(driver: Driver, version: string): void {
  if (installedVersion(driver) === version) return;
  mkdirSync(SCRATCH, { recursive: true });
  const args = ["install", "--prefix", SCRATCH, "--save-exact", "--no-audit", "--no-fund"];
  execFileSync("npm", [...args, `${driver.package}@${version}`], { cwd: SCRATCH, stdio: "inherit" });
}

export function installedVersion(driver: Driver): string | undefined {
  const manifest = join(SCRATCH, "node_modules", driver.package, "package.json");
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).version : undefined;
}

/** A full path, so that a copy on the PATH, with its user's account, is never the one that runs. */
export function commandOf(driver: Driver): string {
  return join(SCRATCH, "node_modules", ".bin", driver.bin);
}
