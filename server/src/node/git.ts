import type * as ChildProcess from "node:child_process";
import { dirname } from "node:path";
import { FileError, type Files } from "../workspace/files";
import { disk } from "./disk";

/** The disk for a place where programs may be run, which an untrusted workspace is not. */
export const diskWithGit: Files = { ...disk, gitIgnored };

/** A repository's own settings can name programs, for a file monitor or a fetch, and none of them is run. */
function gitIgnored(folder: string): string[] {
  const { spawnSync } = require("node:child_process") as typeof ChildProcess;
  // Inside a Git hook these name the hook's repository, and would hide any other.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)$/.test(name),
  );
  const list = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const { error, status, stdout, stderr } = spawnSync("git", ["-C", folder, "-c", "core.fsmonitor=", ...list], {
    // Windows looks for a program in the current folder first.
    cwd: dirname(process.execPath),
    env: { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" },
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: 30_000,
    windowsHide: true,
  });
  if (error) throw new FileError("code" in error && error.code === "ENOENT" ? "it is not installed" : error.message);
  if (status !== 0) throw new FileError(stderr.trim().split("\n")[0] ?? "");
  return stdout.split("\0").flatMap((path) => (path ? path.replace(/\/$/, "") : []));
}
