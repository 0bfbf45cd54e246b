import assert from "node:assert/strict";
import { linkSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { disk, writeAtomically } from "../../server/src/node/disk";
import { folderWith } from "../support/folder";

describe("the disk", () => {
  it("keeps a file's other names when it writes it", () => {
    const folder = folderWith({ "a.md": "the old text" });
    linkSync(join(folder, "a.md"), join(folder, "b.md"));
    writeAtomically(join(folder, "a.md"), Buffer.from("new"));
    assert.deepEqual(
      readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")),
      ["new", "new"],
    );
  });

  it("says why a name that is not UTF-8 cannot be opened", () => {
    assert.throws(() => disk.read(join(folderWith(), "caf\uFFFD.md")), /name is not UTF-8/);
  });
});
