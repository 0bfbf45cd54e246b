import { required, USUAL, type ToolSchema } from "../schema";

export const SCHEMA = {
  platform: "copilot-chat",
  name: "vscode_askQuestions",
  spellings: [
    "#tool:vscode/askQuestions",
    "#tool:askQuestions",
    "#vscode/askQuestions",
    "vscode/askQuestions",
    "#askQuestions",
    "copilot_askQuestions",
    "askQuestions",
    "ask_questions",
  ],
  ordinaryNames: ["askQuestions", "ask_questions"],
  keys: {
    call: [required(USUAL.questions)],
    question: [
      required(USUAL.header),
      required(USUAL.question),
      USUAL.options,
      USUAL.multiSelect,
      {
        name: "allowFreeformInput",
        role: "freeform",
        value: "flag",
        meaning: "False hides the row for a typed answer.",
      },
    ],
    option: [
      required(USUAL.label),
      USUAL.description,
      { name: "recommended", role: "recommended", value: "flag", meaning: "Marks the option as the one to pick." },
    ],
  },
  limits: {
    minOptions: 2,
    advisedHeader: 50,
    shownQuestionLength: 300,
    answersByHeader: true,
    showsDefault: true,
    addedRow: "Enter custom answer",
    multiSelect: true,
    freeText: true,
  },
} as const satisfies ToolSchema;
