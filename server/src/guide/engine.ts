import { payloadOf } from "../answers/payload";
import { PLATFORMS } from "../platforms";
import type { Platform } from "../platforms/platform";
import { markdownOf, messageOf } from "../platforms/text/message";
import { MORE_LABEL } from "../questions/chain";
import { FIELDS, type Scope } from "../questions/fields";
import type { QuestionSet } from "../questions/model";

const OPENING_LINE = "I have a few questions before I go on.";

/** Part 1 of the guide: what an agent does at a question. */
export function engine(): string {
  return `## 1. The engine

### Read the question

An HTML comment whose first line is the word \`query\` or \`gather\` is a question for the user, written in YAML. So is
each item of a \`QUESTIONS\` array. Ask it when you reach that step, and only if the prose around it says that it
applies. A comment inside a code fence is only an example. Never show the comment itself.

A \`query\` is one choice:

${fields("query")}

A \`gather\` collects typed values:

${fields("gather")}

An item of \`QUESTIONS\` has a \`key\`, a \`question\`, \`type: "single_select"\` and \`options\` as plain strings. Ask it as a
\`query\` with no default: its key is the header, and each option is both label and description.

### Ask

1. Say one opening line: a gather's \`prompt\`, or else "${OPENING_LINE}"
2. Use your question tool, in as few calls as it allows. The fields of a gather, the items of an array, and comments
   with nothing between them go together.
3. Keep the author's words and order. Never drop, merge or add an option: the tool adds its own row for typed text.
4. Where a header is needed and none is written, make one of at most 12 characters.
5. If the user picks "${MORE_LABEL}", ask the next question in its place. Otherwise pass over the rest of that chain.
6. **Whenever a person is there, wait for the answer**, and do no work that depends on it. Codex's
   \`${PLATFORMS.codex.tool?.name}\` returns at once and does not wait: end your turn after calling it.

Find the tool that you have:

${Object.values(PLATFORMS).flatMap(recipe).join("\n")}

### With no tool

If you have none of these, or your tool cannot ask this kind of question, write it as text and end your turn.

\`\`\`text
${[QUERY, GATHER].map(asText).join("\n\n")}
\`\`\`

Take a number, several numbers, a label, a description or the user's own words. If a reply could mean two options, ask
again.

### When nobody answers

This applies when the user declines or says "use defaults", or when no person is there, as in a run from a script or
in a subagent.

- For a query, take its \`default\`, and say that you did.
- For a gather, do what its \`fallback\` says. An \`example\` is not a default. A field with \`required: false\` may stay
  empty.
- With neither, **stop**. Say which question is waiting and what has been answered so far. Do not guess.

### Hand back

Write the answers in the order asked. A key is the written header, else the question; a field's name; an item's key.
A fallback is marked as an instruction. Write a \`|\` inside an answer as \`&#124;\`.

\`\`\`text
${examplePayload()}
\`\`\`

Then go on with the skill's next step at once, in the same turn. Do not ask for confirmation.`;
}

function fields(scope: Scope, indent = ""): string {
  return FIELDS[scope]
    .map(({ name, meaning, kind, values, items }) => {
      const words = values ? ` It is ${values.map((value) => `\`${value.name}\``).join(" or ")}.` : "";
      const counted = kind === "numbers" ? " It counts from 1, and may be a list." : "";
      const line = `${indent}- \`${name}\`: ${meaning}${words}${counted}`;
      return items && items !== "text" ? `${line}\n${fields(items, "  ")}` : line;
    })
    .join("\n");
}

function recipe({ name, tool }: Platform): string[] {
  if (!tool) return [];
  const { maxQuestions, advisedQuestions } = tool.limits;
  const most = maxQuestions ?? advisedQuestions;
  return [
    `- **${name}**: \`${tool.name}\`${most === undefined ? "" : `, at most ${most} questions a call`}`,
    `  - query: ${tool.recipe.query}`,
    `  - gather: ${tool.recipe.gather}`,
  ];
}

const QUERY: QuestionSet = {
  form: "query",
  questions: [
    {
      kind: "choice",
      text: "Where should it run?",
      options: [
        { label: "Staging", description: "Only the team sees it" },
        { label: "Production", description: "Everyone sees it" },
      ],
      defaults: [0],
      required: true,
    },
  ],
};

const GATHER: QuestionSet = {
  form: "gather",
  prompt: "Confirm the target.",
  questions: [
    { kind: "text", key: "region", text: "Which region?", example: "eu-west-1", options: [], required: true },
  ],
  fallback: "Read deploy.yaml.",
};

function asText(set: QuestionSet): string {
  return markdownOf(messageOf(set, [0]));
}

function examplePayload(): string {
  const answers = [
    { key: "Where should it run?", value: "Staging", source: "chosen", isInstruction: false },
    { key: "region", value: "Read deploy.yaml.", source: "defaulted", isInstruction: true },
  ] as const;
  return payloadOf({ status: "complete", answers, waiting: null });
}
