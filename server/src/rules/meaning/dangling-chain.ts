import { endsInMore, GO_ON, MORE_LABEL } from "../../questions/chain";
import { queryExample } from "../examples";
import type { Rule } from "../rule";
import { quote } from "../wording";
import { flowIn } from "./conditions";
import { FORMS_WITH_OPTIONS } from "./judges";

export const danglingChain: Rule = {
  name: "dangling-chain",
  severity: "warning",
  forms: FORMS_WITH_OPTIONS,
  summary: `"${MORE_LABEL}" leads to no choice.`,
  explanation:
    `A choice whose last option is "${MORE_LABEL}" goes on in the next question, if that is a choice too. A heading ` +
    `ends the chain, unless the prose between the two names "${MORE_LABEL}". With nowhere to go, the user sees no ` +
    `other options, and "${MORE_LABEL}" is handed back as the answer.`,
  example: { text: queryExample({ labels: ["Staging", "Production", MORE_LABEL] }) },
  check(set, context, index) {
    // Looking at the questions of an unchanged block or call would have them worked out again at each edit.
    if (!/more/i.test(context.document.text.slice(set.span.start, set.span.end))) return [];
    return set.questions.flatMap((question, position) => {
      const more = question.options.at(-1);
      // Where options are found at run time, the agent finds the next ones too.
      if (!more || !endsInMore(question) || question.openEnded) return [];
      const { entries, bySet } = flowIn(context);
      const below = question === set.questions.at(-1) ? entries[index + 1] : undefined;
      // A block that is half typed has a fault of its own, and may yet be the next part.
      if (bySet[index]?.[position]?.leadsOn || (below?.damage && !below.apart)) return [];
      const message =
        below?.set.questions[0]?.kind === "choice"
          ? `${quote(more.label)} leads nowhere: a heading ends the chain. To go on below it, write: ${GO_ON}`
          : `${quote(more.label)} leads nowhere: no choice comes next, so it is taken as the answer. Add the other options as a choice below, or remove it.`;
      return [{ span: (more.labelNode ?? more).span, message }];
    });
  },
};
