import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readQuestions } from "../../server/src/read/read-questions";
import { tell, turnFinished, withAgent } from "./agent";
import type { Driver } from "./driver";

const NAME = "ship-service";
const SKILL = join(__dirname, "../../examples", NAME);

/** Starts an example skill in the real program, and checks that its blocks and the agent guide reach the model. */
export async function skillArrives(driver: Driver, skills: NonNullable<Driver["skills"]>): Promise<boolean> {
  const text = readFileSync(join(SKILL, "SKILL.md"), "utf8");
  const blocks = readQuestions(text).sets.map(({ span }) => text.slice(span.start, span.end));
  const guide = readdirSync(SKILL, { recursive: true, encoding: "utf8" }).find(
    (file) => file.endsWith(".md") && file !== "SKILL.md" && text.includes(file),
  );
  if (blocks.length === 0 || !guide) throw new Error(`examples/${NAME} must hold blocks and link the agent guide.`);

  const folderIn = (project: string) => join(project, skills.folder, NAME);
  const received = await withAgent(
    driver,
    async (agent) => {
      const folder = folderIn(agent.place.project);
      const { prompt, call } = skills.load(NAME, folder);
      agent.model.willCall(...(call ? [call] : []), skills.read(join(folder, guide)));
      await tell(agent, prompt);
      await turnFinished(agent);
      return stringsIn(agent.model.requests.at(-1)).flatMap((each) => [each, withoutLineNumbers(each)]);
    },
    ({ project }) => cpSync(SKILL, folderIn(project), { recursive: true }),
  );

  const sent = [...blocks, readFileSync(join(SKILL, guide), "utf8").trim()];
  const lost = sent.filter((piece) => !received.some((each) => each.includes(piece)));
  for (const piece of lost) console.log(`✗ ${driver.id} did not pass this on intact:\n${piece.slice(0, 200)}`);
  if (lost.length === 0)
    console.log(`${driver.id}: ${blocks.length} blocks and the agent guide reach the model intact.`);
  return lost.length === 0;
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Some programs number the lines of a file that the model reads. */
function withoutLineNumbers(text: string): string {
  return text.replace(/^ *\d+(?:\t|→|[.:] ?)/gm, "");
}
