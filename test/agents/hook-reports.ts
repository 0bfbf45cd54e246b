import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../support/cli";
import { writeFiles } from "../support/folder";
import { BAD_DEFAULT, FRONT_MATTER } from "../support/samples";
import { tell, turnFinished, withAgent } from "./agent";
import type { Driver } from "./driver";
import { ours } from "./ours";
import { stringsIn } from "./skill-arrives";

/** Sets up the hook as the docs say, has the model write a fault and edit it into another, and looks for both findings. */
export async function hookReports(driver: Driver, files: NonNullable<Driver["files"]>): Promise<boolean> {
  const [afterWrite = [], afterEdit = []] = await withAgent(
    driver,
    async (agent) => {
      const path = join(agent.place.project, "skills/demo/SKILL.md");
      agent.model.willCall(files.write(path, FRONT_MATTER + BAD_DEFAULT), files.edit(path, "default: 7", "defualt: 1"));
      await tell(agent, "Write a skill.");
      await turnFinished(agent);
      return agent.model.requests.slice(1).map(stringsIn);
    },
    ({ home, project }) => {
      writeFiles(project, { ...setUpOf(ours(driver.id).platform.name), "skills/demo/notes.txt": "" });
      mkdirSync(join(home, "bin"));
      const script = `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`;
      writeFileSync(join(home, "bin", "skill-questions"), script, { mode: 0o755 });
    },
  );

  const missed = [
    { step: "a write", request: afterWrite, finding: /SKILL\.md:18:10: error: .*\[invalid-default\]/ },
    { step: "an edit", request: afterEdit, finding: /SKILL\.md:18:1: \w+: .*\[unknown-field\]/ },
  ].filter(({ request, finding }) => !request.some((text) => finding.test(text)));
  for (const { step } of missed) console.log(`✗ ${driver.id} did not pass on the finding after ${step}.`);
  if (missed.length === 0) console.log(`${driver.id}: a finding reaches the model after a write and after an edit.`);
  return missed.length === 0;
}

/** The file that docs/hooks.md gives under an agent's name. */
function setUpOf(name: string): Record<string, string> {
  const page = readFileSync(join(__dirname, "../../docs/hooks.md"), "utf8");
  const section = page.split(/^## /m).find((each) => each.startsWith(`${name}\n`)) ?? "";
  const [, path, text] = /^In `(.+)`:\n\n```\w+\n([^]*?)^```/m.exec(section) ?? [];
  if (!path) throw new Error(`docs/hooks.md gives no set-up for ${name}.`);
  return { [path]: text };
}
