import { queryExample } from "../examples";
import type { Rule } from "../rule";
import { fileKind } from "./file-kind";
import { EVERY_FORM, judgesOf } from "./judges";

export const cannotAsk: Rule = {
  name: "cannot-ask",
  severity: "warning",
  forms: EVERY_FORM,
  summary: "The question runs where no question tool exists: in a subagent, or under `context: fork`.",
  explanation:
    "Claude Code does not offer its question tool there, so the user is never asked. Ask in the main conversation and " +
    "pass the answer on. The rule is silent where the front matter has `background: false`.",
  example: { text: queryExample(), file: { path: ".claude/agents/deployer.md" } },
  check(set, context) {
    const { detached } = fileKind(context);
    if (!detached || !context.targets.includes("claude-code") || !judgesOf(set, context).has("claude-code")) return [];
    const message =
      detached === "subagent"
        ? "Claude Code gives a subagent no question tool, so the user is never asked. Ask before the subagent starts, and pass it the answer."
        : 'Claude Code gives a skill with "context: fork" no question tool, so the user is never asked. Remove that line from SKILL.md, or take the answer as an argument.';
    return [{ span: set.marker, message }];
  },
};
