export const options = (...labels) => labels.map((label) => `  - label: ${label}\n    description: Use it`).join("\n");

export const block = (marker, body) => `Ask first.\n\n<!-- ${marker}\n${body}\n-->\n`;

/** A good query, but for the parts given. */
export function query({
  type = "choice",
  head = "question: Which store?",
  list = options("Redis", "SQLite"),
  last = "default: 1",
} = {}) {
  return block("query", [`type: ${type}`, head, "options:", list, last].filter(Boolean).join("\n"));
}

export const field = (name, question = `Which ${name}?`) =>
  `  - name: ${name}\n    question: ${question}\n    example: some`;

export const gather = ({ fields = field("port"), last = "fallback: Guess." } = {}) =>
  block("gather", ["prompt: Confirm.", "fields:", fields, last].filter(Boolean).join("\n"));

export const code = (source, language = "js") => `Ask first.\n\n\`\`\`${language}\n${source}\n\`\`\`\n`;

export const choices = (...labels) => labels.map((label) => `{ label: ${label}, description: "Use it" }`).join(", ");

export const call = (list, head = 'question: "Which store?", header: "Store"') =>
  code(`AskUserQuestion({ questions: [{ ${head}, options: [${list}] }] })`);

export const SKILL = { path: "skills/demo/SKILL.md" };
