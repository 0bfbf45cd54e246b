import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventStream, type Driver, type ModelApi } from "../driver";

const SETTINGS = { theme: "dark", permissions: { allow: ["Write", "Edit"] } };

const driver: Driver = {
  id: "claude-code",
  package: "@anthropic-ai/claude-code",
  bin: "claude",
  api: messagesApi(),
  launch({ home, project, url }) {
    const state = { hasCompletedOnboarding: true, projects: { [project]: { hasTrustDialogAccepted: true } } };
    writeFileSync(join(home, ".claude.json"), JSON.stringify(state));
    mkdirSync(join(home, ".claude"));
    writeFileSync(join(home, ".claude", "settings.json"), JSON.stringify(SETTINGS));
    const env = {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_AUTH_TOKEN: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      // A hint names the user's editor.
      EDITOR: "vim",
    };
    return { args: ["--permission-mode", "default"], env };
  },
  idle: (screen) =>
    screen.some((line) => line.startsWith("❯")) && !screen.some((line) => /esc to interrupt/.test(line)),
  dialog(screen) {
    const top = screen.findLastIndex((line, row) => /^─+$/.test(line) && /^ {2}Ask\b/.test(screen[row + 1] ?? ""));
    return top < 0 ? undefined : screen.slice(top, screen.findLastIndex(Boolean) + 1);
  },
  skills: {
    folder: ".claude/skills",
    load: (name) => ({ prompt: `/${name} checkout-api now` }),
    read: (path) => ({ tool: "Read", input: { file_path: path } }),
  },
  files: {
    write: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({ tool: "Edit", input: { file_path, old_string, new_string } }),
  },
};

export default driver;

interface Content {
  type: string;
  text?: string;
  tool_use_id: string;
  is_error?: boolean;
  content: string | Content[];
}

function messagesApi(): ModelApi {
  const textOf = (content: Content["content"]) =>
    typeof content === "string" ? content : content.map(({ text }) => text).join("");
  return {
    hear(path, body) {
      if (!/\/messages(\?|$)/.test(path) || !body.tools?.length) return undefined;
      const results = (body.messages as Content[])
        .flatMap(({ content }) => (typeof content === "string" ? [] : content))
        .filter(({ type }) => type === "tool_result")
        .map(({ tool_use_id, content, is_error }) => ({
          id: tool_use_id,
          text: textOf(content).replace(/^<tool_use_error>|<\/tool_use_error>$/g, ""),
          isError: is_error,
        }));
      return { results };
    },
    respond(path, body, say) {
      const usage = { input_tokens: 1, output_tokens: 1 };
      const message = { id: `msg_${Date.now()}`, type: "message", role: "assistant", model: body.model, usage };
      if (!body.stream) {
        const whole = { ...message, ...usage, content: [{ type: "text", text: "Fine." }], stop_reason: "end_turn" };
        return { type: "application/json", body: JSON.stringify(whole) };
      }
      const [content_block, delta, stop_reason] =
        "text" in say
          ? [{ type: "text", text: "" }, { type: "text_delta", text: say.text }, "end_turn"]
          : [
              { type: "tool_use", id: say.id, name: say.tool, input: {} },
              { type: "input_json_delta", partial_json: JSON.stringify(say.input) },
              "tool_use",
            ];
      return eventStream([
        { type: "message_start", message: { ...message, content: [] } },
        { type: "content_block_start", index: 0, content_block },
        { type: "content_block_delta", index: 0, delta },
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason }, usage },
        { type: "message_stop" },
      ]);
    },
  };
}
