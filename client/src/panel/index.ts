import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { isQuestionDocument } from "../languages";
import type { SavedState } from "./messages";
import { PreviewPanel } from "./preview-panel";

const VIEW_TYPE = "skillQuestions.preview";

/** Adds the command that opens the preview, and brings the preview back after a reload. There is one at most. */
export function registerPreview(context: vscode.ExtensionContext, client: BaseLanguageClient): void {
  let preview: PreviewPanel | undefined;

  function adopt(panel: vscode.WebviewPanel): PreviewPanel {
    panel.onDidDispose(() => (preview = undefined));
    return (preview = new PreviewPanel(panel, context.extensionUri, client));
  }

  function create(): vscode.WebviewPanel {
    const place = { viewColumn: freeColumn(), preserveFocus: true };
    // Answers given so far live in the page, so it has to outlast a look at another tab.
    return vscode.window.createWebviewPanel(VIEW_TYPE, "Questions", place, { retainContextWhenHidden: true });
  }

  context.subscriptions.push(
    // Menus pass arguments of their own, so neither can be taken on trust.
    vscode.commands.registerCommand("skillQuestions.openPreview", (file?: unknown, line?: unknown) => {
      const uri = givenFile(file) ?? activeFile();
      preview?.reveal();
      const shown = preview ?? adopt(create());
      if (uri) shown.show(uri, typeof line === "number" ? line : undefined);
    }),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      async deserializeWebviewPanel(panel, state: SavedState | undefined) {
        if (preview) return void panel.dispose();
        const restored = adopt(panel);
        const uri = givenFile(state?.uri) ?? activeFile();
        if (uri) restored.show(uri, undefined, state?.line);
      },
    }),
  );
}

/**
 * A column of its own, which VS Code then locks by our default for `workbench.editor.autoLockGroups`. A file that is
 * opened while the preview has the focus therefore goes to another column, and does not cover it.
 */
function freeColumn(): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const beside = all.find(({ viewColumn }) => viewColumn === activeTabGroup.viewColumn + 1);
  return beside?.tabs.length ? all.length + 1 : vscode.ViewColumn.Beside;
}

function givenFile(file: unknown): vscode.Uri | undefined {
  if (file instanceof vscode.Uri) return file;
  return typeof file === "string" ? vscode.Uri.parse(file) : undefined;
}

function activeFile(): vscode.Uri | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document && isQuestionDocument(document) ? document.uri : undefined;
}
