import assert from "node:assert/strict";
import { linkSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { disk, writeAtomically } from "../../server/src/node/disk";
import { folderWith } from "../support/folder";

describe("the disk", () => {
  it("never writes into a file, so that a crash cannot leave half of one", () => {
    const folder = folderWith({ "a.md": "the old text" });
    linkSync(join(folder, "a.md"), join(folder, "b.md"));
    writeAtomically(join(folder, "a.md"), Buffer.from("new"));
    assert.deepEqual(
      readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")),
      ["new", "the old text"],
    );
  });

  it("says why a name that is not UTF-8 cannot be opened", () => {
    assert.throws(() => disk.read(join(folderWith(), "caf\uFFFD.md")), /name is not UTF-8/);
  });
});
