import * as vscode from "vscode";
import { type BaseLanguageClient, State } from "vscode-languageclient";
import { type FileQuestions, INDEX_CHANGED, INDEX_REQUEST } from "../../server/src/lsp/protocol";
import { type Row, fileRow } from "./question-rows";

/** The whole list is fetched again, so while the author types it waits for a pause. */
const REFRESH_MS = 300;

/** The Explorer's list of every question, by file. Nothing is scanned until it is first opened. */
export function registerQuestionsView(client: BaseLanguageClient): vscode.Disposable[] {
  const changed = new vscode.EventEmitter<undefined>();
  let timer: NodeJS.Timeout | undefined;
  const refresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => changed.fire(undefined), REFRESH_MS);
  };

  async function fileRows(): Promise<Row[]> {
    const files = await client.sendRequest<FileQuestions[]>(INDEX_REQUEST);
    await vscode.commands.executeCommand("setContext", "skillQuestions.noQuestions", files.length === 0);
    return files.sort((a, b) => a.uri.localeCompare(b.uri)).map(fileRow);
  }

  const treeDataProvider: vscode.TreeDataProvider<Row> = {
    onDidChangeTreeData: changed.event,
    getTreeItem: (row) => row,
    getChildren: (row) => (row ? row.children?.() : fileRows()),
  };
  return [
    vscode.window.createTreeView("skillQuestions.questions", { treeDataProvider, showCollapseAll: true }),
    vscode.commands.registerCommand("skillQuestions.revealQuestion", reveal),
    client.onNotification(INDEX_CHANGED, refresh),
    client.onDidChangeState(({ newState }) => newState === State.Running && refresh()),
    { dispose: () => clearTimeout(timer) },
  ];
}

async function reveal(uri: vscode.Uri, place: vscode.Range): Promise<void> {
  // The active group may be the preview's own.
  const viewColumn = vscode.window.visibleTextEditors[0]?.viewColumn ?? vscode.ViewColumn.One;
  await vscode.window.showTextDocument(uri, { selection: new vscode.Range(place.start, place.start), viewColumn });
  await vscode.commands.executeCommand("skillQuestions.openPreview", uri, place.start.line);
}
