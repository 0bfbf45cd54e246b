/** The whole files that the reference shows, each one change away from a good question. */

export function blockExample(marker: "query" | "gather", body: string): string {
  return `Ask the user before going on.\n\n<!-- ${marker}\n${body}\n-->\n`;
}

export function queryExample({ header = "", labels = ["Staging", "Production"], last = "default: 1" } = {}): string {
  const options = labels.map((label) => `  - label: ${label}\n    description: Deploy there`);
  const lines = [
    "type: choice",
    header && `header: ${header}`,
    "question: Which environment?",
    "options:",
    ...options,
    last,
  ];
  return blockExample("query", lines.filter(Boolean).join("\n"));
}

export function gatherExample(fields: Readonly<Record<string, string>>): string {
  const items = Object.entries(fields).map(
    ([name, question]) => `  - { name: ${name}, question: "${question}", example: my-${name} }`,
  );
  return blockExample(
    "gather",
    ["prompt: Describe the release.", "fields:", ...items, "fallback: Read deploy.yaml."].join("\n"),
  );
}
