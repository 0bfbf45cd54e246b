/** The whole files that the reference shows, each one change away from a good question. */

export function blockExample(marker: "query" | "gather", body: string): string {
  return `Ask the user before going on.\n\n<!-- ${marker}\n${body}\n-->\n`;
}

export function queryExample({ header = "", labels = ["Staging", "Production"], last = "default: 1" } = {}): string {
  const options = labels.map((label) => `  - label: ${label}\n    description: Deploy there`);
  const head = ["type: choice", header && `header: ${header}`, "question: Which environment?", "options:"];
  return blockExample("query", [...head, ...options, last].filter(Boolean).join("\n"));
}

export function gatherExample(fields: Readonly<Record<string, string>>): string {
  const items = Object.entries(fields).map(
    ([name, question]) => `  - { name: ${name}, question: "${question}", example: my-${name} }`,
  );
  const lines = ["prompt: Describe the release.", "fields:", ...items, "fallback: Read deploy.yaml."];
  return blockExample("gather", lines.join("\n"));
}

/** A file with one call to Claude Code's tool. `extra` is one more entry for each question's first option. */
export function callExample(subjects: readonly string[], extra = ""): string {
  const question = (subject: string) => `  {
    question: "Enable ${subject}?",
    header: "${subject}",
    options: [
      { label: "Yes", description: "Turn it on"${extra && `, ${extra}`} },
      { label: "No", description: "Leave it off" }
    ]
  }`;
  return `Ask before you set up:\n\n${fencedCall("AskUserQuestion", subjects.map(question))}`;
}

export function chatCallExample(...questions: (readonly [header: string, question: string])[]): string {
  const items = questions.map(([header, question]) => `  { header: "${header}", question: "${question}" }`);
  return `Ask first:\n\n${fencedCall("vscode_askQuestions", items)}`;
}

function fencedCall(tool: string, questions: readonly string[]): string {
  return `\`\`\`js\n${tool}({ questions: [\n${questions.join(",\n")}\n] })\n\`\`\`\n`;
}
