import { gatherExample } from "../examples";
import type { Finding, Rule } from "../rule";
import { agentsThat, quote } from "../wording";
import { isSketch, judgesOf } from "./judges";
import { repeatedQuestions } from "./repeats";

export const duplicateQuestion: Rule = {
  name: "duplicate-question",
  severity: "error",
  forms: ["gather", "call", "widget"],
  summary: "One gather, call or widget array asks the same question twice.",
  explanation:
    "Claude Code keys its answers by the question's text, and rejects a call that repeats one. Elsewhere the user " +
    "cannot tell the two apart. Where no agent in question rejects it, it is a warning.",
  example: { text: gatherExample({ source: "Which region?", target: "Which region?" }) },
  check: (set, context) =>
    repeatedQuestions(set.block?.partial ? [] : set.questions, ({ text }) => text)
      .filter(({ text }) => !isSketch(set, text))
      .map(({ text, textNode, span }): Finding => {
        const agents = judgesOf(set, context).where(({ uniqueQuestions }) => uniqueQuestions);
        const outcome =
          agents.length > 0 ? `${agentsThat(agents, "reject")} the call` : "the user cannot tell them apart";
        return {
          span: textNode?.span ?? span,
          message: `${quote(text)} is asked twice: ${outcome}. Reword one.`,
          severity: agents.length > 0 ? undefined : "warning",
        };
      }),
};
