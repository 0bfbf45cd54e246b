import { parseArgs } from "node:util";
import type { PlatformId } from "../../server/src/questions/model";
import type { Driver, EditorDriver } from "./driver";
import { AGENT_IDS } from "./recording";

const TRIALS = ["calls", "skill", "built", "hook"] as const;

export const USAGE = `npm run test:agents -- [AGENT…] [options]

  AGENT          ${AGENT_IDS.join(", ")}; all of them by default
  --only TRIAL   calls (their screens and results), skill (it reaches the model), built (a built skill's calls
                 are accepted) or hook; may be repeated
  --case TEXT    send only the calls whose name holds this text
  --latest       run the newest release, not the one that we have verified
  --record       write what the agent did to test/agents/recordings/; with --case, only those calls change
  --cases FILE   send these calls instead: a JSON list of {name, input, columns, keys}
  --out FILE     write what the agent did to this file
  --tmux FOLDER  use the tmux in this folder; releases differ on the width of emoji
  --replay FILE  compare with such a file, and run no agent`;

export function readOptions(args: string[]) {
  const [flag, file] = [{ type: "boolean" }, { type: "string" }] as const;
  const files = { cases: file, out: file, tmux: file, replay: file };
  const picks = { only: { type: "string", multiple: true }, case: { type: "string" } } as const;
  const options = { latest: flag, record: flag, help: flag, ...files, ...picks };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const unknown = positionals.find((name) => !AGENT_IDS.some((id) => id === name));
  if (unknown) throw new Error(`There is no agent called "${unknown}".\n\n${USAGE}`);
  if ((values.cases || values.out) && positionals.length !== 1) throw new Error("--cases and --out take one agent.");
  if (values.cases && values.record) throw new Error("--record keeps our own cases only. Use --out with --cases.");
  const only = values.only ?? (values.cases || values.case ? ["calls"] : TRIALS);
  const trials = TRIALS.filter((trial) => only.includes(trial));
  if (trials.length < new Set(only).size) throw new Error(`--only takes ${TRIALS.join(", ")}.`);
  return { ...values, trials, ids: AGENT_IDS.filter((id) => positionals.length === 0 || positionals.includes(id)) };
}

export function driverOf(id: PlatformId): Driver | EditorDriver {
  return require(`./drivers/${id}`).default;
}
