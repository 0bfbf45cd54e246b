import type { PlatformId } from "../questions/model";
import { claudeAi } from "./claude-ai";
import { claudeCode } from "./claude-code";
import { codex } from "./codex";
import { codexPlan } from "./codex-plan";
import { copilotChat } from "./copilot-chat";
import { copilotCli } from "./copilot-cli";
import { cursor } from "./cursor";
import { geminiCli } from "./gemini-cli";
import { opencode } from "./opencode";
import type { Platform } from "./platform";
import { NO_LIMITS, type Limits, type ToolSchema } from "./schema";
import { windsurf } from "./windsurf";

/** Every agent, in the order of the tabs. The server loads this at its start, so nothing here may import a dialog or a screen. */
export const PLATFORMS: Readonly<Record<PlatformId, Platform>> = {
  "claude-code": claudeCode,
  "copilot-cli": copilotCli,
  "copilot-chat": copilotChat,
  codex,
  "codex-plan": codexPlan,
  "gemini-cli": geminiCli,
  opencode,
  cursor,
  windsurf,
  "claude-ai": claudeAi,
};

/** Antigravity is not previewed, and only unofficial copies name its tool. */
const ANTIGRAVITY: ToolSchema = {
  name: "ask_question",
  ordinaryNames: ["ask_question"],
  keys: { call: [], question: [], option: [] },
  limits: NO_LIMITS,
};

/** Every tool whose calls are read. */
export const TOOLS: readonly ToolSchema[] = [
  ...Object.values(PLATFORMS).flatMap(({ tool, unrecordedTool }) => tool ?? unrecordedTool ?? []),
  ANTIGRAVITY,
];

const RECORDED = Object.values(PLATFORMS).flatMap(({ tool, verified }) => (verified && tool ? tool.limits : []));
const values = (limit: (limits: Limits) => number | undefined) => RECORDED.flatMap((limits) => limit(limits) ?? []);

/** What a block must keep to, so that every recorded agent takes it. */
export const PORTABLE = {
  minOptions: Math.max(...values((limits) => limits.minOptions)),
  maxOptions: Math.min(...values((limits) => limits.maxOptions)),
  maxOptionLength: Math.min(...values((limits) => limits.maxOptionLength)),
  advisedHeader: Math.min(...values((limits) => limits.advisedHeader)),
  maxHeaderColumns: Math.min(...values((limits) => limits.maxHeaderColumns)),
  reservedLabels: RECORDED.flatMap((limits) => limits.reservedLabels ?? []),
};
