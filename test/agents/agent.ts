import { mkdirSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Driver, Place } from "./driver";
import { commandOf, SCRATCH } from "./install";
import { assertIsolated } from "./isolate";
import { MockModel } from "./mock-model";
import { Terminal } from "./terminal";

/** A real program, running in a home of its own against a mock model. */
export interface Agent {
  readonly driver: Driver;
  readonly terminal: Terminal;
  readonly model: MockModel;
  readonly place: Place;
}

/** Starts the program, does the work, and leaves nothing behind. `furnish` fills its place before it starts. */
export async function withAgent<T>(
  driver: Driver,
  work: (agent: Agent) => Promise<T>,
  furnish?: (place: Place) => void,
): Promise<T> {
  assertIsolated();
  const folder = mkdtempSync(join(SCRATCH, "run-"));
  const model = new MockModel(driver.api);
  const place = { home: join(folder, "home"), project: join(folder, "project"), url: await model.listen() };
  mkdirSync(place.home);
  mkdirSync(place.project);
  furnish?.(place);

  const { args, env } = driver.launch(place);
  const PATH = `${join(place.home, "bin")}:${process.env.PATH}`;
  const basics = { PATH, LANG: "C.UTF-8", TERM: "xterm-256color", COLORTERM: "truecolor" };
  const variables = Object.entries({ ...basics, HOME: place.home, ...env }).map(([name, value]) => `${name}=${value}`);
  const terminal = new Terminal(join(folder, "tmux"));
  terminal.view = (screen) => (driver.dialog(screen) ?? screen).join("\n");
  terminal.start(["env", "-i", ...variables, commandOf(driver), ...args], place.project, 100);
  const agent = { driver, terminal, model, place };
  try {
    await waitFor(agent, (screen) => driver.idle(screen), `${driver.id} to start`, 180);
    await terminal.still(1000);
    await driver.prepare?.(terminal);
    return await work(agent);
  } finally {
    await terminal.stop();
    model.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch((error) => console.error(error.message));
  }
}

/** Types a message, and waits until the model has it. */
export async function tell({ terminal, model }: Agent, message: string): Promise<void> {
  const turns = model.heard.length;
  await terminal.press(`type:${message}`, "Enter");
  // A busy program takes a quick Enter for part of a paste.
  if (await terminal.within(10_000, () => model.heard.length > turns)) return;
  await terminal.press("Enter");
  await terminal.until(() => model.heard.length > turns, "the message to reach the model");
}

/** Waits for something, and meanwhile lets the driver clear whatever is in the way. */
export function waitFor(
  { driver, terminal }: Agent,
  test: (screen: string[]) => unknown,
  what: string,
  seconds?: number,
): Promise<void> {
  return terminal.until(async (screen) => test(screen) || void (await driver.nudge?.(screen, terminal)), what, seconds);
}

export function turnFinished(agent: Agent): Promise<void> {
  const { driver, model } = agent;
  const finished = (screen: string[]) => screen.some((line) => line.includes(model.lastWords)) && driver.idle(screen);
  return waitFor(agent, finished, "the turn to finish");
}
