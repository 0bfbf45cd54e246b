import { columnsOf } from "../../questions/width";
import { queryExample } from "../examples";
import type { Rule } from "../rule";
import { agentsThat } from "../wording";
import { FORMS_WITH_OPTIONS, isSketch, judgesOf } from "./judges";

export const headerLength: Rule = {
  name: "header-length",
  severity: "info",
  forms: FORMS_WITH_OPTIONS,
  summary: "A header is longer than its agents advise.",
  explanation:
    "Claude Code advises 12 characters and Gemini CLI 16. Both take more today, and cut it short in a tab. Older " +
    "releases of Gemini CLI and OpenCode rejected more than 12.",
  example: { text: queryExample({ header: "Target environment" }) },
  *check(set, context) {
    const judges = judgesOf(set, context);
    const advised = judges.bound("advisedHeader");
    const enforced = judges.bound("maxHeaderColumns")?.value ?? Infinity;
    for (const { header, headerNode } of set.questions) {
      if (!advised || !header || !headerNode || header.length <= advised.value || isSketch(set, header)) continue;
      const length = [...header.trim()].length;
      // Past the enforced length it is text-length's.
      if (length <= advised.value || columnsOf(header) > enforced) continue;
      const message = `This header has ${length} characters: ${agentsThat(advised.agents, "advise")} at most ${advised.value}, and a tab may cut it short. Use a word or two.`;
      yield { span: headerNode.span, message };
    }
  },
};
