import { count } from "../../questions/count";
import { type Scalar, scalarOf } from "../../questions/syntax";
import { columnsOf } from "../../questions/width";
import { writtenSpan } from "../../write/layout";
import { queryExample } from "../examples";
import type { Finding, Rule } from "../rule";
import { agentsThat } from "../wording";
import { type Bound, EVERY_FORM, isSketch, judgesOf } from "./judges";

export const textLength: Rule = {
  name: "text-length",
  severity: "error",
  forms: EVERY_FORM,
  summary: "A text is longer than an agent accepts.",
  explanation:
    "Claude Code rejects a call with a header over 48 columns, or a question, label or description over 2,000 " +
    "characters. A wide character, such as a Chinese one, takes two columns. A gather's examples and fallback count " +
    "too, because Claude Code shows them as options.",
  example: { text: queryExample({ header: "The environment that this release should be deployed to" }) },
  check(set, context) {
    const judges = judgesOf(set, context);
    const findings: Finding[] = [];
    const judge = (name: string, node: Scalar | undefined, most: Bound | undefined) => {
      const isHeader = name === "header";
      // No character takes more than two columns.
      if (!node || !most || node.text.length * (isHeader ? 2 : 1) <= most.value) return;
      const length = isHeader ? columnsOf(node.text) : node.text.length;
      if (length <= most.value || isSketch(set, node.text)) return;
      const size = isHeader ? `is ${count(length, "column")} wide` : `has ${count(length, "character")}`;
      findings.push({
        span: writtenSpan(context.document, node),
        message: `This ${name} ${size}: ${agentsThat(most.agents, "reject")} more than ${count(most.value, isHeader ? "column" : "character")}, and the user never sees the question. Shorten it.`,
      });
    };

    const forOption = judges.bound("maxOptionLength");
    for (const { headerNode, textNode, options, node } of set.questions) {
      judge("header", headerNode, judges.bound("maxHeaderColumns"));
      judge("question", textNode, judges.bound("maxQuestionLength"));
      for (const { labelNode, descriptionNode } of options) {
        judge("label", labelNode, forOption);
        judge("description", descriptionNode, forOption);
      }
      if (set.form === "gather") judge("example", scalarOf(node, "example"), forOption);
    }
    if (set.form === "gather") judge("fallback", scalarOf(set.node, "fallback"), forOption);
    return findings;
  },
};
