import type { Dialog, Picked } from "../dialog";
import { hang, run } from "../screen/runs";
import { safe } from "../screen/text";
import { type AsyncQuestion, questionsOf } from "./call";
import { wrapText } from "./wrap";

interface State {
  readonly questions: readonly AsyncQuestion[];
  readonly row: number;
  readonly replies: readonly Picked[];
}

export const codexDialog: Dialog<State> = {
  open: (input) => ({ questions: questionsOf(input), row: 0, replies: [] }),
  press(state, key) {
    const count = state.questions[state.replies.length]?.options?.length ?? 0;
    if (key === "Up" || key === "Down") return { ...state, row: (state.row + (key === "Up" ? count : 1)) % (count + 1) };
    return key === "Enter" ? { ...state, row: 0, replies: [...state.replies, { rows: count ? [state.row] : [] }] } : state;
  },
  draw({ questions, row, replies }, columns) {
    const { title = "", options } = questions[replies.length] ?? questions.at(-1) ?? {};
    const text = (lead: string, words: string) => hang([run(lead)], wrapText([run(safe(words))], columns - 2 - lead.length));
    const rows = options
      ? [...options, "Other"].flatMap((each, index) => text(`  ${index === row ? "›" : " "} ${index + 1}. `, each))
      : text("  ", "Type your answer");
    const footer = text("  ", "enter submit   ^] skip   shift+→ main prompt");
    return [[run("• Queued follow-up inputs")], [], [], ...text("  ", title), [], ...rows, [], ...footer];
  },
  outcome: ({ questions, replies }) =>
    replies.length < questions.length ? undefined : { status: "answered", turnEnded: false, replies },
};
