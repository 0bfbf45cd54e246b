import type ignore from "ignore";
import { decode } from "./encoding";
import { FileError, type Files } from "./files";
import { below, folderOf, join, upward } from "./paths";

/** What a walk leaves out of one folder because Git does. */
export interface GitIgnores {
  ignores(path: string, isFolder: boolean): boolean;
  /** The same for a folder in that one. */
  within(folder: string, hasOwnFile: boolean): GitIgnores;
}

/**
 * For the folder where a walk or a repository begins. Only Git knows which files are tracked, and the user's own
 * excludes. Where it cannot be asked, the .gitignore files decide, and `onFailure` is told if it was tried.
 */
export function gitIgnoresAt(files: Files, folder: string, onFailure: (cause: string) => void): GitIgnores {
  const folders = [...upward(folder)];
  const top = folders.findIndex((each) => files.kind(join(each, ".git")) !== undefined);
  const root = folders[top];
  const none = new IgnoreFiles(files, []);
  if (root === undefined) return none;

  let cause: string | undefined;
  try {
    const ignored = files.gitIgnored?.(folder);
    // A folder that is ignored as a whole was asked for in spite of that.
    if (ignored?.includes(".")) return none;
    if (ignored) return listed(new Set(ignored.map((path) => join(folder, path))));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    cause = error.message;
  }
  let found = none.with(root, ".git/info/exclude");
  for (const next of folders.slice(0, top).reverse()) {
    found = found.within(folderOf(next), true);
    // Git itself fails deep inside an ignored folder.
    if (found.ignores(next, true)) [found, cause] = [none, undefined];
  }
  if (cause !== undefined) onFailure(cause);
  return found;
}

function listed(paths: ReadonlySet<string>): GitIgnores {
  const ignores: GitIgnores = { ignores: (path) => paths.has(path), within: () => ignores };
  return ignores;
}

/** The .gitignore files that apply in one folder, of which the nearest that has an opinion decides. */
class IgnoreFiles implements GitIgnores {
  constructor(
    private readonly files: Files,
    private readonly layers: readonly { folder: string; rules: ignore.Ignore }[],
  ) {}

  within(folder: string, hasOwnFile: boolean): IgnoreFiles {
    // A nearer file has taken this folder back, so one further out must not ignore all in it.
    const layers = this.layers.map((layer) => {
      const relative = below(layer.folder, folder);
      if (relative === undefined || !layer.rules.ignores(`${relative}/`)) return layer;
      return {
        ...layer,
        rules: newRules()
          .add(layer.rules)
          .add(`!/${relative.replace(/[\\*?[]/g, "\\$&")}/`),
      };
    });
    const here = new IgnoreFiles(this.files, layers);
    return hasOwnFile ? here.with(folder, ".gitignore") : here;
  }

  /** Adds a folder's own file, if it has one. */
  with(folder: string, name: string): IgnoreFiles {
    try {
      const { text } = decode(this.files.read(join(folder, name)));
      return new IgnoreFiles(this.files, [{ folder, rules: newRules().add(text) }, ...this.layers]);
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

function newRules(): ignore.Ignore {
  return (require("ignore") as typeof ignore)({ ignorecase: false, allowRelativePaths: true });
}
