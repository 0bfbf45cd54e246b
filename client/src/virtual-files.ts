import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { type Lookup, LOOKUP_REQUEST, type LookupResult } from "../../server/src/lsp/protocol";

/** Looks at the files that only the editor can reach, such as those of a repository that is open on github.dev. */
export function serveVirtualFiles(client: BaseLanguageClient): vscode.Disposable {
  return client.onRequest(LOOKUP_REQUEST, ({ lookups }: { lookups: readonly Lookup[] }) =>
    Promise.all(lookups.map((lookup) => look(lookup).catch((error: Error) => ({ error: error.message })))),
  );
}

async function look({ uri, wants }: Lookup): Promise<LookupResult> {
  const { fs } = vscode.workspace;
  const place = vscode.Uri.parse(uri);
  switch (wants) {
    case "kind":
      return { kind: kindOf((await fs.stat(place)).type) };
    case "entries":
      return { entries: (await fs.readDirectory(place)).map(([name, type]) => ({ name, kind: entryKindOf(type) })) };
    case "bytes":
      return { bytes: Array.from(await fs.readFile(place), (byte) => String.fromCharCode(byte)).join("") };
  }
}

function kindOf(type: vscode.FileType) {
  return type & vscode.FileType.File ? "file" : type & vscode.FileType.Directory ? "folder" : "other";
}

/** The editor cannot say where a link leads, so a linked folder is not entered: it might be a loop. */
function entryKindOf(type: vscode.FileType) {
  return type === (vscode.FileType.Directory | vscode.FileType.SymbolicLink) ? "other" : kindOf(type);
}
