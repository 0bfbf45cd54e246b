import * as vscode from "vscode";
import { LANGUAGE_IDS } from "../../server/src/lsp/protocol";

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
export const includedFiles = new Set<string>();

export function isQuestionDocument(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0 || includedFiles.has(document.uri.fsPath);
}

export function hasReadScheme({ uri }: vscode.TextDocument): boolean {
  return SCHEMES.includes(uri.scheme);
}
