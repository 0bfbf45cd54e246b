import type { Answer } from "../../answers/answer";
import type { Stop } from "../../answers/flow";
import type { Line } from "../../platforms/dialog";
import { run } from "../../platforms/screen/runs";
import type { Question } from "../../questions/model";
import { type Asker, INTERRUPTED, noReply, readTyped, type Response } from "./asker";
import { drawKeys, drawProblem, drawPrompt, drawResponse, drawRows, STATUS } from "./draw-prompt";
import { Terminal } from "./terminal";

/** The interactive prompt: a menu for the arrow keys, above a line that takes any typed reply. */
export function terminalAsker(freeText: boolean): Asker {
  const terminal = new Terminal();
  let ended = false;
  return {
    async ask(stop) {
      terminal.print(drawPrompt(stop, terminal.columns));
      const given = ended ? undefined : await converse(terminal, stop, freeText);
      ended = given === undefined;
      return given ?? noReply(stop);
    },
    confirm: (stop, response) => terminal.print(drawResponse(stop, response, terminal.columns)),
    close: () => terminal.close(),
  };
}

/** Absent at the end of input. */
async function converse(terminal: Terminal, stop: Stop, freeText: boolean): Promise<Response | undefined> {
  const { question } = stop;
  const takesTicks = question.kind === "multi-choice" && question.options.length > 0;
  let menu = openMenu(question);
  let problem: string | undefined;
  const show = () => terminal.show(view(terminal, stop, menu, freeText, problem));
  show();
  for (let key = await terminal.nextKey(); key; key = await terminal.nextKey()) {
    // Soon after an Esc, Ctrl-C arrives joined to it, and has no name.
    if ((key.ctrl && key.name === "c") || key.sequence?.endsWith("\x03")) return INTERRUPTED;
    if (key.name === "tab") return { kind: "skipped" };
    if (key.name === "return" || key.name === "enter") {
      const answer = terminal.typed.trim() ? undefined : menuAnswer(menu, question);
      const response: Response = answer ? { kind: "answer", answer } : readTyped(stop, terminal.typed, freeText);
      if (response.kind !== "bad") return response;
      problem = response.message;
      terminal.clearTyped();
    } else if (key.name === "up" || key.name === "down") {
      menu = moveFocus(menu, question, key.name === "up" ? -1 : 1);
      if (question.options.length > 0) terminal.clearTyped();
    } else if (key.name === "space" && takesTicks && !terminal.typed) {
      menu = toggleTick(menu);
    } else {
      const wasEmpty = !terminal.typed;
      terminal.edit(key);
      if (wasEmpty === !terminal.typed) continue;
    }
    show();
  }
  return undefined;
}

function view(terminal: Terminal, { question }: Stop, menu: Menu, freeText: boolean, problem?: string): Line[] {
  const { columns } = terminal;
  const below = [
    ...drawKeys(question, freeText, columns),
    ...(problem ? drawProblem(problem, columns) : []),
    [run(`${STATUS} ›`, { color: "yellow" })],
  ];
  // What is typed comes before the menu, so no row is pointed at meanwhile.
  const rows = drawRows(question, terminal.typed ? { ...menu, focus: undefined } : menu, columns);
  return [...inView(rows, menu.focus ?? 0, terminal.rows - below.length - 2), ...below];
}

/** Lines that have scrolled off the window cannot be redrawn, so a long menu shows only those around the focus. */
function inView(rows: readonly Line[][], focus: number, height: number): Line[] {
  const lines = rows.flat();
  if (lines.length <= height) return lines;
  const room = Math.max(1, height - 1);
  const start = Math.max(0, Math.min(rows.slice(0, focus).flat().length - (room >> 1), lines.length - room));
  return [...lines.slice(start, start + room), [run(`  (${rows.length} options in all)`, { dim: true })]];
}

/** A question's options as the arrow keys and the space bar have left them. */
export interface Menu {
  /** Absent until a key is pressed, where there is no default to start on. */
  readonly focus?: number;
  readonly ticked: readonly number[];
  /** A key has changed what Enter gives, so the answer is a choice and no longer the default. */
  readonly touched: boolean;
}

function openMenu({ defaults = [] }: Question): Menu {
  return { focus: defaults[0], ticked: defaults, touched: false };
}

function moveFocus(menu: Menu, { kind, options }: Question, by: 1 | -1): Menu {
  if (options.length === 0) return menu;
  const focus = ((menu.focus ?? (by > 0 ? -1 : 0)) + by + options.length) % options.length;
  return kind === "multi-choice" ? { ...menu, focus } : { focus, ticked: [focus], touched: true };
}

function toggleTick({ focus = 0, ticked }: Menu): Menu {
  const toggled = ticked.includes(focus) ? ticked.filter((row) => row !== focus) : [...ticked, focus];
  return { focus, ticked: toggled.sort((a, b) => a - b), touched: true };
}

/** What Enter gives when nothing is typed. With no default, the row in focus stands for a first tick. */
function menuAnswer({ focus, ticked, touched }: Menu, { defaults }: Question): Answer | undefined {
  if (touched) return { source: "chosen", picked: ticked };
  return !defaults && focus !== undefined ? { source: "chosen", picked: [focus] } : undefined;
}
