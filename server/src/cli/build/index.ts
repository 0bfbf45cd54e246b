import { writeBuilt } from "../../node/built-folder";
import { absolute, disk } from "../../node/disk";
import { PLATFORMS } from "../../platforms";
import { count } from "../../questions/count";
import { PLATFORM_IDS } from "../../questions/model";
import { sourceAt, type Unit } from "../../workspace/build/units";
import { FileError } from "../../workspace/files";
import { below, folderOf, join, nameOf } from "../../workspace/paths";
import { workspaceFor } from "../check";
import { faultLine } from "../check/text";
import { type Command, EXIT, UsageError } from "../command";
import { orStop, shownPath, tell, warn } from "../io";
import { BuildRun } from "./run";

export const build: Command = {
  help: `Copy skills for one agent, with each block written as that agent's own call, so that they need no guide.
A PATH is a skill, a plugin, or a folder that holds some. Without one it is the current folder.

Usage: skill-questions build [PATH…] --platform ID --out FOLDER

  --platform ID   The agent (${PLATFORM_IDS.slice(0, 5).join(", ")},
                  ${PLATFORM_IDS.slice(5).join(", ")})
  --out FOLDER    Where each skill and plugin goes, under its own name
  --config FILE   Use this file, not the nearest .skill-questions.json

Exit status: 0 built, 1 the source has errors, 2 wrong use or something in the way. Only with 0 is anything written.`,
  flags: { platform: { type: "string", multiple: true }, out: { type: "string" }, config: { type: "string" } },

  run(args) {
    const [id, second] = new Set(args.choices("platform", PLATFORM_IDS));
    const named = args.text("out");
    if (id === undefined) throw new UsageError(`--platform is missing. It is one of: ${PLATFORM_IDS.join(", ")}.`);
    if (second !== undefined) throw new UsageError("A build is for one agent. Run it once for each --platform.");
    if (!named) throw new UsageError("--out is missing. It names the folder to write to.");
    const cannotWrite = `Cannot write to ${named}, so it is unchanged`;
    const out = orStop(cannotWrite, () => realFolder(absolute(named)));
    const workspace = workspaceFor(args);
    const paths = args.positionals.length > 0 ? args.positionals : ["."];
    const sources = paths.map((path) => orStop(`Cannot build ${path}`, () => sourceAt(workspace, absolute(path), out)));
    const units = sources.flatMap((source) => source.units).filter(isOutermost);

    const run = new BuildRun(workspace, PLATFORMS[id], out);
    run.build({ units, loose: sources.flatMap(({ loose }) => loose) });
    const faults = [...run.errors, ...run.faults.filter(({ severity }) => severity === "error")];
    const errors = [...faults.map(faultLine), ...run.refusals];
    if (errors.length > 0) {
      errors.forEach(warn);
      warn(`Nothing was built: mend ${count(errors.length, "error")} in the source first.`);
      return EXIT.errors;
    }

    // Writing is synchronous, so with a listener a signal waits until it is done.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => undefined);
    const owners = new Set(units.map(({ owner }) => owner));
    const { obstacles, removed } = orStop(cannotWrite, () => writeBuilt(out, run.made, owners));
    const shown = (path: string) => shownPath(join(absolute(named), path));
    if (obstacles.length > 0) {
      for (const { path, cause } of obstacles) warn(`${shown(path)} is in the way: ${cause}.`);
      throw new UsageError("Nothing was built. Move or delete what is in the way, or give --out another folder.");
    }
    for (const note of [...run.faults.map(faultLine), ...run.notes]) warn(note);
    const { skills, questions } = run.tally;
    const plugins = units.filter(({ kind }) => kind === "plugin").length;
    const what = count(skills, "skill") + (plugins > 0 ? ` and ${count(plugins, "plugin")}` : "");
    for (const path of removed) tell(`Removed ${shown(path)}`);
    tell(`Built ${what} for ${PLATFORMS[id].name} in ${named}, with ${count(questions, "question")} rewritten.`);
    return EXIT.fine;
  },
};

/** Where a folder is or will be, through any links. */
function realFolder(path: string): string {
  const kind = disk.kind(path);
  if (kind === "folder") return disk.realPath(path);
  if (kind !== undefined || folderOf(path) === path) throw new FileError(`${shownPath(path)} is no folder`);
  return join(realFolder(folderOf(path)), nameOf(path));
}

/** Two paths may lead to one skill. */
function isOutermost({ root }: Unit, index: number, units: readonly Unit[]): boolean {
  return !units.some((other, at) => below(other.root, root) || (at < index && other.root === root));
}
