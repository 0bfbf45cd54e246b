import { GUIDE_NAME, GUIDE_PATH, GUIDE_LINK } from "../guide/pointer";
import { absolute, disk, writeAtomically } from "../node/disk";
import { applyEdits } from "../questions/span";
import { type FileChange, planGuide, planGuideAsSkill } from "../workspace/add-guide";
import { decode, type Decoded, encode } from "../workspace/encoding";
import { folderOf, join, nameOf } from "../workspace/paths";
import { SKILL_NAME, Workspace } from "../workspace/workspace";
import { type Command, EXIT, UsageError } from "./command";
import { orStop, shownPath, tell } from "./io";

export const init: Command = {
  help: `Add the agent guide to a skill, or bring it up to date, and link it from SKILL.md.

Usage: skill-questions init SKILL_FOLDER [--force] [--as-skill]

  --force      Overwrite a guide that has been edited
  --as-skill   Make the guide a skill of its own, in a folder named ${GUIDE_NAME}`,
  flags: { force: { type: "boolean" }, "as-skill": { type: "boolean" } },

  run(args) {
    const named = absolute(args.only("SKILL_FOLDER"));
    const folder = nameOf(named) === SKILL_NAME ? folderOf(named) : named;
    const skillPath = join(folder, SKILL_NAME);
    const workspace = new Workspace(disk);
    const { guide, path, linked, linkByHand, changes } = orStop(`Cannot add the guide to ${shownPath(folder)}`, () =>
      (args.has("as-skill") ? planGuideAsSkill : planGuide)(workspace, skillPath, args.has("force")),
    );
    changes.forEach(writeChange);

    if (linked) tell(`Linked ${GUIDE_PATH} from ${shownPath(skillPath)}`);
    if (guide === "edited") {
      throw new UsageError(`${shownPath(path)} has been edited, so it was left as it is. --force overwrites it.`);
    }
    tell(`${{ added: "Added", updated: "Updated", current: "Already current:" }[guide]} ${shownPath(path)}`);
    if (!linkByHand) return EXIT.fine;
    throw new UsageError(
      `${shownPath(skillPath)} is marked as generated, so it was left as it is. Add this to its source: ${GUIDE_LINK}`,
    );
  },
};

function writeChange({ path = "", before, edits }: FileChange): void {
  orStop(`Cannot write ${shownPath(path)}`, () => {
    const file: Decoded = before === undefined ? { text: "" } : decode(disk.read(path));
    writeAtomically(path, encode({ ...file, text: applyEdits(file.text, edits) }));
  });
}
