import { PLATFORM_IDS, type Form } from "../../server/src/questions/model";
import { readQuestions } from "../../server/src/read/read-questions";
import { RULES } from "../../server/src/rules";
import { checkDocument } from "../../server/src/rules/check";
import type { Rule } from "../../server/src/rules/rule";
import { sample, table } from "./markdown";

/** The paragraphs of docs/rules.md. A diagnostic links to the heading that is its rule's name. */
export function rulesPage(): string[] {
  const rows = RULES.map(({ name, severity, summary }) => [`[${name}](#${name})`, severity, summary]);
  return [
    "<!-- skill-questions-disable-file -- each example is wrong on purpose -->",
    "# Rules",
    "A rule's name is its diagnostic code, its key under `rules` in `.skill-questions.json`, and its anchor here. " +
      "A rule that comes from one agent applies when that agent is among the target `platforms`, which by default " +
      "are all. A call is judged by the tool that it names. A keyed list or a menu gets a warning at worst, since " +
      "the model rewrites it before it calls the tool.",
    table(["Rule", "Severity", "When"], rows),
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
  "Part names with spaces or commas; with no name, every rule is silenced. What follows ` -- ` is a reason for the " +
    "reader. A comment inside a fence, a code span or front matter is an example, and silences nothing. Fix-all " +
    "leaves a silenced fault as it is. The last two entries in the light bulb write these comments. " +
    "In MDX, write `{/* … */}` in place of `<!-- … -->`.",
];

const FORM_NAMES: Readonly<Record<Form, string>> = {
  query: "`query` blocks",
  gather: "`gather` blocks",
  call: "calls",
  widget: "widget arrays",
  list: "keyed lists",
  menu: "menus",
};

function section(rule: Rule): string[] {
  const { name, severity, forms, summary, explanation, fix, example } = rule;
  const isEveryForm = forms.length === Object.keys(FORM_NAMES).length;
  const where = isEveryForm ? "every form" : forms.map((form) => FORM_NAMES[form]).join(", ") || "the whole file";
  const options = { file: example.file ?? {}, targets: PLATFORM_IDS, levels: {} };
  const problems = checkDocument(readQuestions(example.text), options);
  const problem = problems.find((each) => each.rule === name);
  if (!problem) throw new Error(`The example of ${name} does not raise it.`);
  return [
    `## ${name}`,
    `**${severity}**, for ${where}. ${summary}`,
    explanation,
    example.file?.path ? `In \`${example.file.path}\`:` : "For example:",
    sample(example.text),
    sample(problem.message, "text"),
    fix ? `**Quick fix.** ${fix}` : "It has no quick fix.",
  ];
}
