import { Lines } from "../questions/lines";
import { planConversion } from "../workspace/convert";
import { discover } from "../workspace/discover";
import { toTextEdits } from "./to-protocol";
import type { ConversionResult } from "./protocol";
import type { ServerState } from "./state";
import { uriOf } from "./uris";

/** What `convert` would do to a file or a folder, with each open file as the editor has it. */
export function conversionOf(state: ServerState, place: string): ConversionResult {
  const { workspace } = state;
  const found = workspace.files.kind(place) === "folder" ? [...discover(workspace, place)] : undefined;
  const paths = found?.flatMap(({ kind, path }) => (kind === "file" ? [path] : [])) ?? [place];
  const { changes, converted, left, unreadable } = planConversion(workspace, paths);
  const uriAt = (path: string) => state.openAt(path)?.uri ?? uriOf(path);
  const unread = unreadable.map(({ path, cause }) => {
    return { path, line: 0, lineAfter: 0, question: "", reason: `the file cannot be read: ${cause}` };
  });
  return {
    converted: [...converted.values()].reduce((sum, { questions }) => sum + questions, 0),
    changes: changes.map(({ path, before, edits }) => ({
      uri: uriAt(path),
      isNew: before === undefined,
      version: state.openAt(path)?.version ?? null,
      edits: toTextEdits(new Lines(before ?? ""), edits),
    })),
    left: [...left, ...unread].map(({ path, ...rest }) => ({ uri: uriAt(path), ...rest })),
  };
}
