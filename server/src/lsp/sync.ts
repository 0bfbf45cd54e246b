import { TextDocument } from "vscode-languageserver-textdocument";
import { disk } from "../node/disk";
import { CONFIG_NAME } from "../workspace/config";
import { isNeverEntered } from "../workspace/discover";
import { folderOf, isWithin, nameOf } from "../workspace/paths";
import { SKILL_NAME } from "../workspace/workspace";
import type { Diagnostics } from "./diagnostics";
import { OpenFile } from "./open-file";
import type { State } from "./state";
import { pathOf } from "./uris";
import type { WorkspaceIndex } from "./workspace-index";

/** Past this many changes at once, as after a checkout, one scan of everything is quicker. */
const MOST_SEPARATE_SCANS = 30;

/** Follows the editor's documents and the disk, and rechecks whatever a change can affect. */
export function followChanges(state: State, diagnostics: Diagnostics, index: WorkspaceIndex): void {
  const { connection } = state;
  const openWithin = (place: string) => [...state.open.values()].filter(({ path }) => path && isWithin(place, path));

  /** A SKILL.md speaks for every file of its skill, saved or not. */
  function refreshSkillOf(file: OpenFile): void {
    if (file.path === undefined || nameOf(file.path) !== SKILL_NAME) return;
    const others = openWithin(folderOf(file.path)).filter((other) => other !== file);
    if (others.length === 0) return;
    state.forget();
    diagnostics.refresh(others);
  }

  function changedOnDisk(paths: readonly string[]): void {
    const places = new Set(paths.filter(matters).map(reachOf));
    if (places.size === 0) return;
    state.forget();
    for (const path of paths) {
      for (const file of openWithin(path)) file.deleted = disk.kind(file.path ?? path) === undefined;
    }
    diagnostics.refresh([...places].flatMap(openWithin));
    if (!index.inUse) return;
    const isWide = (place: string) => state.settings.roots.some((root) => isWithin(place, root));
    if (places.size > MOST_SEPARATE_SCANS || [...places].some(isWide)) void index.scan({});
    else for (const only of places) void index.scan({ only });
  }

  /** What is gone may have been a folder, so only a file that is there can be dismissed by its name. */
  function matters(path: string): boolean {
    const root = state.settings.rootOf(path);
    if (root !== undefined && isNeverEntered(root, path) && !state.openAt(path)) return false;
    return reachOf(path) !== path || disk.kind(path) !== "file" || state.workspace.reads(path);
  }

  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    const file = new OpenFile(TextDocument.create(uri, languageId, version, text));
    state.add(file);
    // Not every editor watches files, so opening and saving also take a fresh look at the disk.
    state.forget();
    diagnostics.refresh([file]);
  });

  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const file = state.open.get(uri);
    if (!file) return;
    file.update(contentChanges, version);
    diagnostics.refresh([file]);
    refreshSkillOf(file);
  });

  connection.onDidSaveTextDocument(({ textDocument: { uri } }) => {
    if (state.client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    changedOnDisk([pathOf(uri) ?? []].flat());
  });

  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    const file = state.open.get(uri);
    if (!file) return;
    state.remove(file);
    index.closed(file);
    refreshSkillOf(file);
  });

  connection.onDidChangeWatchedFiles(({ changes }) => changedOnDisk(changes.flatMap(({ uri }) => pathOf(uri) ?? [])));
}

/** The file or folder whose results a change to this path can alter. */
function reachOf(path: string): string {
  return [CONFIG_NAME, SKILL_NAME, ".gitignore"].includes(nameOf(path)) ? folderOf(path) : path;
}
