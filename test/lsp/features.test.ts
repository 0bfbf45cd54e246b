import assert from "node:assert/strict";
import { TextDocument } from "vscode-languageserver-textdocument";
import { refactorings } from "../../server/src/features/refactorings";
import { readQuestions } from "../../server/src/read/read-questions";
import { folderWith } from "../support/folder";
import { OUR_CLIENT, startServer, uriOf } from "../support/lsp";
import { BAD_DEFAULT, FRONT_MATTER, GOOD, LABEL_AS_DEFAULT } from "../support/samples";

const at = (line, character) => ({ position: { line, character } });
const WHOLE = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
const edited = (text, edits) => TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);

describe("features over stdio", () => {
  let server, folder;
  let files = 0;
  before(async () => (server = await startServer({ folders: [(folder = folderWith())], capabilities: OUR_CLIENT })));
  after(() => server.stop());

  async function opened(text, name = `${files++}.md`) {
    const uri = uriOf(folder, name);
    const diagnostics = await server.open(uri, text);
    const actions = (only, range = diagnostics[0]?.range ?? WHOLE) =>
      server.ask("codeAction", uri, { range, context: { diagnostics, only } });
    return { uri, actions, ask: (method, params) => server.ask(method, uri, params) };
  }

  it("completes a default with each option's number and label", async () => {
    const { items } = await (await opened(GOOD.replace("default: 1", "default: "))).ask("completion", at(10, 9));
    assert.deepEqual(
      items.map(({ textEdit }) => textEdit.newText),
      ["1", "2"],
    );
    assert.match(`${items[1].label} ${items[1].detail}`, /SQLite/);
  });

  it("offers nothing in prose", async () => {
    const context = { triggerKind: 2, triggerCharacter: " " };
    assert.deepEqual((await (await opened(GOOD)).ask("completion", { ...at(0, 4), context })).items, []);
  });

  it("says on hover which option a default picks", async () => {
    assert.match((await (await opened(GOOD)).ask("hover", at(10, 9))).contents.value, /Postgres/);
  });

  it("puts a preview link above a block, and the block in the outline, the folds and the hints", async () => {
    const { uri, ask } = await opened(GOOD);
    const [lens] = await ask("codeLens");
    assert.deepEqual([lens.command.command, lens.command.arguments], ["skillQuestions.openPreview", [uri, 2]]);
    assert.equal((await ask("documentSymbol"))[0].name, "Which database?");
    assert.deepEqual((await ask("foldingRange"))[0].startLine, 2);
    assert.match((await ask("inlayHint", { range: WHOLE }))[0].label, /Postgres/);
  });

  it("prefers a real fix, and puts silencing last", async () => {
    const actions = await (await opened(LABEL_AS_DEFAULT)).actions();
    assert.ok(actions[0].isPreferred);
    assert.equal(edited(LABEL_AS_DEFAULT, actions[0].edit.documentChanges[0].edits), GOOD);
    assert.match(actions.at(-1).title, /^Silence/);
  });

  it("names the version that an edit was made for", async () => {
    const { uri, actions } = await opened(LABEL_AS_DEFAULT);
    assert.deepEqual((await actions())[0].edit.documentChanges[0].textDocument, { uri, version: 1 });
  });

  it("fixes all that needs no judgement, and no more", async () => {
    const text = `${LABEL_AS_DEFAULT}\n${BAD_DEFAULT}`;
    const [fixAll] = await (await opened(text)).actions(["source.fixAll"]);
    assert.equal(edited(text, fixAll.edit.documentChanges[0].edits), `${GOOD}\n${BAD_DEFAULT}`);
  });

  it("leaves a generated file alone on save", async () => {
    const { actions } = await opened(`<!-- AUTO-GENERATED: do not edit -->\n\n${LABEL_AS_DEFAULT}`);
    assert.deepEqual(await actions(["source.fixAll"]), []);
  });

  it("adds and links the guide in one edit, the guide first", async () => {
    const { uri, actions } = await opened(FRONT_MATTER + GOOD, "demo/SKILL.md");
    const [{ edit }] = await actions(["quickfix"]);
    const guide = uriOf(folder, "demo/references/asking-questions.md");
    assert.deepEqual(
      edit.documentChanges.map((change) => change.kind ?? change.textDocument.uri),
      ["create", guide, uri],
    );
    const [, written, linked] = edit.documentChanges;
    const [dead] = await server.change(uri, { text: edited(FRONT_MATTER + GOOD, linked.edits) });
    assert.match(dead.message, /is not there/);
    const cleared = server.published(uri, (diagnostics) => diagnostics.length === 0);
    await server.open(guide, "");
    await server.change(guide, { text: edited("", written.edits) });
    await cleared;
  });

  it("withholds an edit after which the question would not be read", async () => {
    const text = 'Use AskUserQuestion: "Which?" Options: keep it, take theirs, or open the editor.\n';
    const titles = async (word) => {
      const start = { line: 0, character: text.indexOf(word) };
      return (await (await opened(text)).actions(["refactor"], { start, end: start })).map(({ title }) => title);
    };
    assert.ok(refactorings(readQuestions(text), { start: 50, end: 50 }, []).some(({ title }) => /^Remove/.test(title)));
    assert.match((await titles("take")).join(), /^(?!.*Remove).*Move option/);
  });

  it("places a new block below the one that the cursor is in", async () => {
    const { uri } = await opened(GOOD);
    const params = { textDocument: { uri }, ...at(5, 2), name: "gather" };
    const { range, snippet } = await server.connection.sendRequest("skillQuestions/insertBlock", params);
    assert.match(edited(GOOD, [{ range, newText: snippet }]).slice(GOOD.length), /^\n<!-- gather\n[^]*-->\$0\n$/);
  });

  it("gives the panel a file's questions as plain JSON, with its version", async () => {
    const { uri } = await opened(BAD_DEFAULT);
    const { version, entries } = await server.connection.sendRequest("skillQuestions/questions", { uri });
    assert.equal(version, 1);
    assert.deepEqual(
      entries[0].set.questions[0].options.map(({ label }) => label),
      ["Postgres", "SQLite"],
    );
    assert.deepEqual(
      entries[0].problems.map(({ rule }) => rule),
      ["invalid-default"],
    );
  });

  it("answers null for a file that it does not have", async () => {
    const uri = uriOf(folder, "absent.md");
    assert.equal(await server.ask("hover", uri, at(0, 0)), null);
    assert.equal(await server.connection.sendRequest("skillQuestions/questions", { uri }), null);
  });
});
