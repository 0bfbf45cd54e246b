import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Driver } from "../driver";
import { chatCompletionsApi } from "./chat-completions";

const driver: Driver = {
  id: "copilot-cli",
  package: "@github/copilot",
  bin: "copilot",
  api: chatCompletionsApi,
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
    return { args: ["--no-auto-update", "--allow-tool", "write"], env };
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
  files: {
    write: (path, file_text) => ({ tool: "create", input: { path, file_text } }),
    edit: (path, old_str, new_str) => ({ tool: "edit", input: { path, old_str, new_str } }),
  },
};

export default driver;
