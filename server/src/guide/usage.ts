import { linkGuide } from "./pointer";
import { newSkillText } from "./new-skill";

/** Part 3 of the guide, for authors. */
export function usage(): string {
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
