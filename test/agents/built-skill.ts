import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { callsIn } from "../support/calls";
import { CLI } from "../support/cli";
import { folderWith } from "../support/folder";
import { tell, turnFinished, withAgent } from "./agent";
import type { Driver } from "./driver";
import { ours } from "./ours";
import { record } from "./record";
import { stringsIn } from "./skill-arrives";

const NAME = "set-up-service";

/** The example wizard, with prices that an agent would take for arguments. */
const SOURCE = readFileSync(join(__dirname, "../../examples", NAME, "SKILL.md"), "utf8")
  .replace("2 cores and 4 GB", "2 cores, for $1 a day")
  .replace("8 cores and 32 GB", "8 cores, for $20 a day");

/** Builds a skill for the real program and starts it there. The mock model then sends each call that it was given. */
export async function builtSkillAsks(driver: Driver, skills: NonNullable<Driver["skills"]>): Promise<boolean> {
  const { id } = driver;
  const tool = ours(id).tool.name;
  const source = join(folderWith({ [`${NAME}/SKILL.md`]: SOURCE }), NAME);
  let written = 0;
  const faults = await withAgent(
    driver,
    async (agent) => {
      const { prompt, call } = skills.load(NAME, join(agent.place.project, skills.folder, NAME));
      agent.model.willCall(...(call ? [call] : []));
      await tell(agent, prompt);
      await turnFinished(agent);
      const received = stringsIn(agent.model.requests.at(-1)).find((text) => text.includes("# Set up a service")) ?? "";
      const inputs = callsIn(received, tool);
      const found = inputs.length === written && written > 0 ? [] : [`passed on ${inputs.length} of ${written} calls`];
      if (!/for \$ ?1 a day.*for \$ ?20 a day/.test(JSON.stringify(inputs))) found.push("changed a price");
      for (const [index, input] of inputs.entries()) {
        const name = `call ${index + 1}`;
        const { error, screens } = await record(agent, tool, { name, input, columns: 100, keys: [] });
        if (screens.length === 0) found.push(`opened no dialog for ${name}: ${error}`);
      }
      return found;
    },
    ({ project }) => {
      const out = join(project, skills.folder);
      execFileSync(process.execPath, [CLI, "build", source, "--platform", id, "--out", out]);
      written = callsIn(readFileSync(join(out, NAME, "SKILL.md"), "utf8"), tool).length;
    },
  );
  for (const fault of faults) console.log(`✗ ${id} ${fault}.`);
  if (faults.length === 0) console.log(`${id}: a built skill loads, and its ${written} calls each open a dialog.`);
  return faults.length === 0;
}
