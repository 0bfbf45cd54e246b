import * as vscode from "vscode";
import { isQuestionDocument } from "./languages";

const OPENER = /<!--[ \t]*(?:query|gather)>$/;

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
    const trails = isTyped && text.slice(cursor.character) === ">" && (trailedIn === document || OPENER.test(text));
    // An edit is refused when another key has come first, so each further key tries again.
    trailedIn = trails ? document : undefined;
    if (!trails) return;
    const bracket = new vscode.Range(cursor, cursor.translate(0, 1));
    void editor.edit((edit) => edit.delete(bracket), { undoStopBefore: false, undoStopAfter: false });
  });
}
