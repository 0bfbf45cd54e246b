import * as vscode from "vscode";
import type { Middleware } from "vscode-languageclient/node";

/**
 * In skill and prompt files VS Code asks for suggestions at every letter, just as it does for Ctrl+Space. The server
 * offers less to an author who has not asked, so the first request after a letter is passed on as typing.
 */
export function markQuickSuggestions(subscriptions: vscode.Disposable[]): Middleware["provideCompletionItem"] {
  let typedIn: vscode.TextDocument | undefined;
  subscriptions.push(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges: [change] }) => {
      if (change && document === vscode.window.activeTextEditor?.document)
        typedIn = /^\p{L}$/u.test(change.text) ? document : undefined;
    }),
  );
  return (document, position, context, token, next) => {
    const { Invoke, TriggerForIncompleteCompletions } = vscode.CompletionTriggerKind;
    if (context.triggerKind !== Invoke || document !== typedIn || !hasQuickSuggestions(document))
      return next(document, position, context, token);
    typedIn = undefined;
    return next(document, position, { ...context, triggerKind: TriggerForIncompleteCompletions }, token);
  };
}

function hasQuickSuggestions(document: vscode.TextDocument): boolean {
  type Switch = boolean | string | undefined;
  const setting = vscode.workspace
    .getConfiguration("editor", document)
    .get<Switch | { other?: Switch }>("quickSuggestions");
  const value = typeof setting === "object" ? setting.other : setting;
  return value !== false && value !== "off";
}
