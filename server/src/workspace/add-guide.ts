import { guideText } from "../guide/guide";
import { newSkillText, skillNameFault } from "../guide/new-skill";
import {
  GUIDE_NAME,
  GUIDE_PATH,
  briefEdit,
  isGuide,
  isTheGuide,
  linkEdit,
  linkGuide,
  linksGuide,
  pointerIn,
} from "../guide/pointer";
import { asWritten, isUnedited } from "../guide/stamp";
import type { Edit } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import { fileEdits } from "../read/gate";
import type { Fix } from "../rules/rule";
import { FileError } from "./files";
import { isGenerated } from "./generated";
import { followLink } from "./guide-links";
import { folderOf, join, nameOf, relative, upward } from "./paths";
import { isPlugin } from "./plugin";
import { SKILL_NAME, type Workspace } from "./workspace";

export interface FileChange {
  /** Absent for the unsaved file that a fix was asked for. */
  readonly path: string | undefined;
  /** Absent for a new file. */
  readonly before: string | undefined;
  readonly edits: readonly Edit[];
}

export interface GuidePlan {
  /** An `edited` guide is left as it is. */
  readonly guide: "added" | "updated" | "current" | "edited";
  readonly path: string;
  /** SKILL.md gains the link. */
  readonly linked: boolean;
  /** SKILL.md lacks the link and is marked as generated, so the link belongs in its source. */
  readonly linkByHand?: boolean;
  readonly changes: readonly FileChange[];
}

/** No release writes a longer one, and evening out the line ends of a huge file would fill the heap. */
const LONGEST_GUIDE = 200_000;

/** Puts the guide in a skill and links it. Throws a `FileError`. */
export function planGuide(workspace: Workspace, skillPath: string, force = false): GuidePlan {
  const before = workspace.textOf(skillPath);
  if (before === undefined) throw new FileError(`it has no ${SKILL_NAME}`);
  if (isTheGuide(before.trimStart())) return planGuideAt(workspace, skillPath, force);
  const plan = planGuideAt(workspace, join(folderOf(skillPath), GUIDE_PATH), force);
  if (linksGuide(before) || (plan.guide === "edited" && !isGuide(workspace.textOf(plan.path) ?? ""))) return plan;
  if (isGenerated(before)) return { ...plan, linkByHand: true };
  return { ...plan, linked: true, changes: [...plan.changes, { path: skillPath, before, edits: [linkEdit(before)] }] };
}

/** Makes the guide a skill of its own. Even `force` never puts it in place of another skill. */
export function planGuideAsSkill(workspace: Workspace, skillPath: string, force: boolean): GuidePlan {
  const before = workspace.textOf(skillPath);
  if (before !== undefined && !isTheGuide(before.trimStart())) throw new FileError("it already holds another skill");
  if (nameOf(folderOf(skillPath)) !== GUIDE_NAME) {
    throw new FileError(`a skill's folder must have the skill's name, so call it ${GUIDE_NAME}`);
  }
  return planGuideAt(workspace, skillPath, force);
}

/** Writes the guide at a path, unless its author has edited the one that is there. */
function planGuideAt(workspace: Workspace, path: string, force: boolean): GuidePlan {
  const before = workspace.textOf(path);
  const newest = guideText();
  const plan = (guide: GuidePlan["guide"], ...changes: FileChange[]) => ({ guide, path, linked: false, changes });
  if (before === undefined) return plan("added", newFile(path, newest));
  const mayBeOurs = before.length <= LONGEST_GUIDE;
  if (mayBeOurs && asWritten(before) === newest) return plan("current");
  if (!force && before.trim() !== "" && !(mayBeOurs && isUnedited(before))) return plan("edited");
  const text = before.includes("\r\n") ? newest.replaceAll("\n", "\r\n") : newest;
  return plan("updated", { path, before, edits: [{ start: 0, end: before.length, text }] });
}

/** Its SKILL.md comes first. Throws a `FileError`. */
export function planNewSkill(workspace: Workspace, parent: string, name: string): FileChange[] {
  const fault = skillNameFault(name);
  if (fault) throw new FileError(`"${name}" cannot name a skill. ${fault.replace(/\.$/, "")}`);
  const folder = join(parent, name);
  const skillPath = join(folder, SKILL_NAME);
  if (workspace.files.kind(skillPath) !== undefined) throw new FileError(`it already has a skill named ${name}`);
  const guide = planGuideAt(workspace, join(folder, GUIDE_PATH), false);
  return [newFile(skillPath, linkGuide(newSkillText(name))), ...guide.changes];
}

