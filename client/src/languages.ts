import * as vscode from "vscode";
import { type BaseLanguageClient, State } from "vscode-languageclient";
import { INCLUDE_REQUEST, LANGUAGE_IDS } from "../../server/src/lsp/protocol";

/** Not diffs, old revisions or chat input, which VS Code also gives a Markdown language. */
const SCHEMES = [
  ...new Set([
    ...["file", "untitled", "vscode-vfs", "vscode-userdata"],
    ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.scheme),
  ]),
];

export const SELECTOR = SCHEMES.flatMap((scheme) => [
  ...LANGUAGE_IDS.map((language) => ({ scheme, language })),
  { scheme, pattern: "**/*.{md,markdown,mdx,mdc}" },
  { scheme, pattern: "**/commands/**/*.toml" },
]);

/** The paths of the other open files that the server reads, because a config includes them. */
const includedFiles = new Set<string>();

export function isQuestionDocument(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0 || includedFiles.has(document.uri.fsPath);
}

/** Asks the server about each open file that is not Markdown, since a config's `include` may add it. */
export function followIncludedFiles(client: BaseLanguageClient): vscode.Disposable[] {
  async function consider(document: vscode.TextDocument): Promise<void> {
    if (!client.isRunning() || !SCHEMES.includes(document.uri.scheme) || isQuestionDocument(document)) return;
    if (!(await client.sendRequest(INCLUDE_REQUEST, { uri: document.uri.toString() }).catch(() => false))) return;
    includedFiles.add(document.uri.fsPath);
    await vscode.commands.executeCommand("setContext", "skillQuestions.includedFiles", [...includedFiles]);
  }

  const considerAll = () => vscode.workspace.textDocuments.forEach((document) => void consider(document));
  const configs = vscode.workspace.createFileSystemWatcher("**/.skill-questions.json");
  return [
    configs,
    configs.onDidCreate(considerAll),
    configs.onDidChange(considerAll),
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && consider(editor.document)),
    client.onDidChangeState(({ newState }) => {
      // A new server knows nothing of what the last one registered.
      includedFiles.clear();
      if (newState === State.Running) void client.start().then(considerAll);
    }),
  ];
}
