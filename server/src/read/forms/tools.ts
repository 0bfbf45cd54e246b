import type { PlatformId } from "../../questions/model";

/** `ask_user` is also Gemini CLI's: a call's arguments tell which. */
const OWNERS = {
  AskUserQuestion: "claude-code",
  ask_user_input_v0: "claude-ai",
  ask_user: "copilot-cli",
  request_user_input_async: "codex",
  request_user_input: "codex-plan",
  vscode_askQuestions: "copilot-chat",
} as const satisfies Record<string, PlatformId>;

export type ToolName = keyof typeof OWNERS;

/** A pattern for any question tool's name, as a whole word. */
export const TOOL_NAME = `\\b(?:${Object.keys(OWNERS).join("|")})\\b`;

export function isToolName(word: string): word is ToolName {
  return Object.hasOwn(OWNERS, word);
}

export function ownerOf(tool: ToolName): PlatformId {
  return OWNERS[tool];
}
