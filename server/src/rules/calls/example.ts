/** A file with one call to Claude Code's tool. `extra` is one more entry for each question's first option. */
export function callExample(subjects: readonly string[], extra = ""): { text: string } {
  const questions = subjects.map((subject) =>
    [
      "  {",
      `    question: "Enable ${subject}?",`,
      `    header: "${subject}",`,
      "    options: [",
      `      { label: "Yes", description: "Turn it on"${extra && `, ${extra}`} },`,
      '      { label: "No", description: "Leave it off" }',
      "    ]",
      "  }",
    ].join("\n"),
  );
  return {
    text: `Ask before you set up:\n\n\`\`\`js\nAskUserQuestion({ questions: [\n${questions.join(",\n")}\n] })\n\`\`\`\n`,
  };
}
