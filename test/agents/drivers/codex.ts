import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventStream, type Driver, type ModelApi } from "../driver";

const SLEEP = { type: "function_call", namespace: "clock", name: "sleep", arguments: '{"duration_ms":600000}' };

const driver: Driver = {
  id: "codex",
  package: "@openai/codex",
  bin: "codex",
  api: responsesApi(),
  asynchronous: true,
  launch({ home, project, url }) {
    const settings = [
      `model_provider = "mock"`,
      `check_for_update_on_startup = false`,
      // Keys sent by a program come so fast that Enter would count as part of a paste.
      `disable_paste_burst = true`,
      `[model_providers.mock]`,
      `name = "mock"`,
      `base_url = "${url}/v1"`,
      `env_key = "MOCK_KEY"`,
      `[projects.${JSON.stringify(project)}]`,
      `trust_level = "trusted"`,
    ];
    mkdirSync(join(home, ".codex"));
    writeFileSync(join(home, ".codex", "config.toml"), `${settings.join("\n")}\n`);
    // Its daemon would outlive the run.
    return { args: ["--no-daemon"], env: { MOCK_KEY: "dummy" } };
  },
  idle(screen) {
    // It draws its prompt before it can take one. The model's name, under the prompt, comes last.
    const rule = screen.findLastIndex((line) => line.startsWith("─"));
    const ready = rule >= 0 && /^ {2}\w/.test(screen[rule + 1]);
    return ready && !screen.some((line) => /^\S \w+ \(\d.*•/.test(line));
  },
  async nudge(screen, terminal) {
    if (screen.some((line) => line.endsWith("shift+← to answer"))) await terminal.press("S-Left");
  },
  dialog(screen) {
    const top = screen.lastIndexOf("• Queued follow-up inputs");
    const collapsed = screen.findIndex((line, row) => row > top && line.endsWith("shift+← to answer"));
    const bottom = collapsed >= 0 ? collapsed : screen.findLastIndex((line) => line !== "");
    return top < 0 ? undefined : screen.slice(top, bottom + 1);
  },
  skills: {
    folder: ".agents/skills",
    load: (name) => ({ prompt: `Use $${name} now.` }),
    read: (path) => ({ tool: "exec_command", input: { cmd: `cat '${path}'` } }),
  },
};

export default driver;

interface Item {
  type?: string;
  role?: string;
  call_id: string;
  output: string | { text?: string }[];
  content: { text?: string }[];
}

function responsesApi(): ModelApi {
  const textOf = (content: Item["output"]) =>
    typeof content === "string" ? content : content.map(({ text }) => text).join("");
  return {
    hear(path, body) {
      // It also asks the model for the thread's title, in a format of its own.
      if (!path.endsWith("/responses") || body.text?.format) return undefined;
      const items = body.input as Item[];
      const results = items.filter(({ type }) => type?.endsWith("_call_output"));
      return {
        results: results.map(({ call_id, output }) => ({ id: call_id, text: textOf(output) })),
        message: textOf(items.findLast(({ role }) => role === "user")?.content ?? ""),
      };
    },
    respond(_path, body, say) {
      const item = isAsking(body.input)
        ? { ...SLEEP, call_id: `sleep_${body.input.length}` }
        : "text" in say
          ? { type: "message", role: "assistant", content: [{ type: "output_text", text: say.text }] }
          : { type: "function_call", call_id: say.id, name: say.tool, arguments: JSON.stringify(say.input) };
      return eventStream([
        { type: "response.created", response: { id: "mock" } },
        { type: "response.output_item.done", item },
        { type: "response.completed", response: { id: "mock" } },
      ]);
    },
  };
}

/** The picker lasts only as long as the turn, so the model sleeps while a question of this turn has no reply. */
function isAsking(items: Item[]): boolean {
  return items.at(-1)?.output === '{"accepted":true}';
}
