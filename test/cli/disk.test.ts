import assert from "node:assert/strict";
import { linkSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { disk, writeAtomically } from "../../server/src/node/disk";
import { readUnlessPlain } from "../../server/src/node/read-unless-plain";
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

describe("a look at a file's bytes", () => {
  const isRead = (content) => readUnlessPlain(join(folderWith({ "a.md": content }), "a.md")) !== undefined;

  it("passes over prose and ordinary comments", () => {
    assert.deepEqual(["Café.", "<!-- A note on the query -->", "<!-- prettier-ignore -->"].filter(isRead), []);
  });

  it("passes over no opener, however it is spaced, and no suppression", () => {
    const texts = ["<!-- query", "<!--\u00a0query", "<!-- \u200bgather", "<!--\u3000Query：", "<!-- query\u00a0\n"];
    const others = ["<!--\n> skill-questions-disable-file nope -->", Buffer.from("<!--\u00a0query", "latin1")];
    assert.deepEqual(
      [...texts, ...others].filter((each) => !isRead(each)),
      [],
    );
  });
});
