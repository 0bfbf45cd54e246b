import { engine } from "./engine";
import { GUIDE_NAME } from "./pointer";
import { SELF_TEST_PHRASE, selfTest } from "./self-test";
import { stamp } from "./stamp";
import { usage } from "./usage";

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
