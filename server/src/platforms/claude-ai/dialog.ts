import { objectsAt, textAt } from "../json";
import { plainDialog } from "../text/plain-dialog";

export const claudeAiDialog = plainDialog({
  agent: "claude.ai",
  questions: (input) =>
    objectsAt(input, "questions").map((question) => ({
      text: textAt(question, "question"),
      multi: question.type === "multi_select",
      options: (Array.isArray(question.options) ? question.options : []).map((label) => ({ label: String(label) })),
    })),
  // The answers arrive as the user's next message, not as the tool's result.
  result: (replies) =>
    replies
      .map(({ question, labels, typed }) => `Q: ${question.text}\nA: ${[...labels, typed ?? []].flat().join(", ")}`)
      .join("\n\n"),
});
