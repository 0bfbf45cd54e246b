import { resolve } from "node:path";
import { absolute, disk } from "../node/disk";
import { PLATFORMS } from "../platforms";
import type { Hook } from "../platforms/hook";
import { textAt } from "../platforms/json";
import { type Json, PLATFORM_IDS } from "../questions/model";
import { printable } from "../questions/printable";
import { decode } from "../workspace/encoding";
import { Workspace } from "../workspace/workspace";
import type { Reported } from "./check/results";
import { CheckRun } from "./check/run";
import { faultLine, shownFaults } from "./check/text";
import { type Command, EXIT, UsageError } from "./command";
import { readInput, warn, writeOutput } from "./io";

const WITH_HOOKS = PLATFORM_IDS.filter((id) => PLATFORMS[id].hook);

/** A longer report would be cut by the agent, or crowd out its work. */
const MOST_FAULTS = 20;

export const hook: Command = {
  help: `Tell a coding agent of the errors and warnings in the files that it has just written. The agent runs this
after each write, with its event on standard input.

Usage: skill-questions hook --platform ID

  --platform ID   The agent that runs it: ${WITH_HOOKS.join(", ")}

Exit status: 0 whatever the input, and 1 if the command line is wrong. Neither blocks the agent.`,
  flags: { platform: { type: "string" } },
  // To an agent, 2 is an objection to what it wrote.
  failure: EXIT.errors,

  run(args) {
    const id = args.choice("platform", WITH_HOOKS);
    const agent = id && PLATFORMS[id].hook;
    if (!agent) throw new UsageError(`hook needs --platform, with one of: ${WITH_HOOKS.join(", ")}.`);
    if (args.positionals.length > 0) throw new UsageError("hook takes no path: the agent's event names the files.");
    try {
      const faults = faultsAfter(JSON.parse(decode(readInput("-")).text), agent);
      if (faults.length > 0) writeOutput(`${agent.reply(wordToAgent(faults))}\n`);
    } catch (error) {
      warn(`skill-questions: Nothing was checked: ${error instanceof Error ? error.message : error}`);
    }
    return EXIT.fine;
  },
};

function faultsAfter(event: Json, agent: Hook): Reported[] {
  const folder = absolute(textAt(event, "cwd"));
  const workspace = new Workspace(disk, {
    roots: [folder],
    onConfigFile: ({ path, faults }) => faults.forEach(({ message }) => warn(`skill-questions: ${path}: ${message}`)),
    onBrokenBaseline: (path, cause) => warn(`skill-questions: Cannot read the baseline ${path}: ${cause}.`),
  });
  const written = agent.written(event).map((path) => absolute(resolve(folder, path)));
  const run = new CheckRun(workspace);
  run.checkPaths(written.filter((path) => disk.kind(path) === "file" && workspace.reads(path)));
  for (const { file, message } of run.results.notes) warn(`skill-questions: ${file}: ${message}`);
  return shownFaults(run.results, false);
}

/** Paths are whole, since the model may be in another folder than its tool was. */
function wordToAgent(faults: readonly Reported[]): string {
  const errorsFirst = [...faults].sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  const shown = errorsFirst.slice(0, MOST_FAULTS);
  const lines = shown.map((fault) => printable(faultLine({ ...fault, file: absolute(fault.file) })));
  if (faults.length > MOST_FAULTS) lines.push(`And ${faults.length - MOST_FAULTS} more.`);
  return ["skill-questions found faults in the questions of what you have just written:", ...lines].join("\n");
}
