import type * as vscode from "vscode";
import type { Range } from "../../../server/src/lsp/protocol";
import { focusEditor } from "./editors";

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
