// Seeded questions, written out in the many ways that authors write them.
import fc from "fast-check";
import { defaultAnswer } from "../../server/src/answers/answer";
import { flowOf, follow } from "../../server/src/answers/flow";
import { reportOf } from "../../server/src/answers/report";
import { scriptOf } from "../../server/src/answers/script";
import { readQuestions } from "../../server/src/read/read-questions";

const WORDS = [
  "Red",
  "No",
  "007",
  "a: b",
  "C#",
  "x #1",
  "it's",
  'say "hi"',
  "C:\\Users",
  "数据 🙂",
  "*star",
  "a, b",
  "`ls`",
];

const texts = (count) =>
  fc
    .array(fc.constantFrom(...WORDS), { minLength: count, maxLength: count })
    .map((words) => words.map((word, index) => `${word} ${"abcdefghijklmnopqrstuvwxyz"[index]}`));

export const questions = (least, most) =>
  fc.integer({ min: least, max: most }).chain((count) =>
    fc
      .record({
        multi: fc.boolean(),
        labels: texts(count),
        descriptions: texts(count),
        picks: fc.uniqueArray(fc.nat(count - 1), { minLength: 1, maxLength: 3 }),
      })
      .map(({ picks, ...rest }) => ({ ...rest, picks: rest.multi ? picks.sort((a, b) => a - b) : picks.slice(0, 1) })),
  );

const placing = {
  container: fc.constantFrom(["", ""], ["1. ", "   "], ["> ", "> "], ["> - ", ">   "]),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  after: fc.constantFrom([], ["Go on."], ["", "Go on.", ""]),
  comments: fc.constantFrom("none", "above", "after"),
};

export const blockStyles = fc.record({
  ...placing,
  quoting: fc.constantFrom("plain", "single", "double", "folded"),
  layout: fc.constantFrom("dashes", "lone dashes", "braces", "brackets", "one line"),
  indent: fc.constantFrom("", "  ", "    "),
  defaultAt: fc.constantFrom("first", "last", "dashes"),
  tightCloser: fc.boolean(),
});

export const callStyles = fc.record({
  ...placing,
  dialect: fc.constantFrom("js", "python", "json"),
  layout: fc.constantFrom("lines", "spread", "one line"),
  lastComma: fc.boolean(),
  fenced: fc.boolean(),
  neighbours: fc.nat(2),
});

export function blockText({ multi, labels, descriptions, picks }, style) {
  const { layout, indent, comments, defaultAt } = style;
  const isFlow = !layout.includes("dashes");
  const scalar = (text) => {
    if (style.quoting === "single") return `'${text.replaceAll("'", "''")}'`;
    return style.quoting === "plain" && /^[\w ]+$/.test(text) ? text : JSON.stringify(text);
  };
  const items = labels.map((label, index) => {
    const description = descriptions[index];
    const note = (where, lead) => (comments === where && layout !== "one line" ? `${lead}# note${index}.` : "");
    const above = [note("above", indent || (layout === "brackets" ? " " : ""))].filter(Boolean);
    const braces = `{ label: ${scalar(label)}, description: ${scalar(description)} }`;
    if (layout === "one line") return [braces];
    if (layout === "brackets")
      return [...above, `${indent} ${braces}${index < labels.length - 1 ? "," : ""}${note("after", " ")}`];
    if (isFlow) return [...above, `${indent}- ${braces}${note("after", " ")}`];
    const dash = layout === "dashes" ? `${indent}- ` : `${indent}-\n${indent}  `;
    const long = style.quoting === "folded" ? `>-${note("after", " ")}\n${indent}    ${description}` : undefined;
    const said =
      long ?? (comments === "after" ? JSON.stringify(description) + note("after", " ") : scalar(description));
    return [...above, `${dash}label: ${scalar(label)}`, `${indent}  description: ${said}`];
  });
  const options = {
    "one line": [`options: [${items.join(", ")}]`],
    brackets: ["options: [", ...items.flat(), " ]"],
  }[layout] ?? ["options:", ...items.flat()];
  const numbers = picks.map((pick) => pick + 1);
  const list =
    defaultAt === "dashes" ? numbers.map((number) => `\n  - ${number}`).join("") : ` [${numbers.join(", ")}]`;
  const chosen = `default:${multi ? list : ` ${numbers[0]}`}`;
  const head = [`type: ${multi ? "multi-choice" : "choice"}`, `question: ${scalar("Which one?")}`];
  const body = (defaultAt === "first" ? [chosen, ...head, ...options] : [...head, ...options, chosen]).join("\n");
  return placed(`<!-- query\n${body}${style.tightCloser ? " " : "\n"}-->`, style);
}

