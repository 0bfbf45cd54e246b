import { FileError, type FolderEntry } from "./files";
import { GitIgnores } from "./git-ignores";
import { below, isWithin, join } from "./paths";
import type { Workspace } from "./workspace";

/** A file to read, or a place that was passed over and why. A loop hides nothing; an unreadable place may. */
export type Found =
  | { readonly kind: "file"; readonly path: string; readonly real: string }
  | { readonly kind: "loop" | "unreadable"; readonly path: string; readonly cause: string };

export interface Scope {
  /** Look only at this file or folder, as a walk from the root would see it. */
  readonly only?: string;
  /** Which files to take, in place of those that the config reads. */
  readonly takes?: (path: string) => boolean;
}

const NEVER_ENTERED = new Set(["node_modules", ".git"]);

export function isNeverEntered(root: string, path: string): boolean {
  return (below(root, path) ?? "").split("/").some((name) => NEVER_ENTERED.has(name));
}

interface Place {
  readonly path: string;
  readonly real: string;
  readonly ignores: GitIgnores;
}

/** Every file to read under a folder, each once: links are followed last, so a file goes by its own name. */
export function* discover(workspace: Workspace, root: string, scope: Scope = {}): Generator<Found> {
  const { files } = workspace;
  const { only, takes = (path) => workspace.reads(path) } = scope;
  const seen = new Set<string>();
  const links: { path: string; parent: Place }[] = [];

  function* visit(place: Place, kind: FolderEntry["kind"] | undefined): Generator<Found> {
    const { path, real, ignores } = place;
    if (seen.has(real)) return;
    if (kind === "folder" && !ignores.ignores(path, true)) yield* enter(place);
    if (kind === "file" && takes(path) && !ignores.ignores(path, false)) {
      seen.add(real);
      yield { kind: "file", path, real };
    }
  }

  function* enter(place: Place): Generator<Found> {
    seen.add(place.real);
    let entries: FolderEntry[];
    try {
      entries = [...files.list(place.path)].sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (!workspace.ignores(place.path)) yield { kind: "unreadable", path: place.path, cause: error.message };
      return;
    }
    workspace.noteEntries(place.path, entries);
    const ignores = entries.some(({ name }) => name === ".gitignore") ? place.ignores.with(place.path) : place.ignores;
    for (const { name, kind } of entries) {
      const path = join(place.path, name);
      if (NEVER_ENTERED.has(name) || (only !== undefined && !isWithin(path, only) && !isWithin(only, path))) continue;
      if (kind === "link") links.push({ path, parent: { ...place, ignores } });
      else yield* visit({ path, real: join(place.real, name), ignores }, kind);
    }
  }

  function* follow(path: string, parent: Place): Generator<Found> {
    if (parent.ignores.ignores(path, false) || workspace.ignores(path)) return;
    try {
      const real = files.realPath(path);
      if (isWithin(real, parent.real)) yield { kind: "loop", path, cause: "it links to a folder that holds it" };
      else yield* visit({ path, real, ignores: parent.ignores }, files.kind(path));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (error.code === "ELOOP") yield { kind: "loop", path, cause: error.message };
      else if (takes(path)) yield { kind: "unreadable", path, cause: `it is a broken link: ${error.message}` };
    }
  }

  const real = files.kind(root) === undefined ? root : files.realPath(root);
  yield* enter({ path: root, real, ignores: GitIgnores.above(files, root) });
  for (const { path, parent } of links) yield* follow(path, parent);
}
