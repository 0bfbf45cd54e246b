import assert from "node:assert/strict";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { folderWith } from "../support/folder";
import { OUR_CLIENT, startServer, uriOf } from "../support/lsp";

const MENU = 'Use AskUserQuestion: "Which store?"\n\nA) Postgres (Recommended)\nB) SQLite\n';
const AT_OPTION = { start: { line: 2, character: 4 }, end: { line: 2, character: 4 } };

describe("conversions over stdio", () => {
  let server, folder;
  before(async () => {
    folder = folderWith({ "named/.skill-questions.json": '{ "platforms": ["claude-code", "codex"] }' });
    const textDocument = { ...OUR_CLIENT.textDocument, codeAction: { disabledSupport: true } };
    const settings = { platforms: PLATFORM_IDS };
    server = await startServer({ folders: [folder], capabilities: { ...OUR_CLIENT, textDocument }, settings });
  });
  after(() => server.stop());

  it("takes the editor's default setting for no naming of targets", async () => {
    assert.deepEqual(await server.open(uriOf(folder, "a.md"), MENU), []);
  });

  it("offers the conversion as the fix for unportable-tool, first with no default", async () => {
    const uri = uriOf(folder, "named/a.md");
    const diagnostics = await server.open(uri, MENU);
    assert.deepEqual(
      diagnostics.map(({ code }) => code),
      ["unportable-tool"],
    );
    const context = { diagnostics, only: ["quickfix"] };
    const [first, second] = await server.ask("codeAction", uri, { range: diagnostics[0].range, context });
    assert.match(JSON.stringify(first.edit), /must-answer: true/);
    assert.match(JSON.stringify(second.edit), /default: 1/);
  });

  it("says why a question is not converted", async () => {
    const uri = uriOf(folder, "made.md");
    await server.open(uri, `${MENU}\n<!-- AUTO-GENERATED: do not edit -->\n`);
    const actions = await server.ask("codeAction", uri, { range: AT_OPTION, context: { diagnostics: [] } });
    const { edit, disabled } = actions.find(({ title }) => title.startsWith("Convert"));
    assert.equal(edit, undefined);
    assert.match(disabled.reason, /marked as generated/);
  });
});
