// Measures `check --fix` beside `check`, on one file in which every block needs a fix.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/folder";
import { LABEL_AS_DEFAULT } from "../support/samples";
import { inTurns, timed } from "./timing";

/** `isFixed` is what must happen to the file, so that a refusal is never timed as a fix. */
export function fixing(checkers, blocks, isFixed) {
  const text = Array.from({ length: blocks }, (_, index) => LABEL_AS_DEFAULT.replace("?", ` ${index}?`)).join("\n");
  const path = join(folderWith({}), "many.md");
  return inTurns(["floor", "ours"], 5, async (name) => {
    writeFileSync(path, text);
    const flags = name === "ours" ? ["--fix"] : [];
    const { ms, result } = await timed(() => spawnSync(process.execPath, [checkers.ours, "check", path, ...flags]));
    const isChanged = readFileSync(path, "utf8") !== text;
    assert.deepEqual([isChanged, result.status], name === "ours" && isFixed ? [true, 0] : [false, 1]);
    return ms;
  });
}