/** A fix's own edits, and what it takes for the agent to understand blocks, if the fix asks for that. */
export function changesFor(
  workspace: Workspace,
  path: string | undefined,
  document: QuestionDocument,
  { edits, action }: Fix,
): FileChange[] {
  const others = action ? guideChanges(workspace, path, document.text, action === "share-guide") : [];
  const here = others.filter((change) => change.path === path).flatMap((change) => change.edits);
  const own = { path, before: document.host.source, edits: [...(fileEdits(document, here) ?? []), ...edits] };
  // The guide comes first, so that the link never leads to nothing.
  return [...others.filter((change) => change.path !== path), ...(own.edits.length > 0 ? [own] : [])];
}

function guideChanges(
  workspace: Workspace,
  path: string | undefined,
  text: string,
  isShared: boolean,
): readonly FileChange[] {
  const skillPath = path === undefined ? undefined : workspace.skillPathFor(path);
  const explains = (from: string | undefined, source: string) =>
    pointerIn(source, from === undefined ? undefined : (link) => followLink(workspace, from, link)).state === "sound";
  try {
    if (skillPath !== undefined && explains(skillPath, workspace.textOf(skillPath) ?? "")) return [];
    const shared = isShared && path !== undefined ? sharedGuidePath(workspace, path, skillPath) : undefined;
    if (path !== undefined && shared !== undefined) {
      if (explains(path, text)) return [];
      const changes = linkShared(workspace, shared, { path, text }, skillPath);
      if (changes) return changes;
    }
    if (skillPath !== undefined) {
      const { changes, linkByHand } = planGuide(workspace, skillPath);
      if (changes.length > 0 && !linkByHand) return changes;
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
  // Where the skill cannot take the guide, this sentence still gets the question asked.
  return explains(path, text) ? [] : [{ path, before: text, edits: [briefEdit(text)] }];
}

/**
 * Where the one guide goes for all that is installed with a file: in its plugin, or as a skill among the others in its
 * folder of skills. Absent for a lone skill, and where that place is outside the folders that the user works in.
 */
function sharedGuidePath(workspace: Workspace, path: string, skillPath: string | undefined): string | undefined {
  const { files } = workspace;
  const has = (folder: string, name: string) => files.kind(join(folder, name)) !== undefined;
  if (skillPath !== undefined && has(folderOf(skillPath), GUIDE_PATH)) return undefined;
  const above = [...upward(folderOf(skillPath ?? path))].filter((folder) => workspace.isInRoot(folder));
  const plugin = above.find((folder) => isPlugin(files, folder));
  if (plugin !== undefined) return join(plugin, GUIDE_PATH);

  const [own, parent] = above;
  if (skillPath === undefined || parent === undefined) return undefined;
  const home = above.slice(1).find((folder) => /^skills?$/.test(nameOf(folder))) ?? parent;
  const hasOthers = files
    .list(parent)
    .some(({ name }) => join(parent, name) !== own && has(join(parent, name), SKILL_NAME));
  return hasOthers || home !== parent ? join(join(home, GUIDE_NAME), SKILL_NAME) : undefined;
}

/** The guide, and a link to it from SKILL.md or else from the file. Absent where something else has its place. */
function linkShared(
  workspace: Workspace,
  guidePath: string,
  file: { path: string; text: string },
  skillPath: string | undefined,
): FileChange[] | undefined {
  const { guide, changes } = planGuideAt(workspace, guidePath, false);
  if (guide === "edited" && !isGuide(workspace.textOf(guidePath) ?? "")) return undefined;
  const skill = skillPath === undefined ? undefined : { path: skillPath, text: workspace.textOf(skillPath) ?? "" };
  const { path, text } = skill && !isGenerated(skill.text) ? skill : file;
  const edit = (skill ? linkEdit : briefEdit)(text, relative(folderOf(path), guidePath));
  return [...changes, { path, before: text, edits: [edit] }];
}

function newFile(path: string, text: string): FileChange {
  return { path, before: undefined, edits: [{ start: 0, end: 0, text }] };
}
