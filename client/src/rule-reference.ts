import * as vscode from "vscode";

const OPEN_RULES = "skillQuestions.openRules";

export function registerRuleReference(extension: vscode.Uri): vscode.Disposable {
  return vscode.commands.registerCommand(OPEN_RULES, (rule?: unknown) => {
    const page = vscode.Uri.joinPath(extension, "docs/rules.md").with({
      fragment: typeof rule === "string" ? rule : "",
    });
    return vscode.commands.executeCommand("markdown.showPreview", page);
  });
}

/** A plain link to the file would open its source, at the top. */
export function linkToReference(diagnostic: vscode.Diagnostic): vscode.Diagnostic {
  const { code } = diagnostic;
  if (typeof code === "object") {
    const target = vscode.Uri.from({ scheme: "command", path: OPEN_RULES, query: JSON.stringify([code.value]) });
    diagnostic.code = { value: code.value, target };
  }
  return diagnostic;
}
