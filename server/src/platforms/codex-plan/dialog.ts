import { wrapText } from "../codex/wrap";
import type { Dialog } from "../dialog";
import { hang, run } from "../screen/runs";
import { safe } from "../screen/text";
import { ADDED_ROW, type PlanQuestion, questionsOf } from "./call";

interface State {
  readonly questions: readonly PlanQuestion[];
  readonly row: number;
  readonly picked: readonly number[];
}

export const codexPlanDialog: Dialog<State> = {
  open: (input) => ({ questions: questionsOf(input), row: 0, picked: [] }),
  press(state, key) {
    const count = state.questions[state.picked.length]?.options.length ?? 0;
    if (key === "Up" || key === "Down") return { ...state, row: (state.row + (key === "Up" ? count : 1)) % (count + 1) };
    return key === "Enter" ? { ...state, row: 0, picked: [...state.picked, state.row] } : state;
  },
  draw({ questions, row, picked }, columns) {
    const { question = "", options = [] } = questions[picked.length] ?? questions.at(-1) ?? {};
    const text = (lead: string, words: string) => hang([run(lead)], wrapText([run(safe(words))], columns - 2 - lead.length));
    const labels = [...options.map(({ label }) => label), ADDED_ROW];
    return [
      ...text("  ", `Question ${picked.length + 1}/${questions.length} (${questions.length - picked.length} unanswered)`),
      ...text("  ", question),
      [],
      ...labels.flatMap((each, index) => text(`  ${index === row ? "›" : " "} ${index + 1}. `, each)),
      [],
      ...text("  ", "tab to add notes | enter to submit answer | esc to interrupt"),
    ];
  },
  outcome({ questions, picked }) {
    if (picked.length < questions.length) return undefined;
    const answers = questions.map(({ id, options }, index) => [id, { answers: [options[picked[index] ?? 0]?.label ?? ADDED_ROW] }]);
    const result = JSON.stringify({ answers: Object.fromEntries(answers) });
    return { status: "answered", result, turnEnded: false, replies: picked.map((row) => ({ rows: [row] })) };
  },
};
