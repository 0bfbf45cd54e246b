import { replaceScalar } from "../../write/scalar";
import { queryExample } from "../examples";
import type { Fix, Rule } from "../rule";
import { agentsThat, quote } from "../wording";
import { FORMS_WITH_OPTIONS, judgesOf } from "./judges";

export const reservedLabel: Rule = {
  name: "reserved-label",
  severity: "error",
  forms: FORMS_WITH_OPTIONS,
  summary: "A label is one that an agent keeps for itself.",
  explanation: "Claude Code keeps the label `[No preference]` for itself, and rejects a call that has it.",
  fix: "Removes the brackets.",
  example: { text: queryExample({ labels: ["Staging", '"[No preference]"'] }) },
  *check(set, context) {
    const reserving = judgesOf(set, context).where(({ reservedLabels }) => reservedLabels);
    for (const { options } of set.questions) {
      for (const { label, labelNode, span } of options) {
        const agents = reserving.filter(({ tool }) => tool?.limits.reservedLabels?.includes(label));
        if (agents.length === 0) continue;
        const bare = label.replace(/^\[|\]$/g, "");
        const fixes = (): Fix[] => {
          if (!labelNode || options.some((option) => option.label === bare)) return [];
          const edits = [replaceScalar(context.document, set, labelNode, bare)];
          return [{ title: `Change to ${quote(bare)}`, edits, changes: ["label"] }];
        };
        const message = `${agentsThat(agents, "keep")} the label ${quote(label)} for its own use, and rejects the question. Rename it.`;
        yield { span: labelNode?.span ?? span, message, fixes };
      }
    }
  },
};
