import type { Line, Screen } from "../dialog";
import { flexRow, widest, type FlexItem } from "../screen/flex";
import { button, controlled, gap, mark, run, tabControl, textOf, widthOf } from "../screen/runs";
import { safe, shorten } from "../screen/text";
import { steps } from "../screen/text-input";
import { questionLines } from "./markdown";
import { answerLines } from "./rows";
import { TAB_COLUMNS } from "./schema";
import { isTyping, type State } from "./state";
import { GREEN, paragraph, SECONDARY, textItem, WARNING } from "./text";

export function draw(state: State, columns: number): Screen {
  const inner = Math.max(1, columns - 4);
  const lines = [
    ...paragraph([run("Answer Questions", { ...GREEN, bold: true })], inner),
    [],
    ...(state.questions.length > 1 ? [...tabs(state, inner), []] : []),
    ...body(state, inner),
    [],
    ...paragraph(hintLine(state), inner),
  ];
  const rule = "─".repeat(inner + 2);
  return [
    [mark(`╭${rule}╮`, GREEN)],
    ...lines.map((line) => [mark("│ ", GREEN), ...line, gap(inner + 1 - widthOf(line)), mark("│", GREEN)]),
    [mark(`╰${rule}╯`, GREEN)],
  ];
}

function tabs({ questions, answers, tab }: State, columns: number): Line[] {
  const items = [...questions.map(({ header }) => header), "Review"].flatMap((header, index): FlexItem[] => {
    const open = index === tab;
    const answered = !!answers[index]?.text;
    const name = safe(header, " ").trim() || `Question ${index + 1}`;
    const control = tabControl(index, name, open, steps(tab, index, "BTab", "Tab"), answered);
    const icon = index === questions.length ? "≡" : answered ? "✓" : "□";
    const style = open ? { ...GREEN, bold: true, underline: true } : SECONDARY;
    const title = (width: number) => {
      const whole = paragraph([run(header, style)], Infinity);
      return controlled(
        control,
        widest(whole) <= width ? whole : paragraph([run(shorten(whole.map(textOf).join(" "), width), style)], Infinity),
      );
    };
    return [
      textItem(mark(index === 0 ? "← " : " │ ", SECONDARY)),
      textItem({ ...mark(`${icon} `, SECONDARY), control }),
      { draw: title, box: true, maxColumns: open ? 100 : TAB_COLUMNS },
    ];
  });
  return flexRow([...items, textItem(mark(" →", SECONDARY))], columns);
}

function body(state: State, columns: number): Line[] {
  const question = state.questions[state.tab];
  if (!question) return review(state, columns);
  const note = run("(Select all that apply)", { ...SECONDARY, italic: true });
  return [
    ...questionLines(question.text, columns),
    ...(question.kind === "multi" ? paragraph([note], columns) : []),
    [],
    ...answerLines(state, question, columns),
  ];
}

function review({ questions, answers }: State, columns: number): Line[] {
  const open = answers.filter(({ text }) => !text).length;
  const warning = run(`⚠ You have ${open} unanswered question${open > 1 ? "s" : ""}`, WARNING);
  const rows = questions.flatMap(({ header }, index) => {
    const answer = answers[index]?.text;
    const cells = [
      run(header, SECONDARY),
      run(" → ", SECONDARY),
      answer ? run(answer) : run("(not answered)", WARNING),
    ];
    return flexRow(cells.map(textItem), columns);
  });
  return [
    ...paragraph([run("Review your answers:", { bold: true })], columns),
    [],
    ...(open > 0 ? [...paragraph([warning], columns), []] : []),
    ...rows,
  ];
}

function hintLine(state: State): Line {
  const batch = state.questions.length > 1;
  const hint = (text: string) => run(text, SECONDARY);
  const submit = button(hint("Enter to submit"), "submit", "Submit", "Enter");
  const cancel = button(hint("Esc to cancel"), "cancel", "Cancel", "Escape");
  let parts = [hint("Enter to select"), hint(batch ? "←/→ to switch questions" : "↑/↓ to navigate")];
  if (state.tab === state.questions.length) parts = [submit, hint("Tab/Shift+Tab to edit answers")];
  else if (isTyping(state) || state.staleHints)
    parts = batch ? [submit, hint("Tab/Shift+Tab to switch questions")] : [submit];
  return [...parts.flatMap((part) => [part, mark(" · ", SECONDARY)]), cancel];
}
