import { PLATFORM_IDS, type Form } from "../../server/src/questions/model";
import { readQuestions } from "../../server/src/read/read-questions";
import { RULES } from "../../server/src/rules";
import { checkDocument } from "../../server/src/rules/check";
import type { Rule } from "../../server/src/rules/rule";
import { sample, table } from "./markdown";

/** The paragraphs of docs/rules.md. A diagnostic links to the heading that is its rule's name. */
export function rulesPage(): string[] {
  const rows = (["error", "warning", "info"] as const).map((level) => {
    const names = RULES.filter(({ severity }) => severity === level).map(({ name }) => name);
    return [level, names.map((name) => `[${name}](#${name})`).join(", ")];
  });
  return [
    "<!-- skill-questions-disable-file -- each example is wrong on purpose -->",
    "# Rules",
    "A rule's name is its diagnostic code, and its key under `rules` in [the config](check.md#settings-that-a-team-shares). " +
      "A rule that comes from one agent applies when that agent is a target. A call is judged by the tool that it " +
      "names. The examples show only the lines that matter.",
    table(["Severity", "Rules"], rows),
    ...SUPPRESSION,
    ...RULES.flatMap(section),
  ];
}

const SUPPRESSION = [
  "## Silencing a rule",
  sample(
    [
      "<!-- skill-questions-disable-next missing-default -- a person must decide -->",
      "<!-- skill-questions-disable-file header-length, other-option -->",
    ].join("\n"),
  ),
  table(
    ["Comment", "Covers"],
    [
      [
        "`skill-questions-disable-next`",
        "The next block, call, array, list or menu, and an unread question on the way to it. Above a fence, every question in that fence.",
      ],
      ["`skill-questions-disable-file`", "The whole file, wherever the comment stands."],
    ],
  ),
  "Separate names with spaces or commas; with no name, every rule is silenced. What follows ` -- ` is a reason for the " +
    "reader. A comment inside a fence, a code span or front matter is an example, and silences nothing. Fix-all " +
    "leaves a silenced fault as it is. " +
    "In MDX, write `{/* … */}` in place of `<!-- … -->`.",
];

const FORM_NAMES: Readonly<Record<Form, string>> = {
  query: "queries",
  gather: "gathers",
  call: "calls",
  widget: "arrays",
  list: "lists",
  menu: "menus",
};

function section(rule: Rule): string[] {
  const { name, severity, forms, summary, explanation, fix } = rule;
  const isEveryForm = forms.length === Object.keys(FORM_NAMES).length;
  const where = isEveryForm ? "every form" : forms.map((form) => FORM_NAMES[form]).join(", ") || "the file";
  const lines = excerpt(rule);
  // Where the fault is a size, a place or something missing, no few lines show it.
  const isTelling = lines.length <= 5 && lines.every((line) => line.length <= 100) && !lines.every(isScaffolding);
  return [
    `## ${name}`,
    `**${severity}**, for ${where}. ${summary} ${explanation}`,
    ...(isTelling ? [sample(lines.join("\n"))] : []),
    ...(fix ? [`**Fix:** ${fix}`] : []),
  ];
}

/** The lines of a rule's example that its diagnostic marks, and those that set it apart from the other examples. */
function excerpt({ name, example }: Rule): string[] {
  const options = { file: example.file ?? {}, targets: PLATFORM_IDS, levels: {} };
  const document = readQuestions(example.text);
  const problem = checkDocument(document, options).find((each) => each.rule === name);
  if (!problem) throw new Error(`The example of ${name} does not raise it.`);
  const first = document.lines.positionAt(problem.span.start).line;
  const last = document.lines.positionAt(problem.span.end).line;
  return example.text
    .split("\n")
    .map((line, index) => ((index >= first && index <= last) || !isScaffolding(line) ? line : "…"))
    .filter((line, index, lines) => line !== "…" || lines[index - 1] !== "…")
    .join("\n")
    .replace(/^…\n|\n…$/g, "")
    .split("\n");
}

function isScaffolding(line: string): boolean {
  return RULES.filter(({ example }) => example.text.split("\n").some((each) => each.trim() === line.trim())).length > 2;
}
