import { plainScreen, type Dialog } from "../../server/src/platforms/dialog";
import type { Tool } from "../../server/src/platforms/platform";
import { cardLines } from "./card-lines";
import type { Recording } from "./recording";

export interface Comparison {
  readonly screens: number;
  readonly equalScreens: number;
  /** Each way in which we differ from the real program, in words. */
  readonly differences: readonly string[];
}

/** Plays a recording's keys on our dialog, and compares the verdict, every screen and the result. */
export function compare(recording: Recording, tool: Tool, dialog: Dialog): Comparison {
  const { input, columns, keys, error, screens, end } = recording;
  const differences: string[] = [];
  const same = (what: string, real: unknown, ours: unknown) => {
    const [theirs, mine] = [JSON.stringify(real), JSON.stringify(ours)];
    if (theirs !== mine) differences.push(`${what}\n  real ${theirs}\n  ours ${mine}`);
  };
  const rejection = tool.rejection(input);
  same("The verdict differs.", error, rejection);
  if (error !== undefined || rejection !== undefined) return { screens: screens.length, equalScreens: 0, differences };

  let state = dialog.open(input);
  let equalScreens = 0;
  screens.forEach((real, step) => {
    if (step > 0) state = dialog.press(state, keys[step - 1]);
    const ours = dialog.outcome(state) ? ["(closed)"] : linesOf(dialog, state, columns);
    if (real.join("\n") === ours.join("\n")) equalScreens++;
    else differences.push(`The screen after [${keys.slice(0, step).join(" ")}] differs.\n${sideBySide(real, ours)}`);
  });
  if (end) {
    const outcome = dialog.outcome(dialog.press(state, keys[screens.length - 1]));
    const facts = ({ result, isError, turnEnded }: NonNullable<typeof end>) => [result, !!isError, turnEnded];
    same("The result differs.", facts(end), outcome && facts(outcome));
  }
  return { screens: screens.length, equalScreens, differences };
}

function linesOf(dialog: Dialog, state: unknown, columns: number): string[] {
  return dialog.card ? cardLines(dialog.card(state)) : plainScreen(dialog.draw(state, columns));
}

/** Both versions of the lines from the first that differs to the last. */
function sideBySide(real: readonly string[], ours: readonly string[]): string {
  const shorter = Math.min(real.length, ours.length);
  let head = 0;
  while (head < shorter && real[head] === ours[head]) head++;
  let tail = 0;
  while (head + tail < shorter && real.at(-1 - tail) === ours.at(-1 - tail)) tail++;
  const middle = (who: string, lines: readonly string[]) =>
    lines.slice(head, lines.length - tail).map((line) => `  ${who} |${line}`);
  return [...middle("real", real), ...middle("ours", ours)].join("\n");
}
