import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Key } from "../../../server/src/platforms/dialog";
import type { Json } from "../../../server/src/questions/model";
import type { Driver } from "../driver";
import type { Case } from "../recording";
import { chatCompletionsApi } from "./chat-completions";

const BAR = "  ┃";

/** Above 120 columns a sidebar stands beside the dialog, and ends in the project's path and the version. */
const SIDEBAR_FOOT = / {4,}(\S*skill-questions-agents\S*|\S*project|• OpenCode [\d.]+)$/;

const driver: Driver = {
  id: "opencode",
  package: "opencode-ai",
  bin: "opencode",
  api: chatCompletionsApi,
  launch({ home, url }) {
    const mock = {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: `${url}/v1`, apiKey: "dummy" },
      models: { m: {} },
    };
    const folder = join(home, ".config", "opencode");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "opencode.json"), JSON.stringify({ provider: { mock }, model: "mock/m" }));
    const off = ["MODELS_FETCH", "AUTOUPDATE", "LSP_DOWNLOAD", "DEFAULT_PLUGINS"];
    const env = Object.fromEntries(off.map((name) => [`OPENCODE_DISABLE_${name}`, "1"]));
    // Before it loads a plugin it tries to install a package from npm, for over a minute.
    return { args: [], env: { ...env, npm_config_offline: "true" } };
  },
  idle: (screen) =>
    screen.some((line) => line.includes("╹▀")) &&
    !screen.some((line) => /esc (again to )?interrupt|[■⬝]{3}/.test(line)),
  dialog(screen) {
    // The prompt's box, which has the same bar, ends in a rule.
    const bottom = screen.findLastIndex((line) => line.startsWith(BAR));
    if (bottom < 0 || screen.some((line) => line.includes("╹▀"))) return undefined;
    const top = screen.findLastIndex((line, row) => row < bottom && !line.startsWith(BAR)) + 1;
    return screen.slice(top, bottom + 1).map((line) => line.replace(SIDEBAR_FOOT, ""));
  },
  skills: {
    folder: ".opencode/skills",
    load: (name) => ({ prompt: `/${name} checkout-api now` }),
    read: (path) => ({ tool: "read", input: { filePath: path } }),
  },
  files: {
    write: (filePath, content) => ({ tool: "write", input: { filePath, content } }),
    edit: (filePath, oldString, newString) => ({ tool: "edit", input: { filePath, oldString, newString } }),
  },
  cases: ownCases(),
};

export default driver;

/** What the calls that we generate never reach: its refusals, its rarer keys, and rows that have to shrink. */
function ownCases(): Case[] {
  const option = (label: string) => ({ label, description: `About ${label}` });
  const choice = { question: "Which region?", header: "Region", options: ["Europe", "Asia"].map(option) };
  const multi = { ...choice, multiple: true };
  const field = { ...choice, options: [] };
  const sample = (name: string, questions: Json, keys: Key[] = []) => ({
    name,
    input: { questions },
    columns: 60,
    keys,
  });
  const headers = ["Environment", "Database engine", "Region", "Service name", "Alerts", "A header that goes on"];
  const labels = Array.from({ length: 11 }, (_, index) => `Option ${index}, whose label is too long for one row here`);
  return [
    sample("no header", [{ question: "Which?", options: [] }]),
    sample("no description", [{ ...choice, options: [{ label: "Europe" }] }]),
    sample("options as strings", [{ ...choice, options: ["Europe"] }]),
    sample("a word for a flag", [{ ...choice, multiple: "yes" }]),
    sample("no list", "Which?"),
    sample("no questions", [], ["Enter"]),
    sample("keys of other tools", [{ ...choice, multiSelect: true, custom: false }], ["type:j", "Space", "Enter"]),
    sample("eleven options", [{ ...choice, options: labels.map(option) }], ["Up", "type:k", "Enter"]),
    sample(
      "six tabs",
      headers.map((header) => ({ ...choice, header })),
      ["type:2", "type:h", "BTab", "Left", "Enter"],
    ),
    sample(
      "one label twice",
      [{ ...multi, options: ["A", "A", "B"].map(option) }],
      ["Enter", "type:3", "type:l", "Enter"],
    ),
    sample(
      "a typed row, ticked and changed",
      [multi],
      ["type:3", "type:Mars", "Enter", "Enter", "Enter", "BSpace", "Enter", "type:1", "Tab", "Enter"],
    ),
    sample(
      "a field, left and cleared",
      [field, field],
      ["Enter", "type:eu", "Escape", "Enter", "type:us", "Enter", "Left", "Enter", "C-c", "Enter", "C-d"],
    ),
  ];
}
