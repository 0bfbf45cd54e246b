import { pointerIn } from "../guide/pointer";
import { isBlock } from "../questions/model";
import { queryExample } from "./examples";
import { type Fix, perFile, type Rule } from "./rule";

export const missingGuide: Rule = {
  name: "missing-guide",
  severity: "info",
  forms: ["query", "gather"],
  summary: "A skill has blocks, and never explains them to the agent.",
  explanation:
    "To the model a block is only a comment, until the [agent guide](guide.md) explains it. The rule is satisfied " +
    "when SKILL.md, or the file itself, names the guide (`asking-questions`) or the User Query Convention, or speaks " +
    "of a block in a code span. A path to the guide must lead to a file that explains blocks.",
  fix: "Adds the agent guide to the skill, and links it from SKILL.md.",
  example: { text: queryExample(), file: { path: "skills/demo/SKILL.md", skill: { text: "" } } },

  check(set, context) {
    const { document } = context;
    const { skill } = context.file;
    if (!skill || set !== firstBlock(context)) return [];
    const inSkill = pointerIn(skill.text, skill.followFromSkill);
    if (inSkill.state === "sound") return [];
    const own = skill.text === document.text ? inSkill : pointerIn(document.text, skill.followFromFile);
    if (own.state === "sound") return [];
    const pointer = inSkill.state === "none" ? own : inSkill;
    const cause =
      "path" in pointer
        ? `The guide that this skill links, ${pointer.path}, ${pointer.state === "gone" ? "is not there" : "says nothing of blocks"}, so this one`
        : "Nothing in this skill tells the agent what a block means, so it";
    const where = skill.isGenerated?.() ? ", and link it from the source of SKILL.md" : "";
    const fix: Fix = { title: "Add the agent guide and link it from SKILL.md", edits: [], action: "add-guide" };
    const message = `${cause} may never be asked. Add the agent guide${where}.`;
    return [{ span: set.marker, message, fixes: () => (where || pointer.state === "no-guide" ? [] : [fix]) }];
  },
};

const firstBlock = perFile(({ document }) => document.sets.find(isBlock));
