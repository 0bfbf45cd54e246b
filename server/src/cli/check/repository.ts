import { absolute, disk } from "../../node/disk";
import { cached } from "../../questions/collections";
import { below, folderOf, join, upward } from "../../workspace/paths";

/**
 * A file's path from the root of its repository, which is how GitHub finds it. The current folder's repository comes
 * first, so that a file in a submodule keeps its whole path. Outside any repository the path stays as it is.
 */
export function repositoryPath(file: string): string {
  const path = absolute(file);
  const roots = [absolute("."), folderOf(path)].flatMap((folder) => rootAbove(folder) ?? []);
  return roots.map((root) => below(root, path)).find((found) => found !== undefined) ?? file;
}

const ROOTS = new Map<string, string | undefined>();

function rootAbove(folder: string): string | undefined {
  return cached(ROOTS, folder, () => [...upward(folder)].find((each) => disk.kind(join(each, ".git")) !== undefined));
}
