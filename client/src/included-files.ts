import * as vscode from "vscode";
import { type BaseLanguageClient, State } from "vscode-languageclient";
import { INCLUDE_REQUEST } from "../../server/src/lsp/protocol";
import { hasReadScheme, includedFiles, isQuestionDocument } from "./languages";

/** Asks the server about each open file that is not Markdown, since a config's `include` may add it. */
export function followIncludedFiles(client: BaseLanguageClient): vscode.Disposable[] {
  async function consider(document: vscode.TextDocument): Promise<void> {
    if (!client.isRunning() || !hasReadScheme(document) || isQuestionDocument(document)) return;
    if (!(await client.sendRequest(INCLUDE_REQUEST, { uri: document.uri.toString() }).catch(() => false))) return;
    includedFiles.add(document.uri.fsPath);
    await vscode.commands.executeCommand("setContext", "skillQuestions.includedFiles", [...includedFiles]);
  }

  const considerAll = () => vscode.workspace.textDocuments.forEach((document) => void consider(document));
  const configs = vscode.workspace.createFileSystemWatcher("**/.skill-questions.json");
  return [
    configs,
    configs.onDidCreate(considerAll),
    configs.onDidChange(considerAll),
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && consider(editor.document)),
    client.onDidChangeState(({ newState }) => {
      // A new server knows nothing of what the last one registered.
      includedFiles.clear();
      if (newState === State.Running) void client.start().then(considerAll);
    }),
  ];
}
