import { columnsOf } from "../../questions/width";
import type { Key, Line, Screen } from "../dialog";
import { button, controlled, gap, mark, packed, run, tabControl, widthOf, withFillers } from "../screen/runs";
import { shorten } from "../screen/text";
import { steps } from "../screen/text-input";
import type { ShownQuestion } from "./questions";
import { reviewLines, rowLines } from "./rows";
import { TAB_COLUMNS } from "./schema";
import { repliesOf, isOnButton, isOnTwin, isTyping, type State } from "./state";
import { FOCUS, paragraph, QUIET, TICK } from "./text";

export function draw(state: State, columns: number): Screen {
  const inner = Math.max(1, columns - 4);
  const question = state.questions[state.tab];
  const lines = [
    ...(state.questions.length > 1 ? tabLines(state, inner) : titleLines(state, inner)),
    [],
    ...(question
      ? [...questionLines(question, inner), ...rowLines(state, question, inner)]
      : reviewLines(state, inner)),
    [],
    ...hintLines(state, inner),
  ];
  return [[mark("─".repeat(columns), FOCUS)], ...lines.map((line) => [gap(2), ...withFillers(line)])];
}

const TITLE = run("Ask", { ...FOCUS, bold: true });

/** A question wider than this gets a gutter, even where it fits on one line. */
const BARE_COLUMNS = 80;

function titleLines({ questions }: State, columns: number): Line[] {
  const header = questions[0]?.header;
  return paragraph(header ? [TITLE, mark(" · ", QUIET), run(header, QUIET)] : [TITLE], columns);
}

function tabLines(state: State, columns: number): Line[] {
  const answers = repliesOf(state);
  const names = [...state.questions.map(({ header }, index) => header || `Q${index + 1}`), "Submit"];
  const tabs = names.map((name, index) => tabRuns(state, name, index, !!answers[index]?.text));
  return packed([[TITLE], ...tabs], gap(1), columns);
}

function tabRuns(state: State, name: string, index: number, answered: boolean): Line {
  const open = index === state.tab;
  // The typed row and the button keep the arrow keys to themselves.
  const leave: Key[] = isOnButton(state) ? ["Up", "Up"] : isTyping(state) ? ["Up"] : [];
  const keys = open ? [] : [...leave, ...steps(state.tab, index, "Left", "Right")];
  const control = tabControl(index, name, open, keys, answered);
  const style = open ? { ...FOCUS, bold: true, inverse: true } : undefined;
  const tick = answered ? [mark("✔ ", style ?? TICK)] : [];
  return controlled(control, [[run(` ${shorten(name, TAB_COLUMNS)} `, style), ...tick]]).flat();
}

function questionLines({ lines }: ShownQuestion, columns: number): Line[] {
  const bare = lines.length < 2 && columnsOf(lines[0] ?? "") <= Math.min(BARE_COLUMNS, columns);
  const gutter = bare ? [] : [mark("│ ", QUIET)];
  return lines
    .flatMap((line) => paragraph([run(line, { bold: true })], columns - widthOf(gutter)))
    .map((line) => [...gutter, ...line]);
}

const NAVIGATE = "↑/↓ to navigate";
const SWITCH = "←/→ to switch";
const SELECT = "enter to select";
const EDIT = "ctrl+g to edit in Vim";

const CANCEL = button(run("esc to cancel", QUIET), "dismiss", "Dismiss", "Escape");

/** The footer. Where it is too wide it loses the most obvious hints, one at a time, and only then wraps. */
function hintLines(state: State, columns: number): Line[] {
  const lineOf = (hints: string[]) => [...hints.flatMap((hint) => [run(hint, QUIET), mark(" · ", QUIET)]), CANCEL];
  let hints = [NAVIGATE, ...hintsFor(state)];
  for (const spare of [NAVIGATE, SWITCH, SELECT]) {
    if (widthOf(lineOf(hints)) > columns) hints = hints.filter((hint) => hint !== spare);
  }
  return paragraph(lineOf(hints), columns);
}

function hintsFor(state: State): string[] {
  const question = state.questions[state.tab];
  if (isTyping(state)) return [question?.multi ? "enter to confirm" : "enter to submit", EDIT];
  if (isOnTwin(state) && !question?.multi) return ["enter to submit"];
  if (isOnButton(state)) return ["enter to confirm"];
  const action = question?.multi ? "space to toggle" : SELECT;
  if (state.questions.length > 1) return [SWITCH, action];
  return question ? [action] : ["← to go back", action];
}
