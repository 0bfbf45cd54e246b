import { count } from "../../questions/count";
import { ACCENT, drawHints, innerWidth, inset } from "../codex/cells";
import { drawComposer } from "../codex/composer";
import { wrapText } from "../codex/wrap";
import type { Control, Line, Screen, Style } from "../dialog";
import { BOLD, button, controlled, DIM, hang, keyHint, mark, run } from "../screen/runs";
import { EMPTY_INPUT, type TextInput } from "../screen/text-input";
import { balancedRows } from "./balance";
import { ADDED_ROW, type PlanQuestion } from "./call";
import { drawMenu } from "./rows";
import { type DraftAnswer, type State, unconfirmed } from "./state";

const RULE_STYLE: Style = { color: "#808080" };
const NONE_ROW = { label: ADDED_ROW, description: "Optionally, add details in notes (tab)" };
const NOTE_ROWS = 6;

export function draw(state: State, columns: number): Screen {
  const width = innerWidth(columns);
  const [question, draft] = [state.questions[state.current], state.drafts[state.current]];
  if (state.confirming !== null) return inset(drawConfirmation(state, state.confirming, width), columns);
  return inset(question && draft ? drawQuestion(state, question, draft, width) : drawNothing(width), columns);
}

function drawQuestion(state: State, { question, options }: PlanQuestion, draft: DraftAnswer, width: number): Line[] {
  const { current, questions, writing } = state;
  const { row: cursor, note, confirmed } = draft;
  const left = unconfirmed(state);
  const hints = [
    note ? keyHint("tab or esc", "to clear notes", "Tab") : cursor !== null && keyHint("tab", "to add notes", "Tab"),
    keyHint("enter", current > 0 && current + 1 === questions.length ? "to submit all" : "to submit answer", "Enter"),
    questions.length > 1 && !writing && NAVIGATION,
    !note && keyHint("esc", "to interrupt", "Escape"),
  ];
  const text = question.split(/\r?\n/).flatMap((line) => balancedRows(line, width));
  return [
    [run(`Question ${current + 1}/${questions.length}${left > 0 ? ` (${left} unanswered)` : ""}`, DIM)],
    ...text.map((line) => [run(line, confirmed ? undefined : ACCENT)]),
    [],
    ...drawMenu({ id: `row-${current}`, group: question, rows: [...options, NONE_ROW], cursor, writing }, width),
    ...(note ? drawNote(note, question, writing, width) : [[]]),
    ...drawHints(hints, " | ", width),
  ];
}

const NAVIGATION = [
  button(run("←", BOLD), "hint-Left", "Previous question", "Left"),
  run("/", BOLD),
  button(run("→", BOLD), "hint-Right", "Next question", "Right"),
  run(" to navigate questions"),
];

function drawNote(note: TextInput, group: string, focused: boolean, width: number): Line[] {
  const control: Control = { id: "note", role: "textbox", name: "Notes", group, focused, value: note.text, keys: [] };
  return boxed(controlled(control, drawComposer(note, "Add notes", Math.max(1, width - 2), NOTE_ROWS)), width);
}

function drawNothing(width: number): Line[] {
  const hints = [keyHint("enter", "to submit all", "Enter"), keyHint("esc", "to interrupt", "Escape")];
  const input = drawComposer(EMPTY_INPUT, "Type your answer (optional)", width, 1);
  return [[run("No questions", DIM)], ...boxed([...input, []], width), ...drawHints(hints, " | ", width)];
}

function boxed(lines: readonly Line[], width: number): Line[] {
  const rule = [mark("─".repeat(width), RULE_STYLE)];
  return [rule, ...hang([mark("› ", BOLD)], lines), rule];
}

function drawConfirmation(state: State, cursor: number, width: number): Line[] {
  const title = "Submit with unanswered questions?";
  const left = count(unconfirmed(state), "unanswered question");
  const rows = [
    { label: "Proceed", description: `Submit with ${left}` },
    { label: "Go back", description: "Return to the first unanswered question" },
  ];
  const footer = [
    run("Press "),
    ...keyHint("enter", "to confirm", "Enter"),
    run(" or "),
    ...keyHint("esc", "to go back", "Escape"),
  ];
  return [
    ...wrapText([run(title, BOLD)], width),
    ...wrapText([run(left, DIM)], width),
    [],
    ...drawMenu({ id: "confirm", group: title, rows, cursor }, width),
    [],
    ...wrapText(footer, width),
  ];
}
