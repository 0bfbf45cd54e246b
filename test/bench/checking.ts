// Measures `check` beside a Markdown linter and a script that only reads the files.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { folderWith } from "../support/folder";
import { skillFiles } from "./inputs";
import { inTurns, timed } from "./timing";

const ARGUMENTS = { floor: [], ours: ["check"], peer: ["**/*.{md,markdown,mdx,mdc}", "#**/node_modules", "#**/.git"] };

export function generated(count) {
  const { files, faults } = skillFiles(count);
  return { folder: folderWith(files), files: count, faults };
}

/** Of a folder that was not generated, only the number of files is known: the floor's count, less what Git ignores. */
export async function checking(checkers, { folder, files, faults }, withPeer) {
  const run = async (name) => {
    const options = { cwd: folder, encoding: "utf8", maxBuffer: 1e9, stdio: ["ignore", "pipe", "ignore"] };
    const { ms, result } = await timed(() =>
      spawnSync(process.execPath, [checkers[name], ...ARGUMENTS[name]], options),
    );
    assert.ok(result.status === 0 || result.status === 1, `${name} ended with ${result.status ?? result.signal}`);
    const count = Number(
      { floor: /^(\d+)/, ours: /^Checked .* in ([\d,]+) file/m, peer: /^Linting: (\d+)/m }[name]
        .exec(result.stdout)?.[1]
        .replaceAll(",", ""),
    );
    files ??= count;
    assert.ok(
      count === files || (faults === undefined && count > 0.9 * files),
      `${name} read ${count} files of ${files}`,
    );
    if (name === "ours" && faults !== undefined)
      assert.equal(result.stdout.match(/\[option-count\]$/gm).length, faults);
    return ms;
  };
  const times = await inTurns(["floor", "ours"], 11, run);
  // One run of the peer takes a minute or more.
  return { files, times: withPeer ? { ...times, peer: await run("peer") } : times };
}
