import { folderOf, join, nameOf } from "./paths";

/** File access, passed in by the shell. Every path is absolute, with forward slashes. */
export interface Files {
  /** What a path leads to, through any links. Absent when nothing is there or it cannot be reached. */
  kind(path: string): PathKind | undefined;
  /** These three throw a `FileError`. */
  read(path: string): Uint8Array;
  list(folder: string): readonly FolderEntry[];
  realPath(path: string): string;
  /**
   * The untracked files and folders that Git ignores in a folder of a repository, from that folder. Absent where no
   * program may be run. Throws a `FileError`.
   */
  gitIgnored?(folder: string): readonly string[] | undefined;
}

/** A path without links, as far down as it leads to something: a pipe or a file that is yet to be written has none. */
export function realPathOf(files: Files, path: string): string {
  try {
    return files.realPath(path);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return folderOf(path) === path ? path : join(realPathOf(files, folderOf(path)), nameOf(path));
  }
}

export type PathKind = "file" | "folder" | "other";

export interface FolderEntry {
  readonly name: string;
  readonly kind: PathKind | "link";
}

/** Its message is the cause in plain words, without the path. */
export class FileError extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}
