import type { Key } from "../../server/src/platforms/dialog";
import { tell, turnFinished, waitFor, type Agent } from "./agent";
import type { Case, Recording } from "./recording";

/** Has the model send one call, plays the keys, and notes what the program showed and what the model got back. */
export async function record(agent: Agent, tool: string, sample: Case): Promise<Recording> {
  const { driver, terminal, model } = agent;
  const dialog = () => driver.dialog(terminal.screen());
  await terminal.resize(sample.columns);
  const [id] = model.willCall({ tool, input: sample.input });
  await tell(agent, "Ask me.");

  await waitFor(agent, () => dialog() || model.resultOf(id), "a dialog or a refusal");
  if (driver.asynchronous) await opens(agent);
  if (!dialog()) {
    await turnFinished(agent);
    return { ...sample, error: model.resultOf(id)?.text, screens: [] };
  }

  await terminal.still(500);
  const turns = model.heard.length;
  const screens = [dialog() ?? []];
  for (const key of sample.keys) {
    await terminal.press(...asTyped(key));
    const screen = dialog();
    if (!screen) return { ...sample, screens, end: await ending(agent, id, turns) };
    screens.push(screen);
  }
  for (let tries = 0; tries < 4 && dialog(); tries++) await terminal.press("Escape");
  // Nothing more is noted, so there is no need to be sure that the turn has ended.
  if (driver.finish) await driver.finish(agent);
  else if (await terminal.within(1000, () => model.heard.length > turns)) await turnFinished(agent);
  else await terminal.until((screen) => driver.idle(screen), "the turn to end");
  return { ...sample, screens };
}

/** The first character may open a field, and a person would not type on before it has. */
function asTyped(key: Key): Key[] {
  const [first, ...rest] = key.startsWith("type:") ? key.slice("type:".length) : "";
  return rest.length > 0 ? [`type:${first}`, `type:${rest.join("")}`] : [key];
}

/** An asynchronous tool answers whether or not it took the call, so only the screen can tell. */
function opens({ driver, terminal }: Agent): Promise<boolean> {
  return terminal.within(8000, async (screen) => {
    await driver.nudge?.(screen, terminal);
    return driver.dialog(screen);
  });
}

async function ending(agent: Agent, id: string, turns: number): Promise<Recording["end"]> {
  const { driver, terminal, model } = agent;
  if (driver.finish) return driver.finish(agent);
  const goesOn = () => model.heard.length > turns;
  await terminal.within(4000, goesOn);
  await terminal.until((screen) => goesOn() || driver.idle(screen), "the turn to go on or end");
  const turnEnded = !goesOn();
  // After a turn has ended, the model sees the result only with the user's next message.
  if (turnEnded) await tell(agent, "Go on.");
  await turnFinished(agent);
  const result = model.resultOf(id);
  return { result: result?.text, isError: result?.isError || undefined, turnEnded };
}
