import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const FOLDERS = [dirname(process.execPath), "/usr/bin", "/bin", "/usr/sbin", "/sbin"];

/** Runs a script in a new network namespace with an environment that is empty but for `variables`, and gives its exit status. */
export function runIsolated(
  script: string,
  args: readonly string[],
  variables: Record<string, string>,
  tmuxFolder?: string,
): number {
  if (tmuxFolder && !existsSync(join(tmuxFolder, "tmux"))) throw new Error(`There is no tmux in ${tmuxFolder}.`);
  const PATH = [...(tmuxFolder ? [resolve(tmuxFolder)] : []), ...FOLDERS].join(":");
  for (const [program, flag] of [
    ["unshare", "--version"],
    ["ip", "-V"],
    ["tmux", "-V"],
  ]) {
    if (spawnSync(program, [flag], { env: { PATH } }).error) {
      throw new Error(`${program} is missing. The agents run only on Linux, with util-linux, iproute2 and tmux.`);
    }
  }
  const namespace = process.getuid?.() === 0 ? ["--net"] : ["--net", "--map-root-user"];
  const pairs = Object.entries({ ...variables, PATH, TMPDIR: tmpdir(), LANG: "C.UTF-8" });
  const environment = ["env", "-i", ...pairs.map((pair) => pair.join("="))];
  const node = [process.execPath, "--require", require.resolve("tsx/cjs"), script, ...args];
  return spawnSync("unshare", [...namespace, ...environment, ...node], { stdio: "inherit" }).status ?? 1;
}

/** Refuses to go on where a program could reach anything but the mock, and brings loopback up. */
export function assertIsolated(): void {
  const others = Object.keys(networkInterfaces()).filter((name) => name !== "lo");
  if (others.length > 0 || process.env.HOME !== undefined) {
    throw new Error("An agent runs only with loopback alone and an empty environment. Use `npm run test:agents`.");
  }
  execFileSync("ip", ["link", "set", "lo", "up"]);
}
