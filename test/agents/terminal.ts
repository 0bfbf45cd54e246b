import { setTimeout as sleep } from "node:timers/promises";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { Key } from "../../server/src/platforms/dialog";

const ROWS = 70;
const LOOK_MS = 60;

/** One program in a tmux server that has a socket of its own. */
export class Terminal {
  constructor(private readonly socket: string) {}

  start(command: string[], folder: string, columns: number): void {
    const size = ["-x", `${columns}`, "-y", `${ROWS}`];
    // The pane outlives its program, so that a crash can be read.
    const keep = ["start-server", ";", "set", "-g", "remain-on-exit", "on", ";", "set", "-g", "status", "off", ";"];
    this.tmux("-f", "/dev/null", ...keep, "new-session", "-d", ...size, "-c", folder, ...command);
  }

  /** Hangs up, and gives the program time to write its last files. */
  async stop(): Promise<void> {
    const pid = this.tmux("display-message", "-p", "#{pane_pid}").trim();
    this.tmux("kill-server");
    for (let looks = 0; looks < 100 && existsSync(`/proc/${pid}/cwd`); looks++) await sleep(100);
  }

  screen(): string[] {
    return this.tmux("capture-pane", "-p")
      .split("\n")
      .map((line) => line.trimEnd());
  }

  /** Presses each key, and waits for the program to draw what it did. */
  async press(...keys: Key[]): Promise<void> {
    for (const key of keys) {
      // tmux takes a last semicolon for the end of its own command.
      const typed = key.startsWith("type:") && key.slice("type:".length).replace(/;$/, "\\;");
      await this.redrawn("send-keys", ...(typed === false ? [key] : ["-l", "--", typed]));
    }
  }

  async resize(columns: number): Promise<void> {
    if (Number(this.tmux("display-message", "-p", "#{window_width}")) === columns) return;
    await this.redrawn("resize-window", "-x", `${columns}`, "-y", `${ROWS}`);
    await this.still(600);
  }

  /** Looks until the test holds, and fails with the screen if it never does. */
  async until(test: (screen: string[]) => unknown, what: string, seconds = 90): Promise<void> {
    if (await this.within(seconds * 1000, test)) return;
    throw new Error(`Gave up waiting for ${what}. The screen:\n${this.screen().join("\n").trimEnd()}`);
  }

  async within(ms: number, test: (screen: string[]) => unknown): Promise<boolean> {
    for (const end = Date.now() + ms; Date.now() < end; await sleep(LOOK_MS)) {
      if (await test(this.screen())) return true;
    }
    return false;
  }

  /** Waits until nothing has moved for a while. A spinner never rests, so this gives up in the end. */
  async still(ms = 300): Promise<void> {
    let last = "";
    let since = 0;
    await this.within(ms * 6, (screen) => {
      const now = this.view(screen);
      if (now !== last) [last, since] = [now, Date.now()];
      return Date.now() - since >= ms;
    });
  }

  /** The part of the screen whose changes count as a key's effect. */
  view: (screen: string[]) => string = (screen) => screen.join("\n");

  private async redrawn(...command: string[]): Promise<void> {
    const before = this.view(this.screen());
    this.tmux(...command);
    if (await this.within(1500, (screen) => this.view(screen) !== before)) await this.still();
  }

  private tmux(...args: string[]): string {
    return execFileSync("tmux", ["-u", "-S", this.socket, ...args], { encoding: "utf8" });
  }
}
