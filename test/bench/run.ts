// npm run bench [-- FOLDER] [--only start|typing|forms|session|scan|check|fix]… [--no-linter]
import { statSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { checking, generated } from "./checking";
import { longSession, start, typing, typingIn } from "./editing";
import { fixing } from "./fixing";
import { PEERS, programs } from "./programs";
import { configChanges, typingDuringScan } from "./scanning";

const { values, positionals } = parseArgs({
  options: { only: { type: "string", multiple: true }, "no-linter": { type: "boolean" } },
  allowPositionals: true,
});
const folder = positionals[0] && resolve(process.env.INIT_CWD ?? ".", positionals[0]);
const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;
const amount = (value, unit) => `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`;

function row(work, { floor, ours, peer }, unit, goal, holds) {
  const cell = (value) => (value === undefined ? "" : `${amount(value, unit)}, ${times(value / floor)}`);
  console.log(
    `| ${work} | ${amount(floor, unit)} | ${cell(ours)} | ${cell(peer)} | ${goal} | ${holds ? "yes" : "NO"} |`,
  );
}

function within(work, figures, unit, most) {
  row(work, figures, unit, `${most}× the floor`, figures.ours <= most * figures.floor);
}

function grown(work, figures, smaller) {
  const growth = figures.ours / smaller.ours;
  row(work, figures, "ms", `10× our time at a tenth (${times(growth)})`, growth <= 10);
}

const PARTS = {
  async start({ servers }) {
    within("Start to first diagnostics", await start(servers), "ms", 1.4);
  },

  async typing({ servers }) {
    const bySize = {};
    for (const blocks of [1, 100, 1000]) bySize[blocks] = await typing(servers, blocks);
    within("An edit, 100 blocks", bySize[100].edit, "ms", 15);
    grown("An edit, 1000 blocks", bySize[1000].edit, bySize[100].edit);
    for (const [blocks, { completion }] of Object.entries(bySize)) {
      row(`Completion, ${blocks}`, completion, "ms", "ahead of the peer", completion.ours < completion.peer);
    }
    for (const [blocks, { hover }] of Object.entries(bySize)) {
      row(`Hover, ${blocks}`, hover, "ms", "the peer's, within a tenth", hover.ours <= 1.1 * hover.peer);
    }
    within("Memory, 100 blocks", bySize[100].memory, "MB", 1.6);
  },

  async forms({ servers }) {
    for (const form of ["calls", "lists"]) within(`An edit, 100 ${form}`, await typingIn(servers, form, 100), "ms", 15);
    within("An edit, 200 blocks with conditions", await typingIn(servers, "conditions", 200), "ms", 15);
  },

  async session({ servers }) {
    const [first, ...later] = await longSession(servers);
    const most = Math.max(...later);
    const seen = `${amount(first, "MB")} after a tenth, then at most ${amount(most, "MB")}`;
    const met = most <= 1.1 * first ? "yes" : "NO";
    console.log(`| Memory, 10,000 edits and 1,000 files | | ${seen} | | flat, within a tenth | ${met} |`);
  },

  async check({ checkers }) {
    const first = await checking(checkers, folder ? { folder } : generated(3000), !values["no-linter"]);
    within(`\`check\`, ${first.files} files`, first.times, "ms", 3);
    if (folder) return;
    const large = await checking(checkers, generated(30_000), false);
    grown(`\`check\`, ${large.files} files`, large.times, first.times);
  },

  async scan() {
    within(
      "An edit while 30,000 files are scanned, over one at rest",
      await typingDuringScan(generated(30_000)),
      "ms",
      3,
    );
    const changes = await configChanges(generated(7500));
    const goal = `one scan, and only what changed is published (${changes.needless} more)`;
    row(
      "Four config changes at once, over one",
      changes,
      "ms",
      goal,
      changes.ours < 1.5 * changes.floor && changes.needless === 0,
    );
  },

  async fix({ checkers }) {
    within("`check --fix` over `check`, 5,000 blocks to fix", await fixing(checkers, 5000, true), "ms", 3);
    within("The same past the limits, where it refuses", await fixing(checkers, 35_000, false), "ms", 3);
  },
};

async function main() {
  const asked = values.only ?? Object.keys(PARTS);
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part "${unknown}". Use: ${Object.keys(PARTS).join(", ")}.`);
  if (folder && !statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder.`);
  const measured = programs();
  const peers = Object.entries(PEERS).map((pair) => pair.join(" "));
  console.log(
    `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}. Peers: ${peers.join(", ")}.\n`,
  );
  console.log("| Work | Floor | Ours | Peer | Goal | Met |\n|---|---|---|---|---|---|");
  for (const name of asked) await PARTS[name](measured);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
