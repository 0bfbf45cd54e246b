/** Absolute paths with forward slashes: `/a/b`, `c:/a/b` or `//host/share/a`. */

export function join(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A root is its own folder. */
export function folderOf(path: string): string {
  if (/^\/\/[^/]+\/[^/]+\/?$/.test(path)) return path;
  const slash = path.lastIndexOf("/");
  return path.slice(0, slash === path.indexOf("/") ? slash + 1 : slash);
}

/** The path from a folder down to something in it. Absent for anything else, the folder itself too. */
export function below(folder: string, path: string): string | undefined {
  const start = join(folder, "");
  return path.startsWith(start) && path.length > start.length ? path.slice(start.length) : undefined;
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || below(folder, path) !== undefined;
}

/** A folder and each one above it, nearest first. */
export function* upward(folder: string): Generator<string> {
  for (let at = folder; ; at = folderOf(at)) {
    yield at;
    if (folderOf(at) === at) return;
  }
}

/** Follows a relative path, which may go up. */
export function resolvePath(folder: string, path: string): string {
  const steps = path.split("/").filter((step) => step !== "." && step !== "");
  return steps.reduce((at, step) => (step === ".." ? folderOf(at) : join(at, step)), folder);
}

/** The way from a folder to a file, which may go up. A file on another drive keeps its whole path. */
export function relative(folder: string, path: string): string {
  const rests = [...upward(folder)].map((start) => below(start, path));
  const ups = rests.findIndex((rest) => rest !== undefined);
  return ups < 0 ? path : "../".repeat(ups) + rests[ups];
}
