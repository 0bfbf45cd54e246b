import type { PlatformId } from "../questions/model";
import { claudeAiDialog } from "./claude-ai/dialog";
import { claudeCodeDialog } from "./claude-code/dialog";
import { codexPlanDialog } from "./codex-plan/dialog";
import { codexDialog } from "./codex/dialog";
import { copilotChatDialog } from "./copilot-chat/dialog";
import { copilotCliDialog } from "./copilot-cli/dialog";
import type { Dialog } from "./dialog";
import { geminiCliDialog } from "./gemini-cli/dialog";
import { opencodeDialog } from "./opencode/dialog";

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
