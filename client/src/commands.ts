import * as vscode from "vscode";
import { asNotification } from "../../server/src/lsp/shown";

/** Registers a command that a menu may give a file or a folder, and that shows what it throws as a notification. */
export function placeCommand(name: string, work: (place?: vscode.Uri) => Promise<void>): vscode.Disposable {
  return vscode.commands.registerCommand(name, (place?: unknown) =>
    work(place instanceof vscode.Uri ? place : undefined).catch((error: Error) => {
      void vscode.window.showErrorMessage(asNotification(error.message));
    }),
  );
}

/** The workspace's only folder, or the one that the author picks. With none open, it throws `advice`. */
export async function pickRoot(advice: string): Promise<vscode.Uri | undefined> {
  const roots = vscode.workspace.workspaceFolders ?? [];
  if (roots.length === 0) throw new Error(advice);
  return (roots.length === 1 ? roots[0] : await vscode.window.showWorkspaceFolderPick())?.uri;
}
