import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { TextDocument } from "vscode-languageserver-textdocument";
import { call, choices, query } from "../rules/samples";
import { folderWith, writeFiles } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";

const SKILL = "---\nname: tea\ndescription: Brews tea.\n---\n\n";

describe("the server, on files other than plain Markdown in UTF-8", () => {
  let server;
  afterEach(() => server.stop());

  async function opened(files, path, text, languageId) {
    const folder = folderWith(files);
    server = await startServer({ folders: [folder] });
    const uri = uriOf(folder, path);
    return { folder, uri, diagnostics: await server.open(uri, text, languageId) };
  }

  it("leaves a TOML command valid after every action", async () => {
    const prompt = `Say "hi".\n\n${call(choices('"A"', '"B"', '"C"', '"D"', '"E"'))}`;
    const text = `description = "Pick"\nprompt = ${JSON.stringify(prompt)}\n`;
    const { uri, diagnostics } = await opened({}, "commands/pick.toml", text, "plaintext");
    const [{ code, range }] = diagnostics;
    assert.deepEqual(
      [code, text.split("\n")[1].slice(range.start.character, range.end.character)],
      ["option-count", "options"],
    );

    const actions = await server.ask("codeAction", uri, { range, context: { diagnostics } });
    assert.ok(actions.some(({ title }) => title.startsWith("Convert")) && actions.length > 3);
    for (const { title, edit } of actions) {
      const after = TextDocument.applyEdits(TextDocument.create(uri, "toml", 1, text), edit.documentChanges[0].edits);
      const command = getStaticTOMLValue(parseTOML(after));
      assert.deepEqual(Object.keys(command), ["description", "prompt"], title);
      assert.match(command.prompt, /Say "hi"\./, title);
    }
  });

  it("completes in a command's prompt, and nowhere else in the file", async () => {
    const { uri } = await opened({}, "commands/pick.toml", 'prompt = """\nque"""\n# que', "toml");
    const labelsAt = async (line, character) =>
      (await server.ask("completion", uri, { position: { line, character } })).items.map(({ label }) => label);
    assert.deepEqual(await labelsAt(1, 3), ["query"]);
    assert.deepEqual(await labelsAt(2, 5), []);
  });

  it("reports how a file was saved, until it is saved as UTF-8", async () => {
    const text = `${SKILL}Serve it in the café.\n`;
    const { folder, uri, diagnostics } = await opened({ "SKILL.md": Buffer.from(text, "latin1") }, "SKILL.md", text);
    assert.deepEqual(
      diagnostics.map(({ code }) => code),
      ["not-utf8"],
    );
    writeFiles(folder, { "SKILL.md": text });
    const next = server.published(uri);
    await server.changedOnDisk(uri);
    assert.deepEqual(await next, []);
  });

  for (const [trusted, files] of [
    [true, 1],
    [false, 0],
  ]) {
    it(trusted ? "asks Git for the tracked files" : "runs no Git in an untrusted workspace", async () => {
      const folder = folderWith({ ".gitignore": ".claude/\n", ".claude/a.md": query() });
      for (const args of [["init"], ["add", "--force", ".claude"]])
        execFileSync("git", args, { cwd: folder, stdio: "pipe" });
      server = await startServer({ folders: [folder], initializationOptions: { trusted } });
      assert.equal((await server.connection.sendRequest("skillQuestions/checkWorkspace", {})).files, files);
    });
  }
});
