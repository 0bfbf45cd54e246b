// Runs VS Code's workbench as code-server, on loopback, behind a password, with throwaway settings.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { condaPackage } from "./programs";

export interface CodeServer {
  readonly origin: string;
  readonly password: string;
  readonly pid: number;
  /** The address that opens a folder or a .code-workspace file. */
  addressOf(path: string, payload?: Record<string, string>): string;
  stop(): Promise<void>;
}

export interface CodeServerOptions {
  readonly vsix?: string;
  readonly settings?: Record<string, unknown>;
  /** Open folders in Restricted Mode. */
  readonly untrusted?: boolean;
  /** Give it an empty home folder. Chat looks in the user's for other agents' settings. */
  readonly emptyHome?: boolean;
}

export function installCodeServer(): string {
  return condaPackage("code-server", process.env.CODE_SERVER_VERSION ?? "4.114.0");
}

export async function startCodeServer(options: CodeServerOptions = {}): Promise<CodeServer> {
  const { vsix, settings, untrusted, emptyHome } = options;
  const installed = installCodeServer();
  const home = mkdtempSync(join(tmpdir(), "skill-questions-editor-"));
  const password = randomBytes(12).toString("hex");
  mkdirSync(join(home, "data/User"), { recursive: true });
  writeFileSync(join(home, "data/User/settings.json"), JSON.stringify({ ...CALM_START, ...settings }));
  writeFileSync(join(home, "config.yaml"), `auth: password\npassword: "${password}"\n`, { mode: 0o600 });

  // The bin/code-server wrapper breaks on a path with spaces.
  const node = join(installed, "bin/node");
  const args = [
    join(installed, "share/code-server/out/node/entry.js"),
    ...["--config", join(home, "config.yaml"), "--user-data-dir", join(home, "data")],
    ...["--extensions-dir", join(home, "extensions")],
  ];
  // Inside a VS Code terminal, these would send code-server to the running editor.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VSCODE_|PORT$|(HASHED_)?PASSWORD$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    EXTENSIONS_GALLERY: "{}",
    XDG_DATA_HOME: home,
    ...(emptyHome && { HOME: home }),
  };
  if (vsix) execFileSync(node, [...args, "--install-extension", vsix], { env, stdio: "pipe" });

  args.push("--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-proxy");
  if (!untrusted) args.push("--disable-workspace-trust");
  const child = spawn(node, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(child, "exit");
  const pid = child.pid ?? NaN;
  const end = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-pid, "SIGKILL");
  };
  process.once("exit", end);

  const origin = await new Promise<string>((resolve, reject) => {
    let output = "";
    const listen = (chunk: Buffer) => {
      output = (output + chunk).slice(-4000);
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on("data", listen);
    child.stderr.on("data", listen);
    ended.then(() => reject(new Error(`code-server ended before it listened:\n${output}`)), reject);
  });

  return {
    origin,
    password,
    pid,
    addressOf(path, payload = {}) {
      const remote = `vscode-remote://${new URL(origin).host}`;
      const pairs = Object.entries(payload).map(([key, file]) => [key, remote + encodeURI(file)]);
      const kind = path.endsWith(".code-workspace") ? "workspace" : "folder";
      const opened = pairs.length > 0 ? `&payload=${encodeURIComponent(JSON.stringify(pairs))}` : "";
      return `${origin}/?${kind}=${encodeURIComponent(path)}${opened}`;
    },
    async stop() {
      process.off("exit", end);
      end();
      await ended;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

const CALM_START = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "chat.disableAIFeatures": true,
  "git.openRepositoryInParentFolders": "never",
};
