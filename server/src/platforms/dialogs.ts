import type { PlatformId } from "../questions/model";
import { claudeAiDialog } from "./claude-ai/dialog";
import { claudeCodeDialog } from "./claude-code/dialog";
import { codexDialog } from "./codex/dialog";
import { codexPlanDialog } from "./codex-plan/dialog";
import { copilotChatDialog } from "./copilot-chat/dialog";
import { copilotCliDialog } from "./copilot-cli/dialog";
import type { Control, Dialog, Key } from "./dialog";
import { geminiCliDialog } from "./gemini-cli/dialog";
import { opencodeDialog } from "./opencode/dialog";
import type { Preview } from "./preview";

/** The dialog of an agent that has a tool. */
export function dialogOf(id: PlatformId): Dialog {
  const dialog = DIALOGS[id];
  if (!dialog) throw new RangeError(`No dialog is known for ${id}.`);
  return dialog;
}

const DIALOGS: Readonly<Record<PlatformId, Dialog | undefined>> = {
  "claude-code": claudeCodeDialog,
  "copilot-cli": copilotCliDialog,
  codex: codexDialog,
  "codex-plan": codexPlanDialog,
  "gemini-cli": geminiCliDialog,
  opencode: opencodeDialog,
  cursor: undefined,
  windsurf: undefined,
  "copilot-chat": copilotChatDialog,
  "claude-ai": claudeAiDialog,
};

/** No agent scrolls its tabs at this width. */
const ALL_TABS_FIT = 1000;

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
  for (const { control } of dialog.draw(state, ALL_TABS_FIT).flat()) {
    if (control?.role === "tab") tabs.set(control.id, control);
  }
  return [...tabs.values()];
}
