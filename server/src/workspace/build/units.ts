import { discover } from "../discover";
import { FileError } from "../files";
import { below, folderOf, isWithin, join, nameOf, upward } from "../paths";
import { isPlugin, PLUGIN_MANIFESTS } from "../plugin";
import { SKILL_NAME, type Workspace } from "../workspace";

/** Marks a folder as the output of a build, which is never a source. */
export const MANIFEST_NAME = ".skill-questions-build.json";

/** A folder that is installed as a whole, and so copied as a whole. */
export interface Unit {
  readonly kind: "skill" | "plugin" | "skills";
  readonly root: string;
  /** Where it goes in the output: under its own name, or for a folder of skills at the top, which is "". */
  readonly place: string;
  /** A later build with the same owner replaces its files: its name, or "." if it was found inside what was named. */
  readonly owner: string;
}

export interface Source {
  readonly units: readonly Unit[];
  /** The files that `check` would read there, and that are in no unit. */
  readonly loose: readonly string[];
}

/** The skills, plugins and folders of skills that a path stands for, apart from those in `out`. Throws a `FileError`. */
export function sourceAt(workspace: Workspace, named: string, out: string): Source {
  const { files } = workspace;
  const top = files.realPath(nameOf(named) === SKILL_NAME ? folderOf(named) : named);
  if (files.kind(top) !== "folder") throw new FileError(`it is neither a folder nor a ${SKILL_NAME}`);
  if (isWithin(out, top)) throw new FileError("it is inside the output folder; give --out a folder of its own");
  const has = (folder: string, name: string) => files.kind(join(folder, name)) !== undefined;
  const wholeAt = (root: string): Unit | undefined => {
    const kind = isPlugin(files, root) ? "plugin" : has(root, SKILL_NAME) && "skill";
    const place = nameOf(root === top && nameOf(named) !== SKILL_NAME ? named : root);
    return kind ? { kind, root, place, owner: root === top ? place : "." } : undefined;
  };
  const whole = wholeAt(top);
  if (whole) return { units: [whole], loose: [] };

  const takes = (path: string) => workspace.reads(path) || PLUGIN_MANIFESTS.some((name) => path.endsWith(`/${name}`));
  const units = new Map<string, Unit>();
  const loose: string[] = [];
  for (const found of discover(workspace, top, { takes })) {
    const folders = [...upward(folderOf(found.path))].filter((folder) => isWithin(top, folder)).reverse();
    if (folders.some((folder) => folder === out || (folder !== top && has(folder, MANIFEST_NAME)))) continue;
    if (found.kind === "unreadable") throw new FileError(`${below(top, found.path) ?? "."}: ${found.cause}`);
    const unit = found.kind === "file" ? folders.map(wholeAt).find(Boolean) : undefined;
    if (!unit && found.kind === "file") loose.push(found.path);
    if (!unit || workspace.ignores(found.path)) continue;
    // Skills that stand together may share files beside them.
    const isHome = (folder: string) =>
      below(folder, unit.root) && (/^skills?$/.test(nameOf(folder)) || (folder === top && folderOf(unit.root) === top));
    const home = unit.kind === "skill" ? folders.find(isHome) : undefined;
    units.set(home ?? unit.root, home ? { kind: "skills", root: home, place: "", owner: "." } : unit);
  }
  const all = [...units.values()];
  if (all.length === 0) throw new FileError(`it holds no ${SKILL_NAME} and no plugin's manifest`);
  return { units: all, loose };
}
