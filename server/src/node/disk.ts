import * as fs from "node:fs";
import { resolve, sep } from "node:path";
import { FileError, type PathKind, type Files } from "../workspace/files";

/** A file above this is not even read into memory. It is well past the size that the reader takes. */
const MAX_BYTES = 32 * 1024 * 1024;

/** The real file system, for both shells. */
export const disk: Files = {
  kind(path) {
    try {
      const stats = fs.statSync(path, { throwIfNoEntry: false });
      return stats && kindOf(stats);
    } catch {
      return undefined;
    }
  },
  read: (path) => explained(() => read(path)),
  list: (folder) =>
    explained(() => fs.readdirSync(folder, { withFileTypes: true })).map((entry) => ({
      name: entry.name,
      kind: entry.isSymbolicLink() ? "link" : kindOf(entry),
    })),
  realPath: (path) => absolute(explained(() => fs.realpathSync.native(path))),
};

/** A path as the core wants it: absolute, with forward slashes, and with a drive's letter as editors spell it. */
export function absolute(path: string): string {
  return resolve(path)
    .replaceAll(sep, "/")
    .replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
}

/** Replaces a file in one step, keeping its mode and the symbolic links to it. A failure leaves it as it was. */
export function writeAtomically(path: string, bytes: Uint8Array): void {
  explained(() => {
    const before = fs.statSync(path, { throwIfNoEntry: false });
    const target = before ? fs.realpathSync(path) : path;
    if (before) fs.accessSync(target, fs.constants.W_OK);
    else fs.mkdirSync(resolve(target, ".."), { recursive: true });
    const draft = resolve(target, "..", `.skill-questions-${process.pid}.tmp`);
    try {
      fs.writeFileSync(draft, bytes, { flush: true, mode: before?.mode });
      if (before) {
        if (process.getuid?.() === 0) fs.chownSync(draft, before.uid, before.gid);
        fs.chmodSync(draft, before.mode);
      }
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

/** Runs file work, and turns the system's errors into a cause in plain words. */
export function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw asFileError(error) ?? error;
  }
}

export function asFileError(error: unknown): FileError | undefined {
  if (error instanceof FileError) return error;
  const { code, syscall, message, path } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" && path?.includes("\uFFFD")) return new FileError("its name is not UTF-8; rename it", code);
  return code && syscall ? new FileError(CAUSES[code] ?? message, code) : undefined;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of its path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ELOOP: "its links go round in a loop",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would pass the system's limit on file size",
  EROFS: "the disk is read-only",
};

/** Nearly every file fits in this, and then costs no question about its size. */
let start: Buffer | undefined;

function read(path: string): Uint8Array {
  const buffer = (start ??= Buffer.allocUnsafeSlow(256 * 1024));
  const handle = fs.openSync(path, "r");
  try {
    for (let size = 0; size < buffer.length;) {
      const more = fs.readSync(handle, buffer, size, buffer.length - size, null);
      if (more === 0) return Buffer.from(buffer.subarray(0, size));
      size += more;
    }
    if (fs.fstatSync(handle).size <= MAX_BYTES) return Buffer.concat([buffer, fs.readFileSync(handle)]);
    throw new FileError(`it is over the limit of ${MAX_BYTES / 1024 / 1024} MB for one file`);
  } finally {
    fs.closeSync(handle);
  }
}

function kindOf(stats: fs.Stats | fs.Dirent): PathKind {
  return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
}
