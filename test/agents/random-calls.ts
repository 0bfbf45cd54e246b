/** Prints made-up calls for `--cases`: `tsx test/agents/random-calls.ts AGENT SEED CALLS KEYS [NARROWEST WIDEST]`. */
import type { Json, Question } from "../../server/src/questions/model";
import { ours } from "./ours";
import { AGENT_IDS } from "./recording";

const agent = AGENT_IDS.find((id) => id === process.argv[2]);
const [seed, calls, keysEach, narrowest = 40, widest = 160] = process.argv.slice(3).map(Number);
if (!agent || ![seed, calls, keysEach, narrowest, widest].every(Number.isInteger)) {
  console.error(`Give an agent (${AGENT_IDS.join(", ")}), a seed, how many calls to make, and how many keys each.`);
  process.exit(2);
}
const { tool } = ours(agent);

const WORDS = {
  plain:
    "the a of to and should we deploy which service database migration configuration run tests before after staging production keep existing files use default branch review environment authentication is it in for with your project, first. only (recommended) now? internationalization".split(
      " ",
    ),
  awkward: [
    "well-known",
    "third-party",
    "read/write",
    "src/components/settings/AccountPanel.tsx",
    "~/.config/tool/settings.json",
    "https://example.com/docs/getting-started/install?os=linux&arch=arm64",
    "https://a.io/x_y_z",
    "C:\\Users\\dev\\new\\notes.txt",
    "Supercalifragilisticexpialidocious_and_then_some_more_letters",
    "OPENAI_API_KEY",
    "snake_case_name",
    "--dry-run",
    "—",
    "→",
    "“quoted”",
    '"x"',
    "it's",
    "café",
    "naïve",
    "$5",
    "$10.00",
    "50%",
    "a|b",
    "<name>",
    "{{var}}",
    "[x]",
    "e.g.",
    "v1.2.3",
    "&",
    "#12",
    "@team",
    "*.ts",
    "…",
    "Привет",
    "Ελληνικά",
  ],
  wide: [
    "请选择部署环境",
    "数据库迁移，然后重启服务。",
    "テスト環境にデプロイしますか",
    "설정 파일을",
    "🚀",
    "✅",
    "⚠️",
    "🔥🔥",
    "👩‍💻",
    "🇯🇵",
    "❤️",
    "✨",
    "（推荐）",
    "1️⃣",
    "✓",
    "★",
  ],
  markdown: [
    "**bold**",
    "**two words**",
    "*it*",
    "_em_",
    "`code`",
    "`npm run build --watch`",
    "[link](https://example.org/a)",
    "~~old~~",
    "***both***",
    "__init__.py",
    "src/**/*.ts",
    "<b>x</b>",
    "2 * 3",
    "\\*",
    "`a_b_c`",
  ],
};

/** How often a call's words are awkward, wide and Markdown. */
const MIXES = [
  [0, 0, 0],
  [0.25, 0, 0],
  [0.1, 0.3, 0],
  [0.1, 0, 0.25],
  [0.15, 0.1, 0.1],
];
const LINE_STARTS = ["", "", "", "- ", "1. ", "\n", "  ", "> ", "## ", "* "];
const MOVES = "Enter Enter Enter Enter Down Down Down Up Tab Tab Right Left BTab Space type:1 type:2".split(" ");
const TYPED = ["my own answer", "x", "a rather long typed answer that goes on for a good while, and on", "中文 ok"];

let state = seed * 7919 + 13;

console.log(JSON.stringify(times(calls, makeCase)));

function makeCase(index: number) {
  const keys = times(keysEach, () => pick([...MOVES, `type:${pick(TYPED)}`, "BSpace"]));
  // Narrow terminals wrap more, so they get more than their share.
  const columns = between(narrowest, random() < 0.4 ? Math.min(narrowest + 30, widest) : widest);
  return { name: `s${seed}-${index}`, input: makeInput(), columns, keys };
}

/** The first call that we would make of some questions. Those that this agent asks only as text are drawn again. */
function makeInput(): Json {
  const mix = pick(MIXES);
  const questions = times(pick([1, 1, 1, 2, 3, 4]), () => makeQuestion(mix));
  return tool.parts({ form: "query", questions }).find((part) => part.kind === "call")?.call.input ?? makeInput();
}

function makeQuestion(mix: number[]): Question {
  const text = (fewest: number, most: number) => times(between(fewest, most), () => word(mix)).join(" ");
  const lines = () => times(between(2, 4), (row) => (row > 0 ? pick(LINE_STARTS) : "") + text(2, 12)).join("\n");
  const question = random() < 0.2 ? lines() + pick(["", "", "\n"]) : `${text(3, random() < 0.5 ? 8 : 26)}?`;
  let header: string;
  do header = random() < 0.6 ? text(1, 1) : text(2, 4);
  while (header.replace(/[^ -\u1000]/gu, "ww").length > 46);

  const shared = { text: question, header, required: false };
  if (random() < 0.2) {
    const example = random() < 0.85 ? text(1, random() < 0.7 ? 2 : 14) : undefined;
    return { ...shared, kind: "text", options: [], example };
  }
  const labels = new Set<string>();
  for (const count = between(2, 4); labels.size < count;) labels.add(text(1, random() < 0.7 ? 3 : 14));
  const description = () => text(2, random() < 0.5 ? 7 : 24) + (random() < 0.06 ? `\n${pick(["", text(1, 4)])}` : "");
  const options = [...labels].map((label) => ({ label, description: random() < 0.15 ? "" : description() }));
  return { ...shared, kind: random() < 0.35 ? "multi-choice" : "choice", options };
}

function word([awkward, wide, markdown]: number[]): string {
  const roll = random();
  if (roll < awkward) return pick(WORDS.awkward);
  if (roll < awkward + wide) return pick(WORDS.wide);
  return pick(roll < awkward + wide + markdown ? WORDS.markdown : WORDS.plain);
}

function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

function pick<T>(items: readonly T[]): T {
  return items[between(0, items.length - 1)];
}

function between(least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

/** Mulberry32, so that a seed gives the same calls on any machine. */
function random(): number {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
  mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}
