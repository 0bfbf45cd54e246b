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
    "A block is an HTML comment that holds a question as YAML. Markdown viewers hide it, and an agent that has the " +
      "[agent guide](guide.md) asks it with its own dialog. Put it in the step that needs the answer, next to a " +
      "sentence that tells a human reader what is asked. Questions written as tool calls and lists are under " +
      "[other forms](forms.md), and what is reported about either is under [rules](rules.md).",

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

    "## Text",
    "Text is taken as typed: `1.10`, `007` and `No` are those characters. YAML still needs quotes around a text " +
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
    FIELDS[scope].map((field) => [`\`${field.name}\``, field.need, described(field)]),
  );
}

function described({ meaning, values = [], limits }: Field): string {
  return [meaning, ...values.map((value) => `\`${value.name}\`: ${value.meaning}`), limits].filter(Boolean).join(" ");
}
