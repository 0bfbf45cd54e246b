import * as vscode from "vscode";
import { type BaseLanguageClient, State, WorkDoneProgress } from "vscode-languageclient";
import { CHECK_WORKSPACE_REQUEST, type WorkspaceSummary } from "../../server/src/lsp/protocol";
import { count } from "../../server/src/questions/count";

export function registerCheckWorkspace(client: BaseLanguageClient): vscode.Disposable[] {
  let checked = false;

  async function check(): Promise<WorkspaceSummary | undefined> {
    if (!vscode.workspace.workspaceFolders?.length) {
      return void vscode.window.showWarningMessage("Skill Questions: open a folder to check its files.");
    }
    const options = { location: vscode.ProgressLocation.Notification, title: "Checking questions", cancellable: true };
    const summary = await vscode.window.withProgress(options, (progress, token) =>
      requestCheck(client, progress, token),
    );
    checked ||= summary !== undefined;
    if (summary) void announce(client, summary);
    return summary;
  }

  return [
    vscode.commands.registerCommand("skillQuestions.checkWorkspace", check),
    client.onDidChangeState(({ newState }) => {
      if (!checked || newState !== State.Running) return;
      client
        .sendRequest(CHECK_WORKSPACE_REQUEST, {})
        .catch((error: unknown) => client.error("The check failed.", error, false));
    }),
  ];
}

async function requestCheck(
  client: BaseLanguageClient,
  progress: vscode.Progress<{ message?: string; increment: number }>,
  token: vscode.CancellationToken,
): Promise<WorkspaceSummary | undefined> {
  const workDoneToken = `check ${Math.random()}`;
  let shown = 0;
  const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, (value) => {
    if (value.kind !== "report") return;
    progress.report({ message: value.message, increment: (value.percentage ?? shown) - shown });
    shown = value.percentage ?? shown;
  });
  try {
    const summary = await client.sendRequest<WorkspaceSummary>(CHECK_WORKSPACE_REQUEST, { workDoneToken }, token);
    return token.isCancellationRequested ? undefined : summary;
  } finally {
    listener.dispose();
  }
}

async function announce(client: BaseLanguageClient, summary: WorkspaceSummary): Promise<void> {
  const { files, questions, errors, warnings, skipped } = summary;
  if (errors + warnings > 0) await vscode.commands.executeCommand("workbench.panel.markers.view.focus");
  const found = `Checked ${count(questions, "question")} in ${count(files, "file")}: ${count(errors, "error")}, ${count(warnings, "warning")}.`;
  if (skipped.length === 0) return void vscode.window.showInformationMessage(found);
  for (const place of skipped) client.outputChannel.appendLine(`Passed over ${place}.`);
  const passed = `${found} Passed over ${count(skipped.length, "path")}.`;
  if (await vscode.window.showWarningMessage(passed, "Show Which")) client.outputChannel.show();
}
