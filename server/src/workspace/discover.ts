import { FileError, type FolderEntry } from "./files";
import { type GitIgnores, gitIgnoresAt } from "./git-ignores";
import { below, isWithin, join } from "./paths";
import type { Workspace } from "./workspace";

/** A file to read, or a place that was passed over and why. A loop hides nothing; the others may. */
export type Found =
  | { readonly kind: "file"; readonly path: string; readonly real: string }
  | { readonly kind: "loop" | "unreadable" | "without-git"; readonly path: string; readonly cause: string };

export interface WalkScope {
  /** Look only at this file or folder, as a walk from the root would see it. */
  readonly only?: string;
  /** Which files to take, in place of those that the config reads. */
  readonly takes?: (path: string) => boolean;
}

const NEVER_ENTERED = new Set(["node_modules", ".git"]);

export function isNeverEntered(root: string, path: string): boolean {
  return (below(root, path) ?? "").split("/").some((name) => NEVER_ENTERED.has(name));
}

/** A file, folder or link, with what Git ignores beside it. The root has no such thing yet. */
interface Place {
  readonly path: string;
  /** For a link, that of its folder. */
  readonly real: string;
  readonly kind: FolderEntry["kind"] | undefined;
  readonly ignores?: GitIgnores;
}

/** Every file to read under a folder, each once: links are followed last, so a file goes by its own name. */
export function* discover(workspace: Workspace, root: string, scope: WalkScope = {}): Generator<Found> {
  const { files } = workspace;
  const { only, takes = (path) => workspace.reads(path) } = scope;
  const seen = new Set<string>();
  /** The next comes last. With a generator for each folder instead, the walk takes twice as long. */
  const ahead: Place[] = [];
  const links: Place[] = [];

  function visit(place: Place): Found | undefined {
    const { path, real, kind, ignores } = place;
    if (kind === "link") return void links.push(place);
    if (seen.has(real)) return undefined;
    if (kind === "folder") return ignores?.ignores(path, true) ? undefined : enter(place);
    if (kind !== "file" || !takes(path) || ignores?.ignores(path, false)) return undefined;
    seen.add(real);
    return { kind, path, real };
  }

  function enter(place: Place): Found | undefined {
    seen.add(place.real);
    let entries: FolderEntry[];
    try {
      entries = [...files.list(place.path)].sort((a, b) => (a.name < b.name ? 1 : -1));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return workspace.ignores(place.path) ? undefined : { kind: "unreadable", path: place.path, cause: error.message };
    }
    workspace.noteEntries(place.path, entries);
    const has = (wanted: string) => entries.some(({ name }) => name === wanted);
    let found: Found | undefined;
    const onFailure = (failure: string) => {
      const cause = `Git could not be asked (${failure}), so what .gitignore names is left out even if it is tracked`;
      found = { kind: "without-git", path: place.path, cause };
    };
    // A repository inside another has its own rules.
    const outer = place.ignores && !has(".git") ? place.ignores : gitIgnoresAt(files, place.path, onFailure);
    const ignores = outer.within(place.path, has(".gitignore"));
    for (const { name, kind } of entries) {
      const path = join(place.path, name);
      if (NEVER_ENTERED.has(name) || (only !== undefined && !isWithin(path, only) && !isWithin(only, path))) continue;
      const real = kind === "link" ? place.real : place.real === place.path ? path : join(place.real, name);
      ahead.push({ path, real, kind, ignores });
    }
    return found;
  }

  function follow({ path, real: folder, ignores }: Place): Found | undefined {
    if (ignores?.ignores(path, false) || workspace.ignores(path)) return undefined;
    try {
      const real = files.realPath(path);
      if (isWithin(real, folder)) return { kind: "loop", path, cause: "it links to a folder that holds it" };
      return visit({ path, real, kind: files.kind(path), ignores });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (error.code === "ELOOP") return { kind: "loop", path, cause: error.message };
      return takes(path) ? { kind: "unreadable", path, cause: `it is a broken link: ${error.message}` } : undefined;
    }
  }

  workspace.noteRoot(root);
  const real = files.kind(root) === undefined ? root : files.realPath(root);
  let found = enter({ path: root, real, kind: "folder" });
  for (let followed = 0; ;) {
    if (found) yield found;
    const place = ahead.pop();
    const link = place ? undefined : links[followed++];
    if (place) found = visit(place);
    else if (link) found = follow(link);
    else return;
  }
}
