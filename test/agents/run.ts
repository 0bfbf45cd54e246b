/** `npm run test:agents`: installs the real programs, then tries each of them cut off from the network. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { install } from "./install";
import { runIsolated } from "./isolate";
import { driverOf, readOptions, USAGE } from "./options";
import { ours } from "./ours";
import { report } from "./report";

try {
  process.exitCode = main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}

function main(args: string[]): number {
  const options = readOptions(args);
  if (options.help) {
    console.log(USAGE);
    return 0;
  }
  if (options.replay) return report(JSON.parse(readFileSync(options.replay, "utf8"))) ? 0 : 1;

  if (options.trials.some((trial) => trial === "hook" || trial === "built"))
    execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
  const variables = {};
  for (const id of options.ids) {
    const driver = driverOf(id);
    const verified = ours(id).platform.verified?.version;
    if ("install" in driver) Object.assign(variables, driver.install(options.latest ?? false));
    else install(driver, options.latest || !verified ? "latest" : verified);
  }
  return runIsolated(join(__dirname, "try-agents.ts"), args, variables, options.tmux);
}
