import { payloadOf } from "../answers/report";
import { PLATFORMS } from "../platforms";
import { DEFAULT_RECIPE } from "../platforms/call-building";
import type { Platform } from "../platforms/platform";
import { markdownOf, messageOf } from "../platforms/text/message";
import { MORE_LABEL } from "../questions/chain";
import { FIELDS, type Scope } from "../questions/fields";
import type { QuestionSet } from "../questions/model";

const OPENING_LINE = "I have a few questions before I go on.";

/** Part 1 of the guide: what an agent does at a question. */
export function engine(): string {
  const waiting = { key: "Key", question: "" };
  const stopped = payloadOf({ status: "awaiting_input", answers: [], waiting }).split("\n");
  return `## 1. The engine

### Read the question

An HTML comment whose first line is the word \`query\` or \`gather\` is a question for the user, written in YAML. So is
each item of a \`QUESTIONS\` array, in a code fence or not. Ask it when you reach that step, unless the prose around it
sets a condition that is not met. A comment inside a code fence is only an example. Never show the comment itself.

A \`query\` is one choice:

${fields("query")}

A \`gather\` collects typed values. It may have \`when\` and \`must-answer\` too, and each field its own \`when\`.

${fields("gather")}

An item of \`QUESTIONS\` has a \`key\`, a \`question\`, \`type: "single_select"\` and \`options\` as plain strings. Ask it as a
\`query\` with no default: its key is the header, and each option is a label with an empty description.

An answer's **key** is its \`name\` or \`key\`, else its \`header\`, else its question, and means the nearest such answer
above. Replace \`{key}\` in a question, prompt or description with that answer, and leave other braces. \`when\` maps keys
to a label or text, or a list of which any one will do. Every entry must hold: a multi-choice holds if the label is among
its picks, and a question that was not asked holds for nothing. Where \`when\` fails, ask nothing and hand back nothing.

### Ask

1. Say one opening line: a gather's \`prompt\`, or else, before the first question only, "${OPENING_LINE}"
2. Use your question tool, in as few calls as it allows. A gather's fields, an array's items and comments with nothing
   between them go together. But a question that needs an answer, for a \`when\`, a \`{key}\` or a chain, waits for it.
3. Keep the author's words and order. Never drop, merge or add to a query's options: the tool has a row for typed text.
   With \`options-from\`, first find those options. Offer as many as fit, then all the written ones, which \`default\` counts.
4. Where a header is needed and none is written, make one of at most 12 characters.
5. A choice that ends in "${MORE_LABEL}" chains to the next choice. Ask that one only if "${MORE_LABEL}" is the answer.
   A heading ends a chain, unless the prose between its parts names "${MORE_LABEL}".
6. **Whenever a person is there, wait for the answer**, and do no work that depends on it.

${DEFAULT_RECIPE} Find the tool that you have:

${Object.values(PLATFORMS).flatMap(recipe).join("\n")}

### With no tool

If you have none of these, or yours cannot ask this question or rejects the call, write it as text and end your turn.

\`\`\`text
${[QUERY, GATHER].map(asText).join("\n\n")}
\`\`\`

For a multi-choice, end with "${messageOf(MULTI, [0]).hint}" Take a number, several numbers,
a label, a description or the user's own words. If a number is out of range, or a reply is ambiguous, ask again.

### When nobody answers

This applies to each question that the user declines, gives no reply to, or answers with "use defaults", typed or
picked, and to all of them when no person is there, as in a run from a script or in a subagent. Unticking every option,
or picking "None of the above", **is an answer**: hand it back, and apply no default.

- For a query or a field, take its \`default\`, and say that you did.
- For a required field with none, do what the \`fallback\` says. An \`example\` is not a default. Any other field stays empty.
- With neither, or with \`must-answer: true\`, **stop**, and do not guess. Hand back the answers so far under
  \`${stopped[0]}\`, and name the question in a last line: \`${stopped.at(-1)}\`.

### Hand back

When a step's questions are done, write their answers in the order asked.

- Give each its key. Number a repeat among those that you asked: \`Scope\`, \`Scope 2\`.
- A value is the label without its description, or the typed text. Join several, or a pick and its note, with commas.
- A "${MORE_LABEL}" chain gives one answer, under its first question's key.
- Mark a fallback as below. Inside a key or an answer, write \`|\` as \`&#124;\` and a line break as \`&#10;\`.

\`\`\`text
${examplePayload()}
\`\`\`

Then go on with the skill's next step at once, in the same turn. Do not ask for confirmation.`;
}

/** They are explained once, for a query. */
const SHARED = ["when", "must-answer"];

function fields(scope: Scope, indent = ""): string {
  return FIELDS[scope]
    .filter(({ name }) => scope === "query" || !SHARED.includes(name))
    .map(({ name, meaning, kind, values, items }) => {
      const words = values ? ` It is ${values.map((value) => `\`${value.name}\``).join(" or ")}.` : "";
      const counted = kind === "numbers" ? " It counts from 1, and may be a list." : "";
      const line = `${indent}- \`${name}\`: ${meaning}${words}${counted}`;
      return items === "field" ? `${line}\n${fields(items, "  ")}` : line;
    })
    .join("\n");
}

function recipe({ name, tool }: Platform): string[] {
  if (!tool) return [];
  const { maxQuestions, advisedQuestions } = tool.limits;
  const most = maxQuestions ?? advisedQuestions;
  return [
    `- **${name}**: \`${tool.name}\`${most === undefined ? "" : `, at most ${most} questions a call`}. For a query: ${tool.recipe.query}`,
    `  - For a gather: ${tool.recipe.gather}`,
    ...(tool.recipe.waiting ? [`  - ${tool.recipe.waiting}`] : []),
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

const MULTI: QuestionSet = {
  form: "query",
  questions: QUERY.questions.map((question) => ({ ...question, kind: "multi-choice", defaults: [0, 1] })),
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
