import type { Control, Line, Screen } from "../dialog";
import { BOLD, controlled, DIM, gap, hang, keyHint, mark, run, textOf } from "../screen/runs";
import { graphemes } from "../screen/text";
import { steps } from "../screen/text-input";
import { ACCENT, drawHints, highlighted, innerWidth, inset } from "./cells";
import { drawComposer } from "./composer";
import { drawMarkdown } from "./markdown";
import { isTyping, type Pending, type State } from "./state";
import { wrapText } from "./wrap";

const INPUT_ROWS = 8;
const DRAFT_SHOWN = 128;

export function draw({ pending, current, last, collapsed }: State, columns: number): Screen {
  const width = innerWidth(columns);
  const heading = hang([mark("• ", DIM)], wrapText([run("Queued follow-up inputs")], Math.max(1, columns - 2)));
  const question = pending[current] ?? last;
  if (!question) return heading;
  if (collapsed) {
    const count = [mark("? ", DIM), run(`${pending.length} question${pending.length > 1 ? "s" : ""}`, ACCENT)];
    return [...heading, ...inset([count, [gap(2), ...keyHint("shift+←", "to answer", "S-Left")]], columns + 2)];
  }

  const progress = [run(`${current + 1} of ${pending.length}`, DIM)];
  const hints = [
    keyHint("enter", "submit", "Enter"),
    keyHint("^]", "skip", "C-]"),
    keyHint("shift+→", current > 0 ? "prev question" : "main prompt", "S-Right"),
    current + 1 < pending.length && keyHint("shift+←", "next question", "S-Left"),
  ];
  const body = [
    ...(pending.length <= 1 ? [] : question.options.length > 0 ? [progress] : [progress, []]),
    ...drawMarkdown(question.title, width, ACCENT),
    [],
    ...question.options.flatMap(({ text }, row) => drawOption(question, text, row, width)),
    ...drawInput(question, width),
    [],
    ...drawHints(hints, "   ", width),
  ];
  return [...heading, [], [], ...inset(body, columns)];
}

function drawOption(question: Pending, text: string, row: number, width: number): Line[] {
  const focused = row === question.row;
  const lead = rowLead(row, focused);
  const room = Math.max(1, width - textOf(lead).length);
  const rendered = drawMarkdown(text, room);
  const lines = hang(lead, rendered.some((line) => textOf(line)) ? rendered : wrapText([run(text)], room));
  const control: Control = {
    id: `row-${question.index}-${row}`,
    role: "radio",
    name: text,
    group: question.title,
    checked: focused,
    focused,
    keys: [...steps(question.row, row, "Up", "Down"), "Enter"],
  };
  return controlled(control, focused ? highlighted(lines, width) : lines);
}

/** The last row, or the whole answer where there are no options. */
function drawInput(question: Pending, width: number): Line[] {
  const { index, title, options, input } = question;
  const focused = isTyping(question);
  const hasOther = options.some(({ text }) => /^other$/i.test(text));
  const name = options.length === 0 ? "Type your answer" : hasOther ? "Other (write an answer)" : "Other";
  const lead = options.length === 0 ? [] : rowLead(options.length, focused);
  const room = Math.max(1, width - textOf(lead).length);
  const lines = focused
    ? drawComposer(input, name, room, INPUT_ROWS)
    : wrapText([run(restingText(input.text) || name)], room);
  const keys = steps(question.row, options.length, "Up", "Down");
  const control: Control = {
    id: `input-${index}`,
    role: "textbox",
    name,
    group: title,
    focused,
    value: input.text,
    keys,
  };
  return controlled(control, hang(lead, lines));
}

function rowLead(row: number, focused: boolean): Line {
  const style = focused ? { ...ACCENT, ...BOLD } : undefined;
  return [mark(focused ? "› " : "  ", style), run(`${row + 1}. `, style)];
}

function restingText(text: string): string {
  const characters = graphemes(text.trim().replaceAll("\n", " "));
  return characters.length > DRAFT_SHOWN ? `${characters.slice(0, DRAFT_SHOWN - 3).join("")}...` : characters.join("");
}
