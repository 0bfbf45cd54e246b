import * as vscode from "vscode";
import type { Middleware } from "vscode-languageclient";

/** VS Code does not ask after every letter, so a request that comes this many milliseconds late is the author's own. */
const LATE = 250;

/**
 * In skill and prompt files VS Code asks for suggestions at every letter, just as it does for Ctrl+Space. The server
 * offers less to an author who has not asked, so the first request after a letter is passed on as typing.
 */
export function markQuickSuggestions(subscriptions: vscode.Disposable[]): Middleware["provideCompletionItem"] {
  let typedIn: vscode.TextDocument | undefined;
  let typedAt = 0;
  subscriptions.push(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges: [change] }) => {
      if (!change || document !== vscode.window.activeTextEditor?.document) return;
      typedIn = /^\p{L}$/u.test(change.text) ? document : undefined;
      typedAt = Date.now();
    }),
  );
  return (document, position, context, token, next) => {
    const { Invoke, TriggerForIncompleteCompletions } = vscode.CompletionTriggerKind;
    if (context.triggerKind !== Invoke || document !== typedIn || !isQuickSuggestion(document, Date.now() - typedAt))
      return next(document, position, context, token);
    typedIn = undefined;
    return next(document, position, { ...context, triggerKind: TriggerForIncompleteCompletions }, token);
  };
}

function isQuickSuggestion(document: vscode.TextDocument, sinceTyped: number): boolean {
  type Switch = boolean | string | undefined;
  const settings = vscode.workspace.getConfiguration("editor", document);
  const setting = settings.get<Switch | { other?: Switch }>("quickSuggestions");
  const value = typeof setting === "object" ? setting.other : setting;
  return value !== false && value !== "off" && sinceTyped < settings.get("quickSuggestionsDelay", 0) + LATE;
}
