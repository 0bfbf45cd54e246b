import { queryExample } from "../examples";
import type { Finding, Rule } from "../rule";
import { agentsThat, quote } from "../wording";
import { FORMS_WITH_OPTIONS, isSketch, judgesOf } from "./judges";
import { repeatsAmong } from "./repeats";

export const duplicateLabel: Rule = {
  name: "duplicate-label",
  severity: "error",
  forms: FORMS_WITH_OPTIONS,
  summary: "Two options of one question have the same label.",
  explanation:
    "Claude Code rejects the call. The other agents show both rows, but the answer is only the label, so the model " +
    "cannot tell which was picked. Where no agent in question rejects it, it is a warning.",
  example: { text: queryExample({ labels: ["Staging", "Production", "Staging"] }) },
  check: (set, context) =>
    set.questions.flatMap(({ options, openEnded }) =>
      // Where options come and go at run time, two with one label may never meet.
      repeatsAmong(openEnded || set.block?.partial ? [] : options, ({ label }) => label)
        .filter(({ label }) => !isSketch(set, label))
        .map(({ label, labelNode, span }): Finding => {
          const agents = judgesOf(set, context).where(({ uniqueLabels }) => uniqueLabels);
          const outcome =
            agents.length > 0
              ? `${agentsThat(agents, "reject")} the question`
              : "the answer cannot say which one was picked";
          return {
            span: labelNode?.span ?? span,
            message: `Two options are labelled ${quote(label)}: ${outcome}. Rename one.`,
            severity: agents.length > 0 ? undefined : "warning",
          };
        }),
    ),
};
