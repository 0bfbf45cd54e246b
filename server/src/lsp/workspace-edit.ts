import type { WorkspaceEdit } from "./library";
import { Lines } from "../questions/lines";
import type { FileChange } from "../workspace/add-guide";
import { toTextEdits } from "./to-protocol";
import type { OpenFile } from "./open-file";
import type { ServerState } from "./state";
import { uriOf } from "./uris";

/** One undo step. An edit names the version that it was made for, so the editor refuses a stale one. */
export function toWorkspaceEdit(state: ServerState, changes: readonly FileChange[], current?: OpenFile): WorkspaceEdit {
  const edited = changes.map(({ path, before, edits }) => {
    const file = path === undefined ? current : state.openAt(path);
    const lines = file && file === current ? file.questions.lines.file : new Lines(before ?? "");
    const textDocument = { uri: file?.uri ?? uriOf(path ?? ""), version: file?.version ?? null };
    return { isNew: before === undefined, change: { textDocument, edits: toTextEdits(lines, edits) } };
  });
  if (!state.client.workspace?.workspaceEdit?.documentChanges && !edited.some(({ isNew }) => isNew)) {
    return { changes: Object.fromEntries(edited.map(({ change }) => [change.textDocument.uri, change.edits])) };
  }
  return {
    documentChanges: edited.flatMap(({ isNew, change }) =>
      isNew ? [{ kind: "create" as const, uri: change.textDocument.uri }, change] : [change],
    ),
  };
}

/** Not every editor lets a server create a file. */
export function canApply({ client }: ServerState, changes: readonly FileChange[]): boolean {
  const creates = client.workspace?.workspaceEdit?.resourceOperations?.includes("create") ?? false;
  return creates || changes.every(({ before }) => before !== undefined);
}
