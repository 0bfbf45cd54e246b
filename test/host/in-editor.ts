import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { BAD_DEFAULT, GOOD, LABEL_AS_DEFAULT } from "../support/samples";
import { until } from "../support/until";
import { KINDS } from "./files";

const run = vscode.commands.executeCommand;
const uriOf = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
const ours = (uri) => vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "skill-questions");
const shows = (uri, rules) =>
  until(() =>
    assert.deepEqual(
      ours(uri).map(({ code }) => code.value),
      rules,
    ),
  );
const open = async (name) => (await vscode.window.showTextDocument(uriOf(name))).document;
const save = (name, text) => vscode.workspace.fs.writeFile(uriOf(name), Buffer.from(text));

async function applyFirstFix(uri) {
  const [{ edit }] = await run("vscode.executeCodeActionProvider", uri, ours(uri)[0].range, "quickfix");
  assert.ok(await vscode.workspace.applyEdit(edit));
}

describe("Skill Questions", () => {
  for (const name of KINDS) {
    it(`checks ${name}`, async () => {
      const { uri } = await open(name);
      await until(() => assert.ok(ours(uri).some(({ code }) => code.value === "invalid-default")));
    });
  }

  it("checks a file that has never been saved", async () => {
    const { uri } = await vscode.workspace.openTextDocument({ language: "markdown", content: BAD_DEFAULT });
    await shows(uri, ["invalid-default"]);
  });

  it("completes, explains and offers a preview", async () => {
    const { uri } = await open("good.md");
    const [hover] = await run("vscode.executeHoverProvider", uri, new vscode.Position(10, 9));
    assert.match(hover.contents[0].value, /Postgres/);
    assert.ok(!hover.contents[0].isTrusted && !hover.contents[0].supportHtml);
    const { items } = await run("vscode.executeCompletionItemProvider", uri, new vscode.Position(3, 6));
    assert.ok(items.some(({ label }) => label === "multi-choice"));

    const [{ command }] = await run("vscode.executeCodeLensProvider", uri);
    await run(command.command, ...command.arguments);
    const tabs = () => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
    await until(() => assert.ok(tabs().some(({ input }) => input?.viewType?.endsWith("skillQuestions.preview"))));
    await run("workbench.action.closeEditorsInOtherGroups");
  });

  it("fixes a fault in one undo step", async () => {
    const document = await open("fix.md");
    await shows(document.uri, ["invalid-default"]);
    await applyFirstFix(document.uri);
    assert.equal(document.getText(), GOOD);
    await run("undo");
    await until(() => assert.equal(document.getText(), LABEL_AS_DEFAULT));
  });

  it("fixes all on save", async () => {
    const document = await open("on-save.md");
    await vscode.window.activeTextEditor.edit((edit) => edit.replace(new vscode.Range(10, 9, 10, 10), "Postgres"));
    await shows(document.uri, ["invalid-default"]);
    await run("workbench.action.files.save");
    await until(() => assert.equal(readFileSync(document.uri.fsPath, "utf8"), GOOD));
    assert.equal(document.getText(), GOOD);
  });

  it("follows a config file as it is saved, and reads what it includes", async () => {
    const [markdown, template] = [await open("team/a.md"), await open("team/a.md.tmpl")];
    await shows(markdown.uri, ["missing-default"]);
    await save("team/.skill-questions.json", '{ "rules": { "missing-default": "off" }, "include": ["*.md.tmpl"] }');
    await shows(markdown.uri, []);
    await shows(template.uri, ["invalid-default"]);
  });

  it("adds the agent guide from the light bulb, and by its command", async () => {
    const { uri } = await open("unguided/SKILL.md");
    await shows(uri, ["missing-guide"]);
    await applyFirstFix(uri);
    await shows(uri, []);
    const guide = await vscode.workspace.openTextDocument(uriOf("unguided/references/asking-questions.md"));
    assert.match(guide.getText(), /Self-test/);

    await run("skillQuestions.addGuide", uriOf("by-command/SKILL.md"));
    assert.equal(readFileSync(uriOf("by-command/references/asking-questions.md").fsPath, "utf8"), guide.getText());
    assert.match(readFileSync(uriOf("by-command/SKILL.md").fsPath, "utf8"), /references\/asking-questions\.md/);
  });

  it("has its diagnostics again after a restart", async () => {
    const { uri } = await open("a.md");
    await shows(uri, ["invalid-default"]);
    const [before] = ours(uri);
    await run("skillQuestions.restartServer");
    await until(() => assert.ok(ours(uri).length === 1 && ours(uri)[0] !== before));
    await shows(uri, ["invalid-default"]);
  });

  it("checks the workspace, and a renamed file takes its diagnostics with it", async () => {
    const [before, after] = [uriOf("closed/never-opened.md"), uriOf("closed/renamed.md")];
    assert.deepEqual(ours(before), []);
    await run("skillQuestions.checkWorkspace");
    await shows(before, ["invalid-default"]);
    await vscode.workspace.getConfiguration("skillQuestions").update("checkWorkspace", true);
    await vscode.workspace.fs.rename(before, after);
    await shows(before, []);
    await shows(after, ["invalid-default"]);
  });
});
