import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventStream, type Driver, type ModelApi } from "../driver";

const SETTINGS = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
  privacy: { usageStatisticsEnabled: false },
  model: { disableLoopDetection: true, skipNextSpeakerCheck: true },
};

const driver: Driver = {
  id: "gemini-cli",
  package: "@google/gemini-cli",
  bin: "gemini",
  api: generateContentApi(),
  launch({ home, url }) {
    mkdirSync(join(home, ".gemini"));
    writeFileSync(join(home, ".gemini", "settings.json"), JSON.stringify(SETTINGS));
    return { args: ["--model", "gemini-2.5-pro"], env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "dummy" } };
  },
  idle: (screen) =>
    screen.some((line) => line.includes("Type your message")) && !screen.some((line) => /esc to cancel,/.test(line)),
  async nudge(screen, terminal) {
    // It asks before it loads a skill or writes a file.
    if (screen.some((line) => /● 1\. Allow once/.test(line))) await terminal.press("Enter");
  },
  dialog(screen) {
    const top = screen.findLastIndex((line, row) => line.startsWith("╭") && /^│ Answer Q/.test(screen[row + 1] ?? ""));
    const bottom = screen.findIndex((line, row) => row > top && line.startsWith("╰"));
    return top < 0 || bottom < 0 ? undefined : screen.slice(top, bottom + 1);
  },
  skills: {
    folder: ".gemini/skills",
    load: (name) => ({ prompt: "Ship it.", call: { tool: "activate_skill", input: { name } } }),
    read: (path) => ({ tool: "read_file", input: { file_path: path } }),
  },
  files: {
    write: (file_path, content) => ({ tool: "write_file", input: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      tool: "replace",
      input: { file_path, old_string, new_string, instruction: "Change one line." },
    }),
  },
};

export default driver;

interface Content {
  parts: { functionResponse?: { id: string; response: { output?: string; error?: string } } }[];
}

function generateContentApi(): ModelApi {
  return {
    hear(path, body) {
      if (!path.includes(":streamGenerateContent") || !body.tools?.length) return undefined;
      const results = (body.contents as Content[])
        .flatMap(({ parts }) => parts.flatMap(({ functionResponse }) => functionResponse ?? []))
        .map(({ id, response }) => ({ id, text: response.error ?? response.output ?? "", isError: !!response.error }));
      return { results };
    },
    respond(path, _body, say) {
      const part = "text" in say ? say : { functionCall: { id: say.id, name: say.tool, args: say.input } };
      const reply = {
        candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
        usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
        totalTokens: 1,
      };
      return path.includes(":stream")
        ? eventStream([reply])
        : { type: "application/json", body: JSON.stringify(reply) };
    },
  };
}
