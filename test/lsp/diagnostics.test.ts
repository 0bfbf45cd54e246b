import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { URI } from "vscode-uri";
import { folderWith } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { BAD_DEFAULT, GOOD, codesOf } from "../support/samples";

const range = (line, from, to) => ({ start: { line, character: from }, end: { line, character: to } });

describe("diagnostics over stdio", () => {
  let server, folder;
  before(async () => (server = await startServer({ folders: [(folder = folderWith())] })));
  after(() => server.stop());

  it("have an exact span, a rule, and a link to that rule's page", async () => {
    const [only, ...others] = await server.open(uriOf(folder, "a.md"), BAD_DEFAULT);
    assert.deepEqual(others, []);
    assert.deepEqual(only.range, range(10, 9, 10));
    assert.deepEqual([only.code, only.severity, only.source], ["invalid-default", 1, "skill-questions"]);
    const page = URI.parse(only.codeDescription.href);
    assert.ok(existsSync(page.fsPath));
    assert.match(readFileSync(page.fsPath, "utf8"), new RegExp(`^#+ \`?${page.fragment}\`?$`, "m"));
  });

  for (const language of ["markdown", "skill", "prompt", "instructions", "chatagent", "mdx"]) {
    it(`come for an unsaved file in the language ${language}`, async () => {
      assert.deepEqual(codesOf(await server.open(`untitled:${language}`, BAD_DEFAULT, language)), ["invalid-default"]);
    });
  }

  it("come for .mdc, which VS Code calls plain text, and not for other plain text", async () => {
    assert.deepEqual(codesOf(await server.open(uriOf(folder, "a.mdc"), BAD_DEFAULT, "plaintext")), ["invalid-default"]);
    assert.deepEqual(await server.open(uriOf(folder, "a.txt"), BAD_DEFAULT, "plaintext"), []);
  });

  it("follow an edit, and go when the file closes", async () => {
    const uri = uriOf(folder, "edit.md");
    assert.deepEqual(await server.open(uri, GOOD), []);
    assert.deepEqual(codesOf(await server.change(uri, { range: range(10, 9, 10), text: "0" })), ["invalid-default"]);
    const cleared = server.published(uri);
    await server.close(uri);
    assert.deepEqual(await cleared, []);
  });

  it("never go back to an older version in a burst of edits", async () => {
    const uri = uriOf(folder, "burst.md");
    await server.open(uri, GOOD);
    const versions = [];
    const last = server.published(uri, (_, version) => versions.push(version) && version === 202);
    for (let turn = 0; turn <= 200; turn++) void server.change(uri, { text: turn % 2 ? GOOD : BAD_DEFAULT });
    assert.deepEqual(codesOf(await last), ["invalid-default"]);
    assert.deepEqual(
      versions,
      versions.toSorted((a, b) => a - b),
    );
  });

  for (const [name, end] of [
    ["CRLF", "\r\n"],
    ["a lone CR", "\r"],
  ]) {
    it(`have the same place with ${name}`, async () => {
      const [only] = await server.open(uriOf(folder, `${name}.md`), BAD_DEFAULT.replaceAll("\n", end));
      assert.deepEqual(only.range, range(10, 9, 10));
    });
  }

  it("count columns in UTF-16 units", async () => {
    const text = GOOD.replace("Which database?", "😀😀 database #1?");
    const [only] = await server.open(uriOf(folder, "wide.md"), text);
    const line = text.split("\n")[only.range.start.line];
    assert.equal(line.slice(only.range.start.character, only.range.end.character).trim(), "#1?");
  });
});

describe("the server's life", () => {
  it("ends with status 0 after shutdown and exit", async () => {
    const server = await startServer();
    await server.connection.sendRequest("shutdown");
    await server.connection.sendNotification("exit");
    assert.deepEqual(await server.ended, [0, null]);
  });

  it("ends when its editor goes away", async () => {
    const server = await startServer();
    server.connection.dispose();
    server.child.stdin.end();
    const [, signal] = await server.ended;
    assert.equal(signal, null);
  });

  it("serves an editor that has no capabilities at all", async () => {
    const server = await startServer({ capabilities: {} });
    assert.deepEqual(codesOf(await server.open("untitled:bare", BAD_DEFAULT)), ["invalid-default"]);
    assert.deepEqual(server.heard, []);
    await server.stop();
  });
});
