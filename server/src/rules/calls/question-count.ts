import { entryOf } from "../../questions/syntax";
import { splitQuestionsInCall } from "../../write/split-call";
import { callExample } from "../examples";
import { FORMS_FOR_A_TOOL, judgesOf } from "../meaning/judges";
import type { Rule } from "../rule";
import { agentsThat } from "../wording";

export const questionCount: Rule = {
  name: "question-count",
  severity: "error",
  forms: FORMS_FOR_A_TOOL,
  summary: "One call holds more questions than its tool takes.",
  explanation:
    "Claude Code and Gemini CLI take at most 4 questions in a call. With more they reject all of it, and the user " +
    "sees none of them. A list of questions that grows or shrinks at run time is not counted.",
  fix: "Splits the call into several, with every question and comment kept in its order.",
  example: { text: callExample(["Logs", "Metrics", "Traces", "Alerts", "Backups"]) },
  *check(set, context) {
    const list = set.questionsNode;
    const { value: most = Infinity, agents = [] } = judgesOf(set, context).bound("maxQuestions") ?? {};
    const size = set.callSize ?? (list?.kind === "list" && !list.open ? list.items.length : 0);
    if (size <= most) return;
    const calls = Math.ceil(size / most);
    const fix = () => [
      { title: `Split into ${calls} calls`, edits: splitQuestionsInCall(context.document, set, most) },
    ];
    yield {
      span: entryOf(set.node, "questions")?.key.span ?? set.marker,
      message:
        `${size} questions in one call: ${agentsThat(agents, "reject")} more than ${most}, ` +
        `and the user sees none of them. Split it into ${calls} calls.`,
      fixes: set.form === "call" ? fix : undefined,
    };
  },
};
