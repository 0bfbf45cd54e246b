import { queryExample } from "../examples";
import { perFile, type Rule } from "../rule";
import { agentsThat } from "../wording";
import { fileKind } from "./file-kind";

export const hiddenFromAgent: Rule = {
  name: "hidden-from-agent",
  severity: "warning",
  forms: ["query", "gather"],
  summary: "A top-level block is in a file whose comments Claude Code strips.",
  explanation:
    "Claude Code removes top-level HTML comments from CLAUDE.md, AGENTS.md and `.claude/rules` before the model reads " +
    "them. A comment inside a list item survives, and so does any in a skill.",
  example: { text: queryExample(), file: { path: "CLAUDE.md" } },
  check(set, context) {
    const agents = strippers(context);
    if (set.block?.nested || agents.length === 0) return [];
    const message =
      `${agentsThat(agents, "strip")} top-level comments from this file, so the model never sees this question. ` +
      "Indent the block under a list item, or move it to a skill.";
    return [{ span: set.marker, message }];
  },
};

const strippers = perFile((context) =>
  fileKind(context).loaders.filter(({ loading }) => loading.stripsCommentsIn?.test(`/${context.file.path}`)),
);
