/** Where VS Code's own ways with a typed character would hinder an author who writes a block. */
import * as vscode from "vscode";
import {
  type BaseLanguageClient,
  CompletionRequest,
  CompletionTriggerKind,
  type Middleware,
} from "vscode-languageclient";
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

const CLOSED_OPENER = /<!--[ \t]*(?:query|gather)>$/;

/**
 * VS Code answers `<` with `>`, and forgets that it did at the next line, so the bracket would trail each line of a
 * block that is typed by hand. This takes it away once the opener is whole.
 */
export function dropAutoClosedBracket(): vscode.Disposable {
  let trailedIn: vscode.TextDocument | undefined;
  return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges: [change, other], reason }) => {
    const editor = vscode.window.activeTextEditor;
    if (!change || document !== editor?.document || !isQuestionDocument(document)) return;
    const cursor = document.positionAt(change.rangeOffset + change.text.length);
    const { text } = document.lineAt(cursor.line);
    const isTyped = !other && reason === undefined && change.text !== "" && change.text.trim().length <= 1;
    const trails =
      isTyped && text.slice(cursor.character) === ">" && (trailedIn === document || CLOSED_OPENER.test(text));
    // An edit is refused when another key has come first, so each further key tries again.
    trailedIn = trails ? document : undefined;
    if (!trails) return;
    const bracket = new vscode.Range(cursor, cursor.translate(0, 1));
    void editor.edit((edit) => edit.delete(bracket), { undoStopBefore: false, undoStopAfter: false });
  });
}
