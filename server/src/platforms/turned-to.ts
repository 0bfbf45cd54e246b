import type { Control } from "./dialog";
import { dialogOf } from "./dialogs";
import type { Preview } from "./preview";

/** No agent scrolls its tabs at this width. */
const WIDE = 1000;

/** A step's dialog as it is after a click on one question's tab. Absent where the step has no such tab to turn to. */
export function turnedTo({ platform, steps }: Preview, index: number, question: number): unknown {
  const step = steps[index];
  const position = step?.questions.indexOf(question) ?? -1;
  if (step?.kind !== "dialog" || position < 1) return undefined;
  const dialog = dialogOf(platform);
  const opened = dialog.open(step.call.input);
  const tabs = new Map<string, Control>();
  for (const { control } of dialog.draw(opened, WIDE).flat()) {
    if (control?.role === "tab") tabs.set(control.id, control);
  }
  return [...tabs.values()][position]?.keys.reduce((state, key) => dialog.press(state, key), opened);
}
