// Runs the built command line, for the tests of `ask` and `render`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, run } from "../support/cli";
import { folderWith } from "../support/folder";
import { until } from "../support/until";

export const SHIP = join(__dirname, "../../examples/ship-service/SKILL.md");

export function cli(args, input = "") {
  return run(process.cwd(), args, input);
}

export function fileOf(...parts) {
  return join(folderWith({ "SKILL.md": parts.join("\nAsk it.\n\n") }), "SKILL.md");
}

/** A query block. Its text is double-quoted YAML, so it may hold escapes. */
export function queryBlock(question, labels, more = "") {
  const options = labels.map((label) => `  - label: "${label}"\n    description: "About ${label}"\n`).join("");
  return `<!-- query\ntype: choice\nquestion: "${question}"\noptions:\n${options}${more && `${more}\n`}-->\n`;
}

/** Runs the command line in a real pseudo-terminal. Unless `outputOnScreen`, its standard output goes to a file. */
export async function inTerminal(args, play, { env = [], rows = 40, outputOnScreen = false } = {}) {
  const folder = folderWith();
  const tmux = (...words) => execFileSync("tmux", ["-u", "-S", join(folder, "socket"), ...words], { encoding: "utf8" });
  const script = `trap : INT; "$@" ${outputOnScreen ? "" : ">output"}; echo "status $?"; stty -a >modes; echo ended; read _`;
  const command = ["env", "-u", "NO_COLOR", ...env, "sh", "-c", script, "sh", process.execPath, CLI, ...args];
  tmux("-f", "/dev/null", "new-session", "-d", "-x", "100", "-y", `${rows}`, "-c", folder, ...command);
  const screen = (...flags) => tmux("capture-pane", "-p", "-S", "-", ...flags).trimEnd();
  const sees = (pattern) =>
    until(() => {
      if (!pattern.test(screen())) throw new Error(`No ${pattern} on the screen:\n${screen()}`);
    }, 20_000);
  try {
    await play({
      screen,
      sees,
      press: (...keys) => tmux("send-keys", ...keys),
      type: (text) => tmux("send-keys", "-l", text),
      async ends() {
        await sees(/^ended$/m);
        const read = (name) => readFileSync(join(folder, name), "utf8");
        const status = Number(/status (\d+)$/m.exec(screen())[1]);
        return { status, stdout: outputOnScreen ? "" : read("output"), modes: read("modes") };
      },
    });
  } finally {
    tmux("kill-server");
  }
}
