import assert from "node:assert/strict";
import { CancellationTokenSource, LSPErrorCodes } from "vscode-languageserver/node";
import { folderWith } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { FRONT_MATTER, GOOD } from "../support/samples";

describe("a client that declares no capability", () => {
  const folder = folderWith();
  const uri = uriOf(folder, "a.md");
  let server;
  before(async () => {
    server = await startServer({ folders: [folder], capabilities: {} });
    await server.open(uri, `${GOOD}\n<!--`);
  });
  after(() => server.stop());

  it("gets completions as plain text", async () => {
    const { items } = await server.ask("completion", uri, { position: { line: 13, character: 4 } });
    assert.deepEqual(new Set(items.map((item) => item.insertTextFormat)), new Set([1]));
    assert.match(items[0].textEdit.newText, /^<!-- query\ntype: choice\n/);
    assert.doesNotMatch(JSON.stringify(items), /\$[{\d]|"markdown"/);
  });

  it("gets a hover with no Markdown", async () => {
    const { contents } = await server.ask("hover", uri, { position: { line: 3, character: 1 } });
    assert.equal(contents.kind, "plaintext");
    assert.match(contents.value, /one option or several/);
    assert.doesNotMatch(contents.value, /[`*\\]/);
  });

  it("gets the outline as a flat list", async () => {
    const symbols = await server.ask("documentSymbol", uri);
    assert.deepEqual(
      symbols.map(({ name, containerName, location }) => [name, containerName, location.uri]),
      [
        ["Which database?", undefined, uri],
        ["Postgres", "Which database?", uri],
        ["SQLite", "Which database?", uri],
      ],
    );
  });

  it("gets no link to a preview that it does not have", async () => {
    assert.deepEqual(await server.ask("codeLens", uri), []);
  });

  it("is not asked to create a file, and is told what to do instead", async () => {
    const skill = uriOf(folder, "demo/SKILL.md");
    const diagnostics = await server.open(skill, FRONT_MATTER + GOOD);
    const actions = await server.ask("codeAction", skill, { range: diagnostics[0].range, context: { diagnostics } });
    assert.equal(diagnostics[0].code, "missing-guide");
    assert.ok(actions.length > 0 && actions.every(({ edit }) => !edit.documentChanges));
    await assert.rejects(
      server.connection.sendRequest("skillQuestions/addGuide", { uri: skill }),
      /skill-questions init/,
    );
  });
});

describe("a request that is cancelled before its turn", () => {
  it("is answered as cancelled", async () => {
    let release;
    const settings = new Promise((resolve) => (release = resolve));
    const server = await startServer();
    try {
      await server.open("untitled:a", GOOD);
      server.connection.onRequest("workspace/configuration", () => settings);
      await server.connection.sendNotification("workspace/didChangeConfiguration", {});
      const source = new CancellationTokenSource();
      const params = { textDocument: { uri: "untitled:a" }, position: { line: 3, character: 1 } };
      const hover = server.connection.sendRequest("textDocument/hover", params, source.token);
      source.cancel();
      release([{}]);
      await assert.rejects(hover, { code: LSPErrorCodes.RequestCancelled });
    } finally {
      await server.stop();
    }
  });
});
