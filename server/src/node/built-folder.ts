/** The output folder of `build`: what it made there, and the one step in which that is replaced. */
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { MANIFEST_NAME } from "../workspace/build/units";
import { FileError } from "../workspace/files";
import { folderOf, isWithin, join, upward } from "../workspace/paths";
import { explained } from "./disk";

/** Something to make in the folder. */
export type Made = { readonly owner: string } & (
  | { readonly kind: "file"; readonly bytes: Uint8Array; readonly mode: number }
  | { readonly kind: "link"; readonly target: string }
  | { readonly kind: "folder"; readonly mode: number }
);

interface Listed {
  readonly owner: string;
  /** What `digestAt` gave for it when it was made. */
  readonly digest: string;
}

const MANIFEST_VERSION = 1;
const FOLDER = "folder";

export interface FolderWritten {
  /** What stands in the way, by path in the folder. Nothing is written unless this is empty. */
  readonly obstacles: readonly { readonly path: string; readonly cause: string }[];
  /** The files of an earlier build that this one does not make. */
  readonly removed: readonly string[];
}

/** Makes `out`, a real path, hold `wanted` in place of what its owners made before: all of it or none. Throws a `FileError`. */
export function writeBuilt(out: string, wanted: ReadonlyMap<string, Made>, owners: ReadonlySet<string>): FolderWritten {
  return explained(() => {
    const listed = readManifest(out);
    const stale = [...listed].flatMap(([path, { owner }]) => (owners.has(owner) && !wanted.has(path) ? path : []));
    const found = new Map([...wanted.keys(), ...stale].map((path) => [path, digestAt(out, path)]));
    const obstacles = [...found].flatMap(([path, digest]) => {
      const cause = obstacle(digest, listed.get(path), wanted.get(path));
      return cause ? { path, cause } : [];
    });
    if (obstacles.length > 0) return { obstacles, removed: [] };

    const next = new Map([...listed].filter(([path]) => !found.has(path)));
    const fresh = new Map<string, Made>();
    for (const [path, made] of wanted) {
      const digest = digestOf(made);
      // A folder that was there already stays the user's.
      if (digest !== FOLDER || found.get(path) !== FOLDER || listed.has(path))
        next.set(path, { owner: made.owner, digest });
      const hasMode = () => made.kind !== "file" || (fs.lstatSync(join(out, path)).mode & 0o7777) === made.mode;
      if (digest !== found.get(path) || !hasMode()) fresh.set(path, made);
    }
    const files = Object.fromEntries([...next].sort(([a], [b]) => (a < b ? -1 : 1)));
    const bytes = Buffer.from(`${JSON.stringify({ version: MANIFEST_VERSION, files }, undefined, 2)}\n`);
    fresh.set(MANIFEST_NAME, { kind: "file", owner: "", bytes, mode: 0o644 });
    const removed = stale.filter((path) => ![undefined, FOLDER].includes(found.get(path)));
    replace(out, removed, fresh);
    for (const path of stale.sort().reverse()) {
      if (found.get(path) === FOLDER && fs.readdirSync(join(out, path)).length === 0) fs.rmdirSync(join(out, path));
    }
    return { obstacles, removed };
  });
}

function obstacle(found: string | undefined, listed: Listed | undefined, made: Made | undefined): string | undefined {
  if (found === undefined || (found === FOLDER && made?.kind === "folder")) return undefined;
  if (!listed) return "it was not made by build";
  if (found !== listed.digest) return "it has been changed since it was built";
  return found === FOLDER && made ? "it is a folder, and a file has to take its place" : undefined;
}

/** Everything is written aside first, and then moved. A failure moves it all back. */
function replace(out: string, removed: readonly string[], fresh: ReadonlyMap<string, Made>): void {
  const undo: (() => void)[] = [];
  const move = (from: string, to: string) => {
    fs.renameSync(from, to);
    undo.push(() => fs.renameSync(to, from));
  };
  const makeFolder = (path: string) => {
    fs.mkdirSync(path);
    undo.push(() => fs.rmdirSync(path));
  };
  try {
    [...upward(out)]
      .reverse()
      .filter((folder) => !fs.existsSync(folder))
      .forEach(makeFolder);
    const stage = fs.mkdtempSync(join(out, ".skill-questions-"));
    const clear = () => fs.rmSync(stage, { recursive: true, force: true });
    undo.push(clear);
    const steps = [...fresh].map(([path, made], index) => ({
      path: join(out, path),
      made,
      draft: join(stage, `${index}`),
    }));
    for (const { made, draft } of steps) {
      if (made.kind === "link") fs.symlinkSync(made.target, draft);
      if (made.kind !== "file") continue;
      fs.writeFileSync(draft, made.bytes, { mode: made.mode });
      fs.chmodSync(draft, made.mode);
    }
    removed.forEach((path, index) => move(join(out, path), join(stage, `${index}.stale`)));
    for (const { path, made, draft } of steps) {
      if (fs.lstatSync(path, { throwIfNoEntry: false })) move(path, `${draft}.old`);
      if (made.kind !== "folder") {
        move(draft, path);
        continue;
      }
      makeFolder(path);
      // Its owner must be able to fill it, and to build again.
      fs.chmodSync(path, made.mode | 0o700);
    }
    clear();
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
}

/** Absent where nothing is there. No link is followed, so what lies beyond one is not there either. */
function digestAt(out: string, relative: string): string | undefined {
  const path = join(out, relative);
  const statOf = (at: string) => fs.lstatSync(at, { throwIfNoEntry: false });
  const folders = [...upward(folderOf(path))].filter((folder) => isWithin(out, folder)).reverse();
  const stats = folders.every((folder) => statOf(folder)?.isDirectory()) ? statOf(path) : undefined;
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return digestOf({ kind: "link", target: fs.readlinkSync(path) });
  if (stats.isFile()) return digestOf({ kind: "file", bytes: fs.readFileSync(path) });
  return stats.isDirectory() ? FOLDER : "other";
}

function digestOf(
  made: { kind: "file"; bytes: Uint8Array } | { kind: "link"; target: string } | { kind: "folder" },
): string {
  if (made.kind === "folder") return FOLDER;
  return made.kind === "link"
    ? `link:${made.target}`
    : `sha256:${createHash("sha256").update(made.bytes).digest("hex")}`;
}

function readManifest(out: string): Map<string, Listed> {
  const digest = digestAt(out, MANIFEST_NAME);
  if (digest === undefined) return new Map();
  const damaged = new FileError(`its ${MANIFEST_NAME} is damaged, so what build made there is not known`);
  if (!digest.startsWith("sha256:")) throw damaged;
  let manifest: { version?: unknown; files?: Record<string, Partial<Listed> | null> } | null;
  try {
    manifest = JSON.parse(fs.readFileSync(join(out, MANIFEST_NAME), "utf8")) as typeof manifest;
  } catch {
    throw damaged;
  }
  if (Number(manifest?.version) > MANIFEST_VERSION) throw new FileError("it was built by a newer skill-questions");
  if (manifest?.version !== MANIFEST_VERSION || !manifest.files) throw damaged;
  const entries = Object.entries(manifest.files).map(([path, listed]): [string, Listed] => {
    const { owner, digest } = listed ?? {};
    const leaves = path.split(/[/\\]/).some((name) => name === "" || name === "." || name === "..");
    if (leaves || typeof owner !== "string" || typeof digest !== "string") throw damaged;
    return [path, { owner, digest }];
  });
  return new Map(entries);
}
