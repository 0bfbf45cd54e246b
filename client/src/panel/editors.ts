import * as vscode from "vscode";
import type { Range } from "../../../server/src/lsp/protocol";

export function sameFile(a: vscode.Uri, b: vscode.Uri | undefined): boolean {
  return a.toString() === b?.toString();
}

/** The active editor if it shows the file, or else any that does. */
export function editorOf(uri: vscode.Uri): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor && sameFile(editor.document.uri, uri));
}

/**
 * Gives the file the keyboard, in a column that leaves the preview in sight. The cursor moves in the same step, or the
 * first key could land where it was.
 */
async function focusEditor(uri: vscode.Uri, preview: vscode.ViewColumn | undefined, at?: Range): Promise<void> {
  const beside = preview === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  const viewColumn = editorOf(uri)?.viewColumn ?? beside;
  await vscode.window.showTextDocument(uri, { viewColumn, selection: at && cursorAt(at) });
}

export function moveCursor(editor: vscode.TextEditor, range: Range): void {
  editor.selection = cursorAt(range);
  const whole = editor.selection.with({ end: new vscode.Position(range.end.line, range.end.character) });
  editor.revealRange(whole, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Selects nothing, so that the next keystroke cannot replace a whole block. */
function cursorAt({ start: { line, character } }: Range): vscode.Selection {
  return new vscode.Selection(line, character, line, character);
}

/** Where a file is after it, or a folder above it, was renamed. */
export function afterRename(uri: vscode.Uri, { files }: vscode.FileRenameEvent): vscode.Uri | undefined {
  const move = files.find(({ oldUri }) => `${uri.toString()}/`.startsWith(`${oldUri.toString()}/`));
  return move?.newUri.with({ path: move.newUri.path + uri.path.slice(move.oldUri.path.length) });
}

/** Reports changes on disk, which no editor does for a closed file. */
export function watchFile(uri: vscode.Uri, changed: () => void): vscode.Disposable | undefined {
  if (uri.scheme === "untitled") return undefined;
  // A file's name may hold glob characters, so the pattern leaves it out.
  const watcher = vscode.workspace.createFileSystemWatcher(
    new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*"),
  );
  for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) {
    event((file) => sameFile(file, uri) && changed());
  }
  return watcher;
}

/** Every skill has a SKILL.md, so that name alone says little. */
export function shortName(uri: vscode.Uri): string {
  const parts = uri.path.split("/").filter(Boolean);
  return parts.slice(parts.at(-1) === "SKILL.md" ? -2 : -1).join("/");
}

/** VS Code looks only every 250 ms whether a page has the focus. */
const LATE_NOTICE_MS = 400;

/** Takes the keyboard from the preview to the source. */
export class HandOver {
  private last?: { readonly uri: vscode.Uri; doneAt?: number; isTakenBack?: boolean };

  constructor(private readonly panel: vscode.WebviewPanel) {}

  /** Until it is done, the editor may report the place where its cursor used to be. */
  get isUnderWay(): boolean {
    return this.last !== undefined && this.last.doneAt === undefined;
  }

  async to(uri: vscode.Uri, at?: Range): Promise<void> {
    const current: NonNullable<HandOver["last"]> = (this.last = { uri });
    try {
      await focusEditor(uri, this.panel.viewColumn, at);
    } finally {
      current.doneAt = Date.now();
    }
  }

  /** The author has clicked in the preview again, so the keyboard is to stay there. */
  takeBack(): void {
    if (this.last) this.last.isTakenBack = true;
  }

  /** A quick click can be noticed after the hand-over. The preview would then be active, and Save would miss the file. */
  async undoLateNotice(): Promise<void> {
    const { last, panel } = this;
    if (last && !last.isTakenBack && panel.active && Date.now() - (last.doneAt ?? Date.now()) < LATE_NOTICE_MS) {
      await focusEditor(last.uri, panel.viewColumn);
    }
  }
}
