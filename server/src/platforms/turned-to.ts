import type { Control, Dialog, Key } from "./dialog";
import { dialogOf } from "./dialogs";
import type { Preview } from "./preview";

/** No agent scrolls its tabs at this width. */
const WIDE = 1000;

/** The keys that bring one of the set's questions into view, in a step's dialog as it stands. */
export function keysTo({ platform, steps }: Preview, index: number, state: unknown, question: number): readonly Key[] {
  const step = steps[index];
  const position = step?.questions.indexOf(question) ?? -1;
  if (step?.kind !== "dialog" || position < 0 || step.questions.length < 2) return [];
  const dialog = dialogOf(platform);
  return dialog.turnKeys?.(state, position) ?? tabsOf(dialog, state)[position]?.keys ?? [];
}

/** A step's dialog, opened and turned to one question. Absent where the step has none. */
export function turnedTo(preview: Preview, index: number, question: number): unknown {
  const step = preview.steps[index];
  if (step?.kind !== "dialog") return undefined;
  const dialog = dialogOf(preview.platform);
  const opened = dialog.open(step.call.input);
  return keysTo(preview, index, opened, question).reduce((state, key) => dialog.press(state, key), opened);
}

function tabsOf(dialog: Dialog, state: unknown): Control[] {
  const tabs = new Map<string, Control>();
  for (const { control } of dialog.draw(state, WIDE).flat()) {
    if (control?.role === "tab") tabs.set(control.id, control);
  }
  return [...tabs.values()];
}
