import assert from "node:assert/strict";
import { LSPErrorCodes } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { startServer } from "../support/lsp";
import { GOOD } from "../support/samples";

describe("getting around by labels", () => {
  const uri = "untitled:a";
  const text = `${GOOD}\nIf "Postgres", migrate.\n\n# Postgres\n`;
  const document = TextDocument.create(uri, "markdown", 1, text);
  const [option, branch, heading] = [...text.matchAll(/Postgres/g)].map(({ index }) => ({
    start: document.positionAt(index),
    end: document.positionAt(index + "Postgres".length),
  }));
  let server;
  const ask = (method, { start }, more) => server.ask(method, uri, { position: start, ...more });
  before(async () => {
    server = await startServer();
    await server.open(uri, text);
  });
  after(() => server.stop());

  it("goes from the prose to the option", async () => {
    assert.deepEqual(await ask("definition", branch), [{ uri, range: option }]);
  });

  it("finds and highlights the references", async () => {
    const ranges = async (includeDeclaration) =>
      (await ask("references", option, { context: { includeDeclaration } })).map(({ range }) => range);
    assert.deepEqual([await ranges(true), await ranges(false)], [[option, branch], [branch]]);
    assert.deepEqual(await ask("documentHighlight", branch), [
      { range: option, kind: 3 },
      { range: branch, kind: 2 },
    ]);
  });

  it("renames, or says why not", async () => {
    assert.deepEqual(await ask("prepareRename", branch), { range: branch, placeholder: "Postgres" });
    const { documentChanges } = await ask("rename", branch, { newName: "MySQL" });
    assert.equal(
      TextDocument.applyEdits(document, documentChanges[0].edits),
      text.replace(/(?<!# )Postgres/g, "MySQL"),
    );
    await assert.rejects(ask("rename", branch, { newName: "SQLite" }), {
      code: LSPErrorCodes.RequestFailed,
      message: /already has an option/,
    });
  });

  it("leaves a heading to others", async () => {
    for (const method of ["definition", "references", "documentHighlight", "prepareRename", "rename"]) {
      assert.equal(await ask(method, heading, { newName: "A", context: {} }), null, method);
    }
  });
});
