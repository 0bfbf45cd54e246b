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

const NAME = new RegExp(TOOL_NAME, "y");
/** Every name holds one of these, this far in. A search for plain words is several times quicker than a pattern. */
const ANCHORS = [
  { word: "Question", insets: ["AskUser".length, "vscode_ask".length] },
  { word: "_user", insets: ["ask".length, "request".length] },
];

/** Each place where a text names a question tool, in order. */
export function namesIn(text: string): { tool: ToolName; start: number; end: number }[] {
  const found = [];
  for (const { word, insets } of ANCHORS) {
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
      for (const inset of insets) {
        const start = (NAME.lastIndex = at - inset);
        const tool = start < 0 ? undefined : (NAME.exec(text)?.[0] as ToolName | undefined);
        if (tool) found.push({ tool, start, end: start + tool.length });
      }
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

export function isToolName(word: string): word is ToolName {
  return Object.hasOwn(OWNERS, word);
}

export function ownerOf(tool: ToolName): PlatformId {
  return OWNERS[tool];
}
