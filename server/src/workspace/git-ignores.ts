import type ignore from "ignore";
import { decode } from "./encoding";
import { FileError, type Files } from "./files";
import { below, folderOf, join, upward } from "./paths";

/** The .gitignore files that apply in one folder, of which the nearest that has an opinion decides. */
export class GitIgnores {
  private constructor(
    private readonly files: Files,
    private readonly layers: readonly { folder: string; rules: ignore.Ignore }[],
  ) {}

  /** Those above a folder, up to the root of its repository. If they ignore the folder, it was asked for in spite of them. */
  static above(files: Files, folder: string): GitIgnores {
    const none = new GitIgnores(files, []);
    const folders = [...upward(folder)];
    const top = folders.findIndex((each) => files.kind(join(each, ".git")) !== undefined);
    const root = folders[top];
    if (root === undefined) return none;
    let found = none.with(root, ".git/info/exclude");
    for (const next of folders.slice(0, top).reverse()) {
      found = found.with(folderOf(next));
      if (found.ignores(next, true)) found = none;
    }
    return found;
  }

  /** Adds a folder's own file, if it has one. */
  with(folder: string, name = ".gitignore"): GitIgnores {
    try {
      const { text } = decode(this.files.read(join(folder, name)));
      const rules = (require("ignore") as typeof ignore)({ ignorecase: false, allowRelativePaths: true }).add(text);
      return new GitIgnores(this.files, [{ folder, rules }, ...this.layers]);
    } catch (error) {
      if (error instanceof FileError) return this;
      throw error;
    }
  }

  ignores(path: string, isFolder: boolean): boolean {
    for (const { folder, rules } of this.layers) {
      const relative = below(folder, path);
      if (relative === undefined) continue;
      const { ignored, unignored } = rules.test(isFolder ? `${relative}/` : relative);
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}
