import assert from "node:assert/strict";
import { pathOf, uriOf } from "../../server/src/lsp/uris";
import { configFrom } from "../../server/src/workspace/config";
import { upward } from "../../server/src/workspace/paths";

describe("a file's address", () => {
  for (const [path, ...spellings] of [
    ["c:/skills/a b.md", "file:///c%3A/skills/a%20b.md", "file:///C:/skills/a%20b.md", "file:///C%3a/skills/a b.md"],
    ["c:/", "file:///c%3A/", "file:///C:"],
    ["//nas/team/a.md", "file://nas/team/a.md", "file://NAS/team/a.md", "file:////nas/team/a.md"],
    ["/home/a", "file:///home/a", "file:/home/a/", "file://localhost/home/b/../a"],
    ["//vscode-vfs:/@github/owner/repo/a.md", "vscode-vfs://github/owner/repo/a.md"],
    ["//memfs:/@", "memfs:/"],
  ]) {
    it(`is one path in each spelling of ${spellings[0]}`, () => {
      assert.deepEqual(new Set(spellings.map(pathOf)), new Set([path]));
      assert.equal(uriOf(path), spellings[0]);
    });
  }

  it("is no path for an unsaved document", () => {
    assert.deepEqual(["untitled:Untitled-1", "untitled:/home/a.md", ""].map(pathOf), [undefined, undefined, undefined]);
  });

  it("is no path where it is malformed", () => {
    assert.equal(pathOf("memfs:////a.md"), undefined);
  });

  it("has no folder above its drive, its share or its virtual root", () => {
    const tops = ["file:///C:/a/b", "file://nas/team/a", "vscode-vfs://github/a"].map((uri) => [
      ...upward(pathOf(uri)),
    ]);
    assert.deepEqual(
      tops.map((folders) => uriOf(folders.at(-1))),
      ["file:///c%3A/", "file://nas/team", "vscode-vfs://github/"],
    );
  });
});

describe("the user's own globs, outside every opened folder", () => {
  const { config } = configFrom({ ignore: ["drafts/**", "*.wip.md"] }, undefined);

  for (const root of ["/home/me", "c:/Users/me", "//nas/team"]) {
    it(`match below ${root}`, () => {
      const names = ["drafts/a.md", "a.wip.md", "redrafts/a.md"];
      assert.deepEqual(
        names.map((name) => config.ignores(`${root}/${name}`)),
        [true, true, false],
      );
    });
  }
});
