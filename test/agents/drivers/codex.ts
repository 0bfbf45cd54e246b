import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CALL_ID } from "../../../server/src/platforms/codex/dialog";
import type { Call } from "../../../server/src/platforms/platform";
import type { Driver } from "../driver";
import { responsesApi } from "./codex-api";

const driver: Driver = {
  id: "codex",
  package: "@openai/codex",
  bin: "codex",
  api: responsesApi,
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
    if (screen.includes("  2. Trust all and continue")) await terminal.press("Down", "Enter");
  },
  dialog(screen) {
    const top = screen.lastIndexOf("• Queued follow-up inputs");
    const rest = top < 0 ? [] : screen.slice(top, screen.findLastIndex((line) => line !== "") + 1);
    const collapsed = rest.findIndex((line) => line.endsWith("shift+← to answer"));
    if (collapsed >= 0) return rest.slice(0, collapsed + 1);
    return rest.some((line) => line.includes("^] skip")) ? rest : undefined;
  },
  async finish({ terminal, model }) {
    const turnEnded = await terminal.within(3000, driver.idle);
    if (!turnEnded) await terminal.press("Escape");
    await terminal.until(driver.idle, "the turn to end");
    return { result: model.heard.at(-1)?.message?.replaceAll(/call_\d+_\d+_/g, CALL_ID), turnEnded };
  },
  skills: {
    folder: ".agents/skills",
    load: (name) => ({ prompt: `Use $${name} now.` }),
    read: (path) => ({ tool: "exec_command", input: { cmd: `cat '${path}'`, login: false } }),
  },
  files: {
    write: (path, text) => patch(`*** Add File: ${path}`, text.trimEnd().replace(/^/gm, "+")),
    edit: (path, line, newLine) => patch(`*** Update File: ${path}`, "@@", `-${line}`, `+${newLine}`),
  },
};

export default driver;

function patch(...lines: string[]): Call {
  const cmd = ["apply_patch <<'END'", "*** Begin Patch", ...lines, "*** End Patch", "END"].join("\n");
  return { tool: "exec_command", input: { cmd, login: false } };
}
