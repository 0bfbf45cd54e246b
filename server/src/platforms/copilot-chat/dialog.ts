import { objectsAt, textAt } from "../screen/json";
import { plainDialog } from "../text/plain-dialog";

export const copilotChatDialog = plainDialog({
  agent: "Copilot Chat",
  questions: (input) =>
    objectsAt(input, "questions").map((question) => ({
      header: textAt(question, "header"),
      text: textAt(question, "question"),
      multi: question.multiSelect === true,
      options: objectsAt(question, "options").map((option) => ({
        label: textAt(option, "label"),
        description: textAt(option, "description"),
        recommended: option.recommended === true,
      })),
    })),
  result: (replies) => {
    const answers = replies.map(({ question, labels, typed }) => [
      question.header,
      { selected: labels, freeText: typed ?? null, skipped: labels.length === 0 && !typed },
    ]);
    return JSON.stringify({ answers: Object.fromEntries(answers) });
  },
  skipsOnEscape: true,
});
