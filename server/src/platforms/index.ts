import type { PlatformId } from "../questions/model";
import { claudeAi } from "./claude-ai";
import { claudeCode } from "./claude-code";
import { codex } from "./codex";
import { codexPlan } from "./codex-plan";
import { copilotChat } from "./copilot-chat";
import { copilotCli } from "./copilot-cli";
import { cursor } from "./cursor";
import { geminiCli } from "./gemini-cli";
import type { Platform } from "./platform";
import { windsurf } from "./windsurf";

/** Every agent. The server loads this at its start, so nothing here may import a dialog or a screen. */
export const PLATFORMS: Readonly<Record<PlatformId, Platform>> = {
  "claude-code": claudeCode,
  "copilot-cli": copilotCli,
  codex,
  "codex-plan": codexPlan,
  "gemini-cli": geminiCli,
  cursor,
  windsurf,
  "copilot-chat": copilotChat,
  "claude-ai": claudeAi,
};
