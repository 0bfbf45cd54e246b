import * as vscode from "vscode";
import { CompletionRequest, CompletionTriggerKind, type BaseLanguageClient } from "vscode-languageclient";
import { isQuestionDocument } from "./languages";

/** A line that holds nothing yet but its indent, quote marks or dash, and one letter. */
const FIRST_LETTER = /^[\s>-]*[a-z]$/i;

/** Suggestions never open by themselves in Markdown. This opens them at a key's first letter, if the server has some. */
export function suggestWhileTyping(client: BaseLanguageClient): vscode.Disposable {
  return vscode.workspace.onDidChangeTextDocument(async ({ document, contentChanges: [change, other], reason }) => {
    if (!change || other || reason !== undefined || change.text.length !== 1) return;
    if (document !== vscode.window.activeTextEditor?.document || !isQuestionDocument(document)) return;
    const { line, character } = change.range.start.translate(0, 1);
    if (line >= document.lineCount || !FIRST_LETTER.test(document.lineAt(line).text.slice(0, character))) return;
    if (!client.isRunning() || !vscode.workspace.getConfiguration("editor", document).get("suggestOnTriggerCharacters"))
      return;

    const { version } = document;
    // The client's own listener has to send this edit first.
    await new Promise((resolve) => setTimeout(resolve));
    const offered = await client
      .sendRequest(CompletionRequest.type, {
        textDocument: { uri: document.uri.toString() },
        position: { line, character },
        context: { triggerKind: CompletionTriggerKind.TriggerForIncompleteCompletions },
      })
      .catch(() => null);
    const any = offered !== null && "items" in offered && offered.items.length > 0;
    if (any && document.version === version)
      await vscode.commands.executeCommand("editor.action.triggerSuggest", { auto: true });
  });
}
