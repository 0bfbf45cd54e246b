import { entryOf } from "../../questions/syntax";
import { gatherExample } from "../examples";
import type { Rule } from "../rule";
import { agentsThat } from "../wording";
import { judgesOf } from "./judges";

export const gatherSize: Rule = {
  name: "gather-size",
  severity: "info",
  forms: ["gather"],
  summary: "A gather has more fields than one dialog holds.",
  explanation:
    "Claude Code and Gemini CLI take 4 questions in a call, so the user faces one dialog after another. Ask only for " +
    "what the agent cannot find in the project. A field with a `when` is not counted.",
  example: {
    text: gatherExample({
      service: "Which service?",
      region: "Which region?",
      branch: "Which branch?",
      ticket: "Which ticket?",
      owner: "Who is on call?",
    }),
  },
  check(set, context) {
    const most = judgesOf(set, context).bound("maxQuestions");
    const size = set.questions.filter(({ when }) => !when).length;
    if (!most || size <= most.value) return [];
    const fields = size < set.questions.length ? "fields with no condition" : "fields";
    const message = `${size} ${fields}: ${agentsThat(most.agents, "ask")} ${most.value} at a time, so the user gets ${Math.ceil(size / most.value)} dialogs. Let the agent infer what it can from the project.`;
    return [{ span: entryOf(set.node, "fields")?.key.span ?? set.marker, message }];
  },
};
