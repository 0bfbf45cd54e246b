import { innerWidth, inset } from "../codex/cells";
import { drawComposer } from "../codex/composer";
import { drawHints, hint } from "../codex/hints";
import { ACCENT, BOLD, DIM, RULE } from "../codex/theme";
import { wrapText } from "../codex/wrap";
import type { Control, Key, Line, Screen } from "../dialog";
import { controlled, hang, mark, run } from "../screen/runs";
import { EMPTY_INPUT, steps, type TextInput } from "../screen/text-input";
import { balancedRows } from "./balance";
import { ADDED_ROW, type PlanQuestion } from "./call";
import { drawRows, type Row } from "./rows";
import { type Draft, type State, unanswered } from "./state";

const NONE = { label: ADDED_ROW, description: "Optionally, add details in notes (tab)" };
const NOTE_ROWS = 6;

export function draw(state: State, columns: number): Screen {
  const width = innerWidth(columns);
  const [question, draft] = [state.questions[state.current], state.drafts[state.current]];
  if (state.confirming !== null) return inset(drawConfirmation(state, state.confirming, width), columns);
  return inset(question && draft ? drawQuestion(state, question, draft, width) : drawNothing(width), columns);
}

function drawQuestion(state: State, { question, options }: PlanQuestion, draft: Draft, width: number): Line[] {
  const { current, questions, writing } = state;
  const { row: cursor, note, confirmed } = draft;
  const left = unanswered(state);
  const rows = [...options, NONE].map(({ label, description }, row): Row => {
    const moves: Key[] = cursor === null ? ["Down", ...steps(0, row, "Up", "Down")] : steps(cursor, row, "Up", "Down");
    const [checked, id] = [row === cursor, `row-${current}-${row}`];
    const keys: Key[] = writing ? moves : [...moves, "Enter"];
    const control: Control = {
      id,
      role: "radio",
      name: label,
      description,
      group: question,
      checked,
      focused: checked && !writing,
      keys,
    };
    return { label, description, control };
  });
  const hints = [
    note ? hint("tab or esc", "to clear notes", "Tab") : cursor !== null && hint("tab", "to add notes", "Tab"),
    hint("enter", current > 0 && current + 1 === questions.length ? "to submit all" : "to submit answer", "Enter"),
    questions.length > 1 && !writing && navigation(),
    !note && hint("esc", "to interrupt", "Escape"),
  ];
  const text = question.split(/\r?\n/).flatMap((line) => balancedRows(line, width));
  return [
    [run(`Question ${current + 1}/${questions.length}${left > 0 ? ` (${left} unanswered)` : ""}`, DIM)],
    ...text.map((line) => [run(line, confirmed ? undefined : ACCENT)]),
    [],
    ...drawRows(rows, width),
    ...(note ? drawNote(note, question, writing, width) : [[]]),
    ...drawHints(hints, " | ", width),
  ];
}

function navigation(): Line {
  const arrow = (text: string, name: string, key: Key) => ({
    ...run(text, BOLD),
    control: { id: `hint-${key}`, role: "button", name, keys: [key] } satisfies Control,
  });
  return [
    arrow("←", "Previous question", "Left"),
    run("/", BOLD),
    arrow("→", "Next question", "Right"),
    run(" to navigate questions"),
  ];
}

function drawNote(note: TextInput, group: string, focused: boolean, width: number): Line[] {
  const control: Control = { id: "note", role: "textbox", name: "Notes", group, focused, value: note.text, keys: [] };
  return boxed(controlled(control, drawComposer(note, "Add notes", Math.max(1, width - 2), NOTE_ROWS)), width);
}

function drawNothing(width: number): Line[] {
  const hints = [hint("enter", "to submit all", "Enter"), hint("esc", "to interrupt", "Escape")];
  const input = drawComposer(EMPTY_INPUT, "Type your answer (optional)", width, 1);
  return [[run("No questions", DIM)], ...boxed([...input, []], width), ...drawHints(hints, " | ", width)];
}

function boxed(lines: readonly Line[], width: number): Line[] {
  const rule = [mark("─".repeat(width), RULE)];
  return [rule, ...hang([mark("› ", BOLD)], lines), rule];
}

function drawConfirmation(state: State, cursor: number, width: number): Line[] {
  const title = "Submit with unanswered questions?";
  const count = `${unanswered(state)} unanswered question${unanswered(state) === 1 ? "" : "s"}`;
  const rows = [
    { label: "Proceed", description: `Submit with ${count}` },
    { label: "Go back", description: "Return to the first unanswered question" },
  ].map(({ label, description }, row): Row => {
    const keys: Key[] = [...steps(cursor, row, "Up", "Down"), "Enter"];
    const [checked, id] = [row === cursor, `confirm-${row}`];
    return {
      label,
      description,
      control: { id, role: "radio", name: label, description, group: title, checked, focused: checked, keys },
    };
  });
  const footer = [
    run("Press "),
    ...hint("enter", "to confirm", "Enter"),
    run(" or "),
    ...hint("esc", "to go back", "Escape"),
  ];
  return [
    ...wrapText([run(title, BOLD)], width),
    ...wrapText([run(count, DIM)], width),
    [],
    ...drawRows(rows, width),
    [],
    ...wrapText(footer, width),
  ];
}
