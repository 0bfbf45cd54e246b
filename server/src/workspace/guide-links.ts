import { GUIDE_PATH, type GuideLink } from "../guide/pointer";
import type { SkillFacts } from "../rules/rule";
import { FileError } from "./files";
import { isGenerated } from "./generated";
import { folderOf, resolvePath, upward } from "./paths";
import type { Workspace } from "./workspace";

/** What the rules may ask about the skill that the file at `path` belongs to. */
export function skillFacts(workspace: Workspace, path: string, skillPath: string, text: string): SkillFacts {
  return {
    text,
    isGenerated: () => isGenerated(text),
    followFromSkill: (link) => followLink(workspace, skillPath, link),
    followFromFile: (link) => followLink(workspace, path, link),
  };
}

/** The text that a link in the file at `from` leads to. Absent where no file can be read there. */
export function followLink(workspace: Workspace, from: string, { path, isExact }: GuideLink): string | undefined {
  const folder = folderOf(from);
  // Prose may give a path from the skill's folder or the project's, or only the file's name.
  const starts = isExact ? [folder] : [...upward(folder)];
  const paths = isExact || path.includes("/") ? [path] : [path, GUIDE_PATH];
  for (const target of starts.flatMap((start) => paths.map((each) => resolvePath(start, each)))) {
    try {
      const text = workspace.textOf(target);
      if (text !== undefined) return text;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  }
  return undefined;
}
