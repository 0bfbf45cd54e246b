import { explainsBlocks } from "../guide/pointer";
import { isBlock } from "../questions/model";
import { queryExample } from "./examples";
import type { Rule } from "./rule";

export const missingGuide: Rule = {
  name: "missing-guide",
  severity: "info",
  forms: ["query", "gather"],
  summary: "A skill has blocks, and never explains them to the agent.",
  explanation:
    "No agent acts on a block by itself: to the model it is only a comment. The [agent guide](guide.md) explains " +
    "blocks once for the whole skill. The rule is satisfied when SKILL.md, or the file itself, names the guide " +
    "(`asking-questions`) or the User Query Convention, or speaks of a block in a code span. It is reported once a file.",
  fix: "Adds the agent guide to the skill, and links it from SKILL.md.",
  example: { text: queryExample(), file: { path: "skills/demo/SKILL.md", skill: { text: "" } } },

  *check(set, { document, file }, index) {
    // Looking back only as far as the nearest block keeps a whole file linear.
    for (let before = index - 1; before >= 0; before--) {
      const earlier = document.sets[before];
      if (earlier && isBlock(earlier)) return;
    }
    if (!file.skill || explainsBlocks(file.skill.text)) return;
    if (file.skill.text !== document.text && explainsBlocks(document.text)) return;
    yield {
      span: set.marker,
      message:
        "Nothing in this skill tells the agent what a block means, so it may never be asked. Add the agent guide.",
      fixes: () => [{ title: "Add the agent guide and link it from SKILL.md", edits: [], action: "add-guide" }],
    };
  },
};