export function callText({ multi, labels, descriptions }, style) {
  const { dialect, layout } = style;
  const key = (name) => (dialect === "js" ? name : `"${name}"`);
  const mark = dialect === "python" ? "#" : "//";
  const comments = dialect === "json" || layout === "one line" ? "none" : style.comments;
  const question = (text, isMulti, options) => {
    const items = options.map(([label, description], index) => {
      const entries = [
        `${key("label")}: ${JSON.stringify(label)}`,
        `${key("description")}: ${JSON.stringify(description)}`,
      ];
      const braces = layout === "spread" ? `{\n      ${entries.join(",\n      ")}\n    }` : `{${entries.join(", ")}}`;
      const comma = index < options.length - 1 || (style.lastComma && dialect !== "json") ? "," : "";
      const note = (where) => comments === where && text === "Which one?";
      if (layout === "one line") return braces + comma;
      return `\n    ${note("above") ? `${mark} note${index}.\n    ` : ""}${braces}${comma}${note("after") ? ` ${mark} note${index}.` : ""}`;
    });
    const gap = layout === "one line" ? " " : "\n  ";
    const flag = dialect === "python" ? (isMulti ? "True" : "False") : isMulti;
    const list = layout === "one line" ? items.join(" ") : items.join("") + gap;
    return `{${gap}${key("question")}: "${text}",${gap}${key("header")}: "Pick",${gap}${key("multiSelect")}: ${flag},${gap}${key("options")}: [${list}]}`;
  };
  const other = (name) =>
    question(`${name}?`, false, [
      [`${name} yes`, "Do"],
      [`${name} no`, "Skip"],
    ]);
  const all = [
    question(
      "Which one?",
      multi,
      labels.map((label, index) => [label, descriptions[index]]),
    ),
  ];
  if (style.neighbours > 0) all.push(other("After"));
  if (style.neighbours > 1) all.unshift(other("Before"));
  const code = {
    js: `AskUserQuestion({ questions: [${all.join(", ")}] })`,
    python: `AskUserQuestion(questions=[${all.join(", ")}])`,
    json: `{"questions": [${all.join(", ")}]}`,
  }[dialect];
  return placed(style.fenced ? `\`\`\`${dialect}\n${code}\n\`\`\`` : code, style);
}

function placed(source, { container: [first, prefix], lineEnd, after }) {
  const lines = ["", ...source.split("\n"), ...after].map((line) => (line ? prefix + line : prefix.trimEnd()));
  return [`${first}Ask with AskUserQuestion:`, ...lines].join(lineEnd);
}

/** Every option of a file in order, as `label: description`, without the rows that only lead on. */
export function optionsIn(text) {
  return readQuestions(text)
    .sets.flatMap((set) => set.questions.flatMap((question) => question.options))
    .filter(({ label }) => label !== "More…")
    .map(({ label, description }) => `${label}: ${description?.trim()}`);
}

/** The labels that an unattended run ends up with, following each chain. */
export function defaultsIn(text) {
  const given = follow(flowOf(scriptOf(readQuestions(text))), ({ set, question }) => defaultAnswer(set, question));
  return reportOf(given).answers.flatMap(({ value }) => value);
}

export const notesIn = (text) => (text.match(/note\d+\./g) ?? []).sort();

export const lineEndsIn = (text) => [...new Set(text.match(/\r\n?|\n/g))];
