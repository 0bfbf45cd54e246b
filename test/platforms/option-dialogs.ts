import { plainScreen, type Control, type Key } from "../../server/src/platforms/dialog";
import { drawStep } from "../../server/src/platforms/draw-step";
import { readQuestions } from "../../server/src/read/read-questions";

/** A dialog after some keys, as its user and its model see it. */
export function play(dialog, questions, keys: Key[] = [], columns = 60) {
  const state = keys.reduce((now, key) => dialog.press(now, key), dialog.open({ questions }));
  const screen = dialog.draw(state, columns);
  const controls: Control[] = screen.flat().flatMap(({ control }) => control ?? []);
  return {
    screen,
    controls,
    lines: plainScreen(screen),
    outcome: dialog.outcome(state),
    click(name: string, ...then: Key[]) {
      const control = controls.find((each) => each.name === name);
      if (!control) throw new Error(`Nothing is called "${name}".`);
      return play(dialog, questions, [...keys, ...control.keys, ...then], columns);
    },
  };
}

export const drawSession = ({ preview, shown, dialog }, columns) => drawStep(preview, shown, columns, dialog);

export function choice(header: string, labels: string[], more = {}) {
  return { question: `${header}?`, header, options: labels.map((label) => ({ label, description: "" })), ...more };
}

export function block(kind: string, ...lines: string[]) {
  return readQuestions(`<!-- ${kind}\n${lines.join("\n")}\n-->\n`).sets[0];
}
