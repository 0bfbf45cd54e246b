import { defaultAnswer, describeAnswer } from "../../answers/answer";
import type { Stop } from "../../answers/flow";
import type { Line } from "../../platforms/dialog";
import { DIM, gap, run } from "../../platforms/screen/runs";
import { paragraph } from "../../platforms/text/paragraph";
import type { Question } from "../../questions/model";
import { singleSpaced } from "../../questions/printable";
import type { Response } from "./asker";
import type { Menu } from "./terminal-asker";

export const STATUS = "awaiting your answer";

/** The set's opening line, where the stop has it; then the question, its example, and what no reply does. */
export function drawPrompt({ set, question, key }: Stop, columns: number): Line[] {
  const { text, example, kind, optionsFrom, options } = question;
  const prompt = set.prompt !== text ? set.prompt : undefined;
  const answer = defaultAnswer(set, question);
  const notes = [
    example && `Example: ${example}`,
    optionsFrom && `The agent finds ${options.length > 0 ? "more options" : "the options"} at run time: ${optionsFrom}`,
    optionsFrom && `Type ${kind === "multi-choice" ? "any of them, with commas between" : "one of them"}.`,
    kind === "multi-choice" && options.length > 0 && "Pick any number of options.",
    `With no reply: ${answer ? describeAnswer(question, answer) : "the asking stops here"}`,
  ];
  return [
    ...(prompt ? [...paragraph([], [run(singleSpaced(prompt))], columns), []] : []),
    ...paragraph([run("? ", { color: "cyan" })], [run(singleSpaced(text || key), { bold: true })], columns),
    ...notes.flatMap((note) => (note ? paragraph([gap(2)], [run(singleSpaced(note), DIM)], columns) : [])),
  ];
}

/** The lines of each option, with a pointer and ticks where there is a menu. */
export function drawRows({ kind, options }: Question, menu: Menu | undefined, columns: number): Line[][] {
  return options.map(({ label, description }, row) => {
    const style = menu?.focus === row ? ({ color: "cyan", bold: true } as const) : undefined;
    const tick = menu && kind === "multi-choice" ? `[${menu.ticked.includes(row) ? "x" : " "}] ` : "";
    const text = [run(singleSpaced(label), style), run(description ? ` — ${singleSpaced(description)}` : "", DIM)];
    return paragraph([run(`${style ? "❯" : " "} ${row + 1}. ${tick}`, style)], text, columns);
  });
}

export function drawKeys({ kind, options, listedOnly }: Question, freeText: boolean, columns: number): Line[] {
  const hints = [
    options.length > 0 &&
      `↑/↓ move, or type a number${freeText && !listedOnly ? ", a label or your own answer" : " or a label"}`,
    kind === "multi-choice" && options.length > 0 && "space ticks",
    "tab skips",
    "ctrl+c stops",
  ];
  return paragraph([gap(2)], [run(hints.filter(Boolean).join(" · "), DIM)], columns);
}

export function drawProblem(message: string, columns: number): Line[] {
  return paragraph([run("✗ ", { color: "red" })], [run(message, { color: "red" })], columns);
}

/** What stays in view of a question that is over. */
export function drawResponse({ key, question }: Stop, response: Response, columns: number): Line[] {
  if (response.kind === "skipped") return [...paragraph([run("- ")], [run(`${key}: skipped`, DIM)], columns), []];
  if (response.kind !== "answer") return [[]];
  const text = singleSpaced(`${key}: ${describeAnswer(question, response.answer)}`);
  return [...paragraph([run("✔ ", { color: "green" })], [run(text)], columns), []];
}
