/** Prints made-up calls for `--cases`: `tsx test/agents/random-calls.ts AGENT SEED CALLS KEYS`. */
import { optionLine } from "../../server/src/platforms/call-building";
import { AGENT_IDS } from "./recording";

const [agent = "", ...rest] = process.argv.slice(2);
const [seed, calls, keysEach] = rest.map(Number);
if (!AGENT_IDS.some((id) => id === agent) || ![seed, calls, keysEach].every(Number.isInteger)) {
  console.error(`Give an agent (${AGENT_IDS.join(", ")}), a seed, how many calls to make, and how many keys each.`);
  process.exit(2);
}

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
  const mix = pick(MIXES);
  const questions = times(pick([1, 1, 1, 2, 3, 4]), () => makeQuestion(mix));
  const keys = times(keysEach, () => pick([...MOVES, `type:${pick(TYPED)}`, "BSpace"]));
  const columns = random() < 0.5 ? between(40, 70) : between(71, 160);
  return { name: `s${seed}-${index}`, input: inputOf(questions), columns, keys };
}

/** The same questions, in the shape that this agent's tool takes. */
function inputOf(questions: ReturnType<typeof makeQuestion>[]) {
  if (agent === "codex") {
    return {
      questions: questions.map(({ question, options }) => ({ title: question, options: options?.map(optionLine) })),
    };
  }
  if (agent === "codex-plan") {
    return {
      questions: questions.map(({ question, header, options }, index) => ({
        id: `q${index}`,
        header,
        question,
        options,
      })),
    };
  }
  if (agent !== "copilot-cli") return { questions };
  const fields = questions.map(({ header: title, options, multiSelect }, index) => {
    const choices = options?.map((option) => ({ const: option.label, title: optionLine(option) }));
    const field = multiSelect ? { type: "array", items: { anyOf: choices } } : { type: "string", oneOf: choices };
    return [`q${index}`, { title, ...field }];
  });
  return { message: questions[0].question, requestedSchema: { properties: Object.fromEntries(fields) } };
}

function makeQuestion(mix: number[]) {
  const text = (fewest: number, most: number) => times(between(fewest, most), () => word(mix)).join(" ");
  const lines = () => times(between(2, 4), (row) => (row > 0 ? pick(LINE_STARTS) : "") + text(2, 12)).join("\n");
  const question = random() < 0.2 ? lines() + pick(["", "", "\n"]) : `${text(3, random() < 0.5 ? 8 : 26)}?`;
  let header: string;
  do header = random() < 0.6 ? text(1, 1) : text(2, 4);
  while (header.replace(/[^ -\u1000]/gu, "ww").length > 46);

  const gemini = agent === "gemini-cli";
  if (gemini && random() < 0.3) {
    return {
      question,
      header,
      type: "text",
      placeholder: random() < 0.85 ? text(1, random() < 0.7 ? 2 : 14) : undefined,
    };
  }
  const labels = new Set<string>();
  for (const count = between(2, 4); labels.size < count;) labels.add(text(1, random() < 0.7 ? 3 : 14));
  const description = () => text(2, random() < 0.5 ? 7 : 24) + (random() < 0.06 ? `\n${pick(["", text(1, 4)])}` : "");
  const options = [...labels].map((label) => ({ label, description: random() < 0.15 ? "" : description() }));
  return { question, header, type: gemini ? "choice" : undefined, options, multiSelect: random() < 0.35 };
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
