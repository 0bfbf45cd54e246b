// Finds the outside programs that `npm start` and the tests need, and installs those that conda-forge has.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** The folder of one conda-forge package, installed on first use. */
export function condaPackage(name: string, version: string): string {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "skill-questions");
  const folder = join(cache, `${name}-${version}`);
  const complete = join(folder, ".complete");
  if (existsSync(complete)) return folder;

  const installer = onPath("micromamba", "mamba", "conda");
  if (!installer) throw new Error(`${name} comes from conda-forge: install micromamba, mamba or conda first.`);
  console.error(`Installing ${name} ${version} from conda-forge into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  const args = ["create", "-q", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", `${name}=${version}`];
  execFileSync(installer, args, { stdio: ["ignore", 2, 2] });
  writeFileSync(complete, "");
  return folder;
}

/** The `code` command of a desktop VS Code that has a screen to open on. */
export function desktopCode(): string | undefined {
  if (process.env.CODE_SERVER_VERSION) return undefined;
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return undefined;
  const onMac = "/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code";
  return onPath(process.platform === "win32" ? "code.cmd" : "code") ?? (existsSync(onMac) ? onMac : undefined);
}

/** The program behind that command, which stays in the foreground as the extension-host tests need. */
export function desktopExecutable(): string | undefined {
  const command = desktopCode();
  if (command === undefined) return undefined;
  const bin = dirname(realpathSync(command));
  const places = ["../code", "../Code.exe", "../../../MacOS/Code", "../../../MacOS/Electron"];
  return places.map((place) => join(bin, place)).find((path) => existsSync(path));
}

export function chromiumPath(): string {
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const found = process.env.CHROMIUM_PATH ?? onPath("chromium", "chromium-browser", "google-chrome") ?? onMac;
  if (!existsSync(found)) throw new Error("The tests need Chromium or Chrome: install it, or set CHROMIUM_PATH.");
  return found;
}

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}
