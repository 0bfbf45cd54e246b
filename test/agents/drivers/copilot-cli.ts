import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventStream, type Driver, type ModelApi } from "../driver";

const driver: Driver = {
  id: "copilot-cli",
  package: "@github/copilot",
  bin: "copilot",
  api: chatCompletionsApi(),
  launch({ home, project, url }) {
    mkdirSync(join(home, ".copilot"));
    writeFileSync(
      join(home, ".copilot", "config.json"),
      JSON.stringify({ trustedFolders: [project], banner: "never" }),
    );
    const env = {
      COPILOT_OFFLINE: "true",
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: "dummy",
      COPILOT_MODEL: "gpt-4.1",
    };
    return { args: ["--no-auto-update"], env };
  },
  idle: (screen) =>
    screen.some((line) => / Interactive · /.test(line)) && !screen.some((line) => /esc (cancel|interrupt)/.test(line)),
  dialog(screen) {
    const isRule = (line = "") => line.startsWith("─");
    const top = screen.findLastIndex((line, row) => isRule(line) && /^ Copilot needs/.test(screen[row + 1] ?? ""));
    const bottom = screen.findIndex((line, row) => row > top && isRule(line));
    return top < 0 || bottom < 0 ? undefined : screen.slice(top, bottom + 1);
  },
  skills: {
    folder: ".github/skills",
    load: (name) => ({ prompt: "Ship it.", call: { tool: "skill", input: { skill: name } } }),
    read: (path) => ({ tool: "view", input: { path } }),
  },
};

export default driver;

interface Message {
  role: string;
  tool_call_id: string;
  content: string;
}

function chatCompletionsApi(): ModelApi {
  return {
    hear(path, body) {
      if (!path.endsWith("/chat/completions") || !body.tools?.length) return undefined;
      const results = (body.messages as Message[]).filter(({ role }) => role === "tool");
      return { results: results.map(({ tool_call_id, content }) => ({ id: tool_call_id, text: content })) };
    },
    respond(_path, body, say) {
      const call = "text" in say ? undefined : { name: say.tool, arguments: JSON.stringify(say.input) };
      const message =
        "text" in say
          ? { role: "assistant", content: say.text }
          : { role: "assistant", tool_calls: [{ index: 0, id: say.id, type: "function", function: call }] };
      const choice = { index: 0, finish_reason: call ? "tool_calls" : "stop" };
      const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
      const reply = { id: "mock", created: 0, model: body.model, usage };
      if (!body.stream) {
        const whole = { ...reply, object: "chat.completion", choices: [{ ...choice, message }] };
        return { type: "application/json", body: JSON.stringify(whole) };
      }
      return eventStream([
        { ...reply, object: "chat.completion.chunk", choices: [{ ...choice, delta: message }] },
        "[DONE]",
      ]);
    },
  };
}
