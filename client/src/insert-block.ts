import * as vscode from "vscode";
import snippets from "../../syntaxes/snippets.json";
import { isQuestionDocument } from "./languages";

export function registerInsertCommands(): vscode.Disposable[] {
  return [
    vscode.commands.registerCommand("skillQuestions.insertQuery", (uri?: unknown) => insert("query", uri)),
    vscode.commands.registerCommand("skillQuestions.insertGather", (uri?: unknown) => insert("gather", uri)),
  ];
}

/** From the preview there is no active editor, so it names its file. */
async function insert(kind: keyof typeof snippets, uri: unknown): Promise<void> {
  const shown = [vscode.window.activeTextEditor ?? [], vscode.window.visibleTextEditors].flat();
  const beside = shown.find(({ document }) =>
    typeof uri === "string" ? document.uri.toString() === uri : isQuestionDocument(document),
  );
  const document =
    beside?.document ??
    (await (typeof uri === "string"
      ? vscode.workspace.openTextDocument(vscode.Uri.parse(uri))
      : vscode.workspace.openTextDocument({ language: "markdown" })));
  const editor = await vscode.window.showTextDocument(document, beside?.viewColumn ?? vscode.ViewColumn.One);

  const line = document.lineAt(lineOutsideFrontMatter(editor));
  const snippet = (line.isEmptyOrWhitespace ? "" : "\n\n") + snippets[kind].body.join("\n");
  await editor.insertSnippet(new vscode.SnippetString(snippet), line.range.end);
}

/** A file that has just been opened has its cursor in the front matter, where a block would not count. */
function lineOutsideFrontMatter({ document, selection: { active } }: vscode.TextEditor): number {
  const frontMatter = /^---\r?\n[^]*?\n---/.exec(document.getText())?.[0];
  return frontMatter && document.offsetAt(active) <= frontMatter.length ? document.lineCount - 1 : active.line;
}
