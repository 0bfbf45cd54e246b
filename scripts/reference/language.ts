import { sampleBlock } from "../../server/src/features/whole-blocks";
import { GO_ON, MORE_LABEL } from "../../server/src/questions/chain";
import { FIELDS, type Field, type Scope } from "../../server/src/questions/fields";
import { headerOf } from "../../server/src/questions/header";
import { sample, table } from "./markdown";

const ASKED = "Which approach do you prefer?";

/** The paragraphs of docs/language.md. */
export function languagePage(): string[] {
  return [
    "# The language",
    "Put a [block](../README.md#terms) in the step that needs its answer, next to a sentence that tells a human " +
      "reader what is asked: Markdown viewers hide the block itself. The fields marked *ours*, and `{key}`, are " +
      "optional additions to [the convention](../README.md#terms).",

    "## query",
    "The user picks from a few options. Every dialog also lets them type an answer, and no field turns that off.",
    sample(sampleBlock("query")),
    fieldTable("query"),
    `A guessed header is the question's subject: "${ASKED}" gives "${headerOf({ text: ASKED }).text}".`,
    "Each of the `options` has:",
    fieldTable("option"),

    "## gather",
    "The user types one or more values.",
    sample(sampleBlock("gather")),
    fieldTable("gather"),
    "Each of the `fields` has:",
    fieldTable("field"),

    "## Conditions",
    "An answer's key is its question's `name`, or else its `header`, or else its text. `when` tests earlier answers by key:",
    sample(CONDITIONS, "yaml"),
    CONDITION_RULES.map((rule) => `- ${rule}`).join("\n"),
    "[unknown-answer](rules.md#unknown-answer) and [never-asked](rules.md#never-asked) check the tests. A sentence is " +
      "left to the agent, even `hosting is Container`, unless it is a test that has lost its colon.",

    "## Earlier answers in a text",
    "`{key}` in a `question`, `prompt` or `description` stands for the earlier answer with that key. Other braces " +
      "are left as typed. A text that begins with a brace needs quotes:",
    sample('question: "{service} runs where?"', "yaml"),

    "## Text",
    "Text is taken as typed: `1.10`, `null` and `No` are those characters. YAML still needs quotes around a text " +
      "that holds `: ` or ` #`, or begins with a mark such as `*`, `@`, `[` or a backtick. No quoting hides `-->`, " +
      "which ends the comment wherever it stands.",

    "## What counts as a block",
    "A comment whose first line holds only `<!-- query` or `<!-- gather`, with any number of spaces. Its YAML stops at the first `-->`.",
    table(["Where or what", "Read as"], PLACES),
    "One sentence of prose serves a row of adjacent blocks, and an agent may put them in a single dialog.",

    "## More than four options",
    `A \`choice\` goes on in the next one when its last label is \`${MORE_LABEL}\` (or "More options"). The next question is asked only ` +
      "if that row is picked, and the answer comes back under the first question's key. To make a later option the " +
      `default, each earlier \`default\` names \`${MORE_LABEL}\`. Between two parts, a line tells the agent so:`,
    sample(GO_ON, "text"),
    `A heading ends a chain, unless the prose between its parts names \`${MORE_LABEL}\`, as that line does.`,
    "A `multi-choice` becomes several sibling questions instead, which are all asked. The fix for " +
      "[option-count](rules.md#option-count) writes either.",
  ];
}

const CONDITIONS = "when:\n  hosting: [Container, Virtual machine]\n  checks: Lint";

const CONDITION_RULES = [
  "Every entry must hold, and a list means any one. A `multi-choice` holds if the label is among its picks.",
  "A key means the nearest answer above it, so branches that exclude each other may share a name.",
  "Keys and labels are matched exactly, and typed text in any letter case.",
  "An answer that was never asked for holds for nothing.",
  "A question whose `when` does not hold is not asked, and has no answer.",
  "In place of the entries, a sentence leaves it to the agent: `when: The repo has a Dockerfile`.",
];

const PLACES = [
  ["In any Markdown file: at the top level, in a list item or a quote, or under a tag such as `<step>`", "A block"],
  ["Inside code, front matter or an outer comment", "An example, which is not checked"],
  ["`<!-- Query Params -->`, `<!-- query -->`, or our opener over another body, such as SQL", "Someone else's comment"],
  [
    "A near miss (`Query`, `query:`, `qeury`) over our fields",
    "A block, with a [block-marker](rules.md#block-marker) warning",
  ],
];

function fieldTable(scope: Scope): string {
  return table(
    ["Field", "Need", "Meaning"],
    FIELDS[scope].map((field) => [
      `\`${field.name}\`${field.isAddition ? " (*ours*)" : ""}`,
      field.unless ? `${field.need} without \`${field.unless}\`` : field.need,
      described(field, scope),
    ]),
  );
}

/** A field that several scopes share is described under `query` alone. */
function described({ name, meaning, values = [], limits }: Field, scope: Scope): string {
  if (name === "when") return "See [Conditions](language.md#conditions).";
  if (scope !== "query" && FIELDS.query.some((field) => field.meaning === meaning)) return "As in a query.";
  return [meaning, ...values.map((value) => `\`${value.name}\`: ${value.meaning}`), limits].filter(Boolean).join(" ");
}
