// What the benchmark feeds each program. Nothing in it is random.

/** `count` different queries, as blocks in Markdown or as the same YAML in one list. The middle one has a wrong type. */
export function queries(count, as) {
  const parts = Array.from({ length: count }, (_, index) => {
    const yaml = queryLines(index, index === count >> 1 ? "wrong" : "choice");
    if (as === "yaml") return yaml.map((line, at) => (at === 0 ? "- " : "  ") + line).join("\n");
    return [`## Step ${index}`, "", `Ask where service ${index} runs.`, "", "<!-- query", ...yaml, "-->", ""].join(
      "\n",
    );
  });
  const text = `${parts.join("\n")}\n`;
  const lines = text.split("\n");
  const line = lines.findIndex((each) => each.includes("type: wrong"));
  return {
    text,
    typeKey: { line, character: lines[line].indexOf("type") + 1 },
    typeValue: { line, character: lines[line].indexOf("wrong") },
  };
}

function queryLines(index, type) {
  const options = ["Staging", "Production", "Laptop"].flatMap((label) => [
    `  - label: ${label}`,
    `    description: Run service ${index} on ${label.toLowerCase()}`,
  ]);
  return [`type: ${type}`, `question: Where should service ${index} run?`, "options:", ...options, "default: 1"];
}

const LONG_HEADER = "A long header";

/** `count` different calls, keyed lists or conditional blocks. The middle one's header is too long, and `headerEnd` is where it ends. */
export function written(count, form) {
  const parts = Array.from({ length: count }, (_, index) => {
    const question = FORMS[form](index, index === count >> 1 ? LONG_HEADER : "Place");
    const tool = form === "conditions" ? "" : ", with AskUserQuestion";
    return `## Step ${index}\n\nAsk where service ${index} runs${tool}:\n\n${question}\n`;
  });
  const text = parts.join("\n");
  const lines = text.split("\n");
  const line = lines.findIndex((each) => each.includes(LONG_HEADER));
  return { text, headerEnd: { line, character: lines[line].indexOf(LONG_HEADER) + LONG_HEADER.length } };
}

const PLACES = ["Staging", "Production", "Laptop"];

/** Forks, each below the last: an even block goes on, and an odd one is the other branch. So every need is carried. */
function whenOf(index) {
  if (index % 2 === 1) return `when:\n  place${index - 1}: Laptop\n`;
  return index < 4 ? "" : `when:\n  place${index - 2}: [Staging, Production]\n  place${index - 4}: Staging\n`;
}

const FORMS = {
  conditions: (index, header) => `<!-- query
name: place${index}
${whenOf(index)}type: choice
header: "${header}"
question: Where should service ${index} run${index > 0 ? `, beside {place${index - 1}}` : ""}?
options:
${PLACES.map((label) => `  - label: ${label}\n    description: Run service ${index} there`).join("\n")}
default: 1
-->

If they pick **Staging**, use test data. If they pick **Production**, ask for a review.`,
  calls: (index, header) => `\`\`\`js
AskUserQuestion({ questions: [{
  question: "Where should service ${index} run?",
  header: "${header}",
  multiSelect: false,
  options: [
${PLACES.map((label) => `    { label: "${label}", description: "Run service ${index} there" },`).join("\n")}
  ]
}] })
\`\`\``,
  lists: (index, header) => `- header: "${header}"
- question: "Where should service ${index} run?"
- options:
${PLACES.map((label) => `  - "${label}" — Run service ${index} there`).join("\n")}`,
};

const text = (description) => ({ type: "string", description });
const object = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export const SCHEMA = {
  type: "array",
  items: object({
    type: { ...text("Whether the user picks one option or several."), enum: ["choice", "multi-choice"] },
    question: text("What the user is asked."),
    options: {
      type: "array",
      minItems: 2,
      maxItems: 4,
      items: object({ label: text("Its name."), description: text("What it means.") }),
    },
    default: { type: "integer", minimum: 1 },
  }),
};

/**
 * Skill files in the mix that public collections have: one in 17 names a question tool, and half of those hold a
 * question. One in 15 has an ordinary comment. Each question has five options, so that `check` has a known number of faults to find.
 */
export function skillFiles(count) {
  const files = {};
  let faults = 0;
  for (let index = 0; index < count; index++) {
    const question = index % 17 !== 0 ? "" : index % 2 === 1 ? MENTION : QUESTIONS[faults++ % QUESTIONS.length](index);
    const sections = Array.from({ length: question ? 30 : 4 + (index % 25) }, (_, step) => section(index, step));
    sections.splice(2, 0, question, index % 15 === 0 ? "<!-- Keep these steps in order. -->\n" : "");
    const name = index % 4 === 0 ? "SKILL.md" : `references/part-${index % 4}.md`;
    files[`skills/skill-${index >> 2}/${name}`] =
      `---\nname: skill-${index}\ndescription: A skill.\n---\n\n# Skill ${index}\n\n${sections.join("\n")}`;
  }
  return { files, faults };
}

function section(index, step) {
  return `## Step ${step} — prepare part ${index}

Read the **settings** in \`config/${step}.json\`, compare them with [the guide](guide.md), and note
each difference before you change anything.

- Keep a copy of the old file
- Stop at the first failure
  - Report its message → the user

| Flag | Meaning |
| --- | --- |
| \`--dry-run\` | Change nothing |

\`\`\`bash
tool apply --step ${step} --part ${index}
\`\`\`
`;
}

const MENTION = "If anything is unclear, use AskUserQuestion before you go on.\n";
const FIVE = ["Red", "Green", "Blue", "Black", "White"];

const QUESTIONS = [
  (index) => `\`\`\`js
AskUserQuestion({ questions: [{ question: "Which colour for ${index}?", header: "Colour", multiSelect: false, options: [
${FIVE.map((label) => `  { label: "${label}", description: "Paint it ${label}" },`).join("\n")}
] }] })
\`\`\`
`,
  (index) => `Use AskUserQuestion:

- header: "Colour"
- question: "Which colour for ${index}?"
- options:
${FIVE.map((label) => `  - "${label}" — Paint it ${label}`).join("\n")}
`,
  (index) => `Ask for the colour.

<!-- query
type: choice
question: Which colour for ${index}?
options:
${FIVE.map((label) => `  - label: ${label}\n    description: Paint it ${label}`).join("\n")}
default: 1
-->
`,
];
