import { engine } from "./engine";
import { newSkillText } from "./new-skill";
import { GUIDE_NAME, linkGuide } from "./pointer";
import { stamp } from "./stamp";

const SELF_TEST_PHRASE = "test asking questions";

/**
 * The agent guide. Its front matter lets it stand as a SKILL.md of its own. Agents strip top-level comments and
 * replace a dollar sign before a digit or name, so it holds neither.
 */
export function guideText(): string {
  const frontMatter = [
    "---",
    `name: ${GUIDE_NAME}`,
    "description: How to ask the user the questions that a skill holds as query or gather comments or as a QUESTIONS " +
      `array. Use when a skill has one, or when the user says "${SELF_TEST_PHRASE}".`,
    "---",
  ];
  const intro = [
    "# Asking a skill's questions",
    "",
    "Follow part 1 whenever a skill reaches a question. Part 2 is a self-test. Part 3 is for people who write skills.",
  ];
  return stamp([frontMatter.join("\n"), intro.join("\n"), engine(), selfTest(), usage()].join("\n\n") + "\n");
}

/** Part 2 of the guide. Five questions are more than most tools take in one call, so batching is tried too. */
function selfTest(): string {
  return `## 2. Self-test

Run this only when the user says "${SELF_TEST_PHRASE}", or asks whether asking works on this agent.

1. Ask these five questions by part 1.
2. Write the payload.
3. Report which tool you used, or that you used text, and how many calls it took. The test has passed if the user saw
   all five questions and the payload holds their five answers. If a call was rejected, quote the error.

\`\`\`js
QUESTIONS = [
  { key: "Drink", question: "Which drink would you like?", type: "single_select", options: ["Tea", "Coffee", "Water"] },
  { key: "Seat", question: "Where would you sit?", type: "single_select", options: ["Window", "Aisle"] },
  { key: "Season", question: "Which season do you like best?", type: "single_select", options: ["Spring", "Summer", "Autumn", "Winter"] },
  { key: "Time", question: "When do you work best?", type: "single_select", options: ["Morning", "Evening"] },
  { key: "Display", question: "How did these questions appear?", type: "single_select", options: ["In a dialog", "As text"] },
]
\`\`\``;
}

/** Part 3 of the guide, for authors. */
function usage(): string {
  return `## 3. Using this guide from a skill

1. Run \`skill-questions init\` on the skill's folder. It copies this file there, and links it from SKILL.md. If the guide
   is installed as a skill of its own, naming that skill in SKILL.md is enough.
2. Write each question at the step that needs it, with a sentence for human readers, who cannot see comments.
3. Run \`skill-questions check\`.

A complete SKILL.md:

\`\`\`\`markdown
${linkGuide(newSkillText("write-summary")).trimEnd()}
\`\`\`\`

Common mistakes:

- **No link to this guide.** No agent acts on a comment by itself.
- **More than four options.** Several tools reject the call, and the user sees nothing. End the first question with
  "More…" and go on in a second.
- **No default or fallback.** An unattended run has to stop.
- **An option named "Other".** Every dialog adds its own.
- **A question in a subagent or a \`context: fork\` skill.** The tool is not offered there.
- **A comment at the top level of CLAUDE.md or AGENTS.md.** Claude Code strips it.
- **A dollar sign before a digit.** It is taken for an argument, and replaced. Write "5 USD".`;
}
