import { TextDocument } from "vscode-languageserver-textdocument";
import { GUIDE_PATH, namesGuide } from "../guide/pointer";
import { CONFIG_NAME } from "../workspace/config";
import { isNeverEntered } from "../workspace/discover";
import { folderOf, isWithin, nameOf } from "../workspace/paths";
import { SKILL_NAME } from "../workspace/workspace";
import type { Diagnostics } from "./diagnostics";
import { OpenFile } from "./open-file";
import type { ServerState } from "./state";
import { pathOf } from "./uris";
import type { WorkspaceIndex } from "./workspace-index";

/** Follows the editor's documents and the disk, and rechecks whatever a change can affect. */
export function followChanges(state: ServerState, diagnostics: Diagnostics, index: WorkspaceIndex): void {
  const { connection } = state;
  const openWithin = (place: string) => [...state.open.values()].filter(({ path }) => path && isWithin(place, path));

  /** A SKILL.md speaks for every file of its skill, saved or not, and a guide for every skill that links it. */
  function refreshSkillOf(file: OpenFile): void {
    if (file.path === undefined) return;
    const ofSkill = nameOf(file.path) === SKILL_NAME ? openWithin(folderOf(file.path)) : [];
    const others = (mayHoldGuide(file.path) ? [...state.open.values()] : ofSkill).filter((other) => other !== file);
    if (others.length === 0) return;
    state.reconsider();
    diagnostics.refresh(others);
  }

  /** A skill may link a guide that is anywhere. */
  function rescanAround(path: string): void {
    index.refresh(mayHoldGuide(path) ? undefined : affectedBy(path));
  }

  function follow(uris: readonly string[]): void {
    changedOnDisk(uris.flatMap((uri) => pathOf(uri) ?? [])).catch((error: unknown) => state.report(error));
  }

  async function changedOnDisk(paths: readonly string[]): Promise<void> {
    if (paths.some((path) => state.baselines.has(path))) {
      state.forget();
      index.refresh();
      diagnostics.refresh(state.open.values());
    }
    const changed = paths.filter(matters);
    if (changed.length === 0) return;
    state.forget();
    for (const path of changed) rescanAround(path);
    const files = paths.flatMap(openWithin);
    const gone = await state.settled(() => files.filter(({ path }) => path && !state.files.kind(path)));
    for (const file of files) file.deleted = gone.includes(file);
    diagnostics.refresh(changed.some(mayHoldGuide) ? state.open.values() : changed.map(affectedBy).flatMap(openWithin));
  }

  /** What is gone may have been a folder, so only a file that is there can be dismissed by its name. */
  function matters(path: string): boolean {
    const root = state.settings.rootOf(path);
    if (root !== undefined && isNeverEntered(root, path) && !state.openAt(path)) return false;
    return (
      state.isFetched(path) ||
      affectedBy(path) !== path ||
      state.files.kind(path) !== "file" ||
      state.workspace.reads(path)
    );
  }

  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    const file = new OpenFile(TextDocument.create(uri, languageId, version, text));
    state.add(file);
    index.opened(file);
    // Not every editor watches files, so opening and saving also take a fresh look at the disk.
    state.forget();
    diagnostics.refresh([file]);
    // An editor may open a file with changes that were never saved.
    refreshSkillOf(file);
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
    follow([uri]);
  });

  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    const file = state.open.get(uri);
    if (!file) return;
    state.remove(file);
    index.closed(file);
    // A scan may have read its unsaved text for other files.
    if (file.path !== undefined) rescanAround(file.path);
    refreshSkillOf(file);
  });

  connection.onDidChangeWatchedFiles(({ changes }) => follow(changes.map(({ uri }) => uri)));
}

function mayHoldGuide(path: string): boolean {
  return namesGuide(path) || GUIDE_PATH.startsWith(`${nameOf(path)}/`);
}

/** The file or folder whose results a change to this path can alter. */
function affectedBy(path: string): string {
  return [CONFIG_NAME, SKILL_NAME, ".gitignore", ".claude-plugin"].includes(nameOf(path)) ? folderOf(path) : path;
}
