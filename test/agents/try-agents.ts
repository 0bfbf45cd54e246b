/** The part of `npm run test:agents` that runs inside the namespace. */
import { readFileSync, writeFileSync } from "node:fs";
import { withAgent } from "./agent";
import { builtSkillAsks } from "./built-skill";
import { casesFor } from "./cases";
import type { Driver, EditorDriver } from "./driver";
import { hookReports } from "./hook-reports";
import { installedVersion } from "./install";
import { driverOf, readOptions } from "./options";
import { ours } from "./ours";
import { record } from "./record";
import { fixtureOf, type Case, type Recording, type Recordings } from "./recording";
import { report } from "./report";
import { skillArrives } from "./skill-arrives";

const options = readOptions(process.argv.slice(2));

void (async () => {
  for (const id of options.ids) {
    const passed = await tryAgent(driverOf(id)).catch((error) => console.error(`✗ ${id}: ${error.message}`));
    if (!passed) process.exitCode = 1;
  }
})();

async function tryAgent(driver: Driver | EditorDriver): Promise<boolean> {
  const passed: boolean[] = [];
  if (options.trials.includes("calls")) passed.push(await tryCalls(driver));
  if (!("recordAll" in driver)) {
    if (options.trials.includes("skill") && driver.skills) passed.push(await skillArrives(driver, driver.skills));
    if (options.trials.includes("built") && driver.skills) passed.push(await builtSkillAsks(driver, driver.skills));
    if (options.trials.includes("hook") && driver.files) passed.push(await hookReports(driver, driver.files));
  }
  if (passed.length === 0) console.log(`${driver.id}: no such trial is made on this agent.`);
  return passed.every(Boolean);
}

async function tryCalls(driver: Driver | EditorDriver): Promise<boolean> {
  const inEditor = "recordAll" in driver;
  const all: Case[] = options.cases
    ? JSON.parse(readFileSync(options.cases, "utf8"))
    : [...casesFor(driver.id), ...(driver.cases ?? [])];
  const cases = all.filter(({ name }) => name.includes(options.case ?? ""));
  if (cases.length === 0) throw new Error("There is no such call to send.");
  console.log(`${driver.id}: sending ${cases.length} calls…`);
  const made: Recordings = {
    agent: driver.id,
    version: (inEditor ? driver.installedVersion() : installedVersion(driver)) ?? "",
    date: new Date().toISOString().slice(0, 10),
    recordings: await (inEditor ? driver.recordAll(cases) : recordAll(driver, cases)),
  };
  const complete = made.recordings.length === cases.length;
  if (options.out) write(options.out, made);
  if (options.record && complete) write(fixtureOf(driver.id), options.case ? withOthers(made, driver.id, all) : made);
  return report(made) && complete;
}

/** New recordings, in their places among those that are kept of the other cases. */
function withOthers(made: Recordings, id: Driver["id"], all: readonly Case[]): Recordings {
  const kept: Recordings = JSON.parse(readFileSync(fixtureOf(id), "utf8"));
  if (kept.version !== made.version) throw new Error(`The other cases are from ${kept.version}. Record them all.`);
  const recordings = all.flatMap(({ name, columns }) => {
    const found = [...made.recordings, ...kept.recordings].find(
      (each) => each.name === name && each.columns === columns,
    );
    return found ?? [];
  });
  return { ...made, recordings };
}

function write(path: string, recordings: Recordings): void {
  writeFileSync(path, `${JSON.stringify(recordings, undefined, 1)}\n`);
}

/** A case that leaves the program stuck is tried once more in a fresh one, and never stops the others. */
async function recordAll(driver: Driver, cases: readonly Case[]): Promise<Recording[]> {
  const recordings: Recording[] = [];
  let next = 0;
  let retried = -1;
  while (next < cases.length) {
    let started = false;
    try {
      await withAgent(driver, async (agent) => {
        started = true;
        for (; next < cases.length; next++)
          recordings.push(await record(agent, ours(driver.id).tool.name, cases[next]));
      });
    } catch (error) {
      if (!started || next === cases.length) throw error;
      console.error(`${retried === next ? "✗" : "Trying again:"} ${cases[next].name}: ${(error as Error).message}`);
      if (retried === next) next++;
      else retried = next;
    }
  }
  return recordings;
}
