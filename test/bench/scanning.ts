// Measures the server while it checks a whole workspace. No floor or peer does that, so it is set beside itself at rest.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { writeFiles } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { queries } from "./inputs";
import { median, timed } from "./timing";

const KEY_EVERY_MS = 15;
const CONFIG = ".skill-questions.json";

/** An edit in a file of 100 blocks, at rest and during a check of the folder. */
export async function typingDuringScan({ folder, files }) {
  const server = await startServer({ folders: [folder] });
  const { text, typeValue } = queries(100);
  const uri = uriOf(folder, "typed.md");
  await server.open(uri, text);
  let round = 0;
  const typeWhile = async (goesOn) => {
    const times = [];
    while (goesOn(times.length)) {
      await pause(KEY_EVERY_MS);
      const range = { start: typeValue, end: { line: typeValue.line, character: 999 } };
      const { ms, result } = await timed(() => server.change(uri, { range, text: `wrong${round++}` }));
      assert.equal(result.length, 1);
      times.push(ms);
    }
    return median(times);
  };
  await typeWhile((count) => count < 100);
  const floor = await typeWhile((count) => count < 100);

  let summary;
  void server.connection.sendRequest("skillQuestions/checkWorkspace", {}).then((result) => (summary = result));
  const ours = await typeWhile(() => !summary);
  assert.equal(summary.files, files);
  await server.stop();
  return { floor, ours };
}

/** One change of config and then four at once, each of which alters the level of every fault. */
export async function configChanges({ folder, faults }) {
  const server = await startServer({ folders: [folder] });
  await server.connection.sendRequest("skillQuestions/checkWorkspace", {});
  const change = async (level, times) => {
    writeFiles(folder, { [CONFIG]: JSON.stringify({ rules: { "option-count": level } }) });
    const wanted = server.publishes + faults;
    const { ms } = await timed(async () => {
      for (let sent = 0; sent < times; sent++) await server.changedOnDisk(uriOf(folder, CONFIG));
      while (server.publishes < wanted) await pause(1);
    });
    // A further scan would have ended by then.
    await pause(3 * ms);
    return { ms, needless: server.publishes - wanted };
  };
  const [one, four] = [await change("info", 1), await change("warning", 4)];
  await server.stop();
  return { floor: one.ms, ours: four.ms, needless: four.needless };
}
