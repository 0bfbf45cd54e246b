import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { INSERT_BLOCK_REQUEST, type Insertion } from "../../server/src/lsp/protocol";
import { isQuestionDocument } from "./languages";

export function registerInsertCommands(client: BaseLanguageClient): vscode.Disposable[] {
  const register = (command: string, name: "query" | "gather") =>
    vscode.commands.registerCommand(command, (uri?: unknown) => insertAtCursor(client, name, uri));
  return [register("skillQuestions.insertQuery", "query"), register("skillQuestions.insertGather", "gather")];
}

/** The snippet carries its own indent, which VS Code would turn into tabs in a file that has some. */
const AS_IT_IS = { undoStopBefore: true, undoStopAfter: true, keepWhitespace: true };

async function insertAtCursor(client: BaseLanguageClient, name: "query" | "gather", uri: unknown): Promise<void> {
  await client.start();
  const editor = await editorFor(uri);
  const { document, selection } = editor;
  const { version } = document;
  const params = client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
  const insertion = await client.sendRequest<Insertion | null>(INSERT_BLOCK_REQUEST, { ...params, name });
  if (document.version !== version) return insertAtCursor(client, name, document.uri.toString());
  if (!insertion) {
    void vscode.window.showWarningMessage(
      "No block can go here: MDX takes none, and neither does a one-line TOML string, " +
        "or a fence or a comment that is never closed.",
    );
    return;
  }
  const range = client.protocol2CodeConverter.asRange(insertion.range);
  await editor.insertSnippet(new vscode.SnippetString(insertion.snippet), range, AS_IT_IS);
}

/** From the preview there is no active editor, so it names its file. */
async function editorFor(uri: unknown): Promise<vscode.TextEditor> {
  const shown = [vscode.window.activeTextEditor ?? [], vscode.window.visibleTextEditors].flat();
  const beside = shown.find(({ document }) =>
    typeof uri === "string" ? document.uri.toString() === uri : isQuestionDocument(document),
  );
  const document =
    beside?.document ??
    (await (typeof uri === "string"
      ? vscode.workspace.openTextDocument(vscode.Uri.parse(uri))
      : vscode.workspace.openTextDocument({ language: "markdown" })));
  return vscode.window.showTextDocument(document, beside?.viewColumn ?? vscode.ViewColumn.One);
}
