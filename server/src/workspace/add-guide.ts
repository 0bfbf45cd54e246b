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
import { folderOf, join, nameOf } from "./paths";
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
  const guide = guideText();
  if (before === undefined) return { guide: "added", path, linked: false, changes: [newFile(path, guide)] };
  const mayBeOurs = before.length <= LONGEST_GUIDE;
  if (mayBeOurs && asWritten(before) === guide) return { guide: "current", path, linked: false, changes: [] };
  if (!force && before.trim() !== "" && !(mayBeOurs && isUnedited(before)))
    return { guide: "edited", path, linked: false, changes: [] };
  const text = before.includes("\r\n") ? guide.replaceAll("\n", "\r\n") : guide;
  return {
    guide: "updated",
    path,
    linked: false,
    changes: [{ path, before, edits: [{ start: 0, end: before.length, text }] }],
  };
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
  const others = action === "add-guide" ? guideChanges(workspace, path, document.text) : [];
  const here = others.filter((change) => change.path === path).flatMap((change) => change.edits);
  const own = { path, before: document.host.source, edits: [...(fileEdits(document, here) ?? []), ...edits] };
  // The guide comes first, so that the link never leads to nothing.
  return [...others.filter((change) => change.path !== path), ...(own.edits.length > 0 ? [own] : [])];
}

function guideChanges(workspace: Workspace, path: string | undefined, text: string): readonly FileChange[] {
  const skillPath = path === undefined ? undefined : workspace.skillPathFor(path);
  const explains = (from: string | undefined, source: string) =>
    pointerIn(source, from === undefined ? undefined : (link) => followLink(workspace, from, link)).state === "sound";
  try {
    if (skillPath !== undefined) {
      if (explains(skillPath, workspace.textOf(skillPath) ?? "")) return [];
      const { changes, linkByHand } = planGuide(workspace, skillPath);
      if (changes.length > 0 && !linkByHand) return changes;
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
  // Where the skill cannot take the guide, this sentence still gets the question asked.
  return explains(path, text) ? [] : [{ path, before: text, edits: [briefEdit(text)] }];
}

function newFile(path: string, text: string): FileChange {
  return { path, before: undefined, edits: [{ start: 0, end: 0, text }] };
}
