import { sep } from "node:path";
import type picomatch from "picomatch";
import { absolute } from "../../node/disk";
import { type Found, discover } from "../../workspace/discover";
import { realPathOf } from "../../workspace/files";
import { below } from "../../workspace/paths";
import type { Workspace } from "../../workspace/workspace";

/** What the arguments stand for. A file that several of them reach comes once, by its own name if that is among them. */
export function expandAll(workspace: Workspace, named: readonly string[]): Found[] {
  const once = new Map<string, Found>();
  for (const each of named.flatMap((path) => [...expand(workspace, path)])) {
    const real = each.kind === "file" ? each.real : each.path;
    if (!once.has(real) || each.path === real) once.set(real, each);
  }
  return [...once.values()];
}

/** The files that one argument stands for. A file that is named is read whatever its extension, and even if Git ignores it. */
function expand(workspace: Workspace, named: string): Iterable<Found> {
  const path = absolute(named);
  const kind = workspace.files.kind(path);
  if (kind === "folder") return discover(workspace, path);
  // A name such as `[draft].md` is a glob only if no file has it.
  if (kind === undefined && /[*?[{]/.test(named)) return matching(workspace, named);
  return workspace.ignores(path) && kind !== undefined
    ? []
    : [{ kind: "file", path, real: realPathOf(workspace.files, path) }];
}

function matching(workspace: Workspace, pattern: string): Found[] {
  const compile = require("picomatch") as typeof picomatch;
  const { base, glob } = compile.scan(pattern.replaceAll(sep, "/"));
  const root = absolute(base);
  const matches = compile([glob || pattern, `${glob}/**`], { dot: true });
  // `*.txt` asks for those files, while `docs/*` asks for the Markdown among them.
  const namesExtension = /\.(\w+|\{[\w,.]+\})$/.test(glob);
  const takes = (path: string) =>
    matches(below(root, path) ?? "") && (namesExtension ? !workspace.ignores(path) : workspace.reads(path));
  const found = workspace.files.kind(root) === "folder" ? [...discover(workspace, root, { takes })] : [];
  return found.length > 0 ? found : [{ kind: "unreadable", path: absolute(pattern), cause: "no file matches" }];
}
