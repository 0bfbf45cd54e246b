import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { CONVERT_REQUEST, type ConversionResult } from "../../server/src/lsp/protocol";
import { count } from "../../server/src/questions/count";
import { pickRoot, placeCommand } from "./commands";

export function registerConvertCommand(client: BaseLanguageClient): vscode.Disposable {
  return placeCommand("skillQuestions.convertToBlocks", async (place) => {
    const active = vscode.window.activeTextEditor?.document.uri;
    const edited = active?.scheme === "output" ? undefined : active;
    const uri = place ?? edited ?? (await pickRoot("Open a file or a folder to convert."));
    if (uri) await convertPlace(client, uri);
  });
}

async function convertPlace(client: BaseLanguageClient, place: vscode.Uri): Promise<void> {
  const result = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: "Converting to blocks" },
    () => client.sendRequest<ConversionResult>(CONVERT_REQUEST, { uri: place.toString() }),
  );
  const { converted, changes, left } = result;
  const isStale = ({ uri, version }: (typeof changes)[number]) =>
    vscode.workspace.textDocuments.some(
      (open) =>
        version !== null && open.version !== version && open.uri.toString() === vscode.Uri.parse(uri).toString(),
    );
  if (changes.some(isStale)) throw new Error("A file changed while it was being converted. Run the command again.");
  if (converted > 0 && !(await vscode.workspace.applyEdit(previewed(client, result), { isRefactoring: true }))) return;

  const outcome = converted > 0 ? "Converted to blocks." : "There is nothing here to convert.";
  if (left.length === 0) return void vscode.window.showInformationMessage(outcome);
  void vscode.window
    .showInformationMessage(`${outcome} Left ${count(left.length, "question")} as written.`, "Show Why")
    .then((wanted) => wanted && showLeft(left));
}

/** VS Code previews an edit only if a part of it needs confirming, and leaves that part unticked. So that part is empty. */
function previewed(client: BaseLanguageClient, { changes }: ConversionResult): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  const entry = { label: "Convert to blocks", needsConfirmation: false };
  for (const { uri, isNew, edits } of changes) {
    const file = vscode.Uri.parse(uri);
    if (isNew) edit.createFile(file, {}, entry);
    for (const { range, newText } of edits)
      edit.replace(file, client.protocol2CodeConverter.asRange(range), newText, entry);
  }
  const last = changes.at(-1);
  if (last)
    edit.insert(vscode.Uri.parse(last.uri), new vscode.Position(0, 0), "", { ...entry, needsConfirmation: true });
  return edit;
}

async function showLeft(left: ConversionResult["left"]): Promise<void> {
  const items = left.map(({ uri, lineAfter, question, reason }) => ({
    label: question.replace(/\s+/g, " ").replaceAll("$(", "\\$(") || "A question",
    description: `${vscode.workspace.asRelativePath(vscode.Uri.parse(uri))}:${lineAfter + 1}`,
    detail: `Left, since ${reason.replaceAll("$(", "\\$(")}`,
    open: () =>
      vscode.window.showTextDocument(vscode.Uri.parse(uri), {
        selection: new vscode.Range(lineAfter, 0, lineAfter, 0),
      }),
  }));
  const options = { title: "Questions left as written", matchOnDescription: true, matchOnDetail: true };
  await (await vscode.window.showQuickPick(items, options))?.open();
}
